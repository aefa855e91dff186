import { formatList, formatNumber, messages } from './locale'
import { DIRECTIONS, neighbour, pointOf, type Size } from './rules/grid'

/** The spoken read-outs describe a board from the player's square, `here`. */
export interface Surroundings {
  readonly board: Size
  readonly here: number
  readonly nameAt: (square: number) => string
}

/** A listener could not remember more places than this. */
const MAX_PLACES = 20

export function adjacent({ board, here, nameAt }: Surroundings): string {
  const { spoken } = messages()
  const sides = DIRECTIONS.map((direction) => {
    const square = neighbour(board, here, direction)
    return spoken.side(spoken.ways[direction], square === undefined ? spoken.edge : nameAt(square))
  })
  return formatList(sides)
}

export function coordinates(board: Size, square: number): string {
  const { x, y } = pointOf(board, square)
  return messages().spoken.square(formatNumber(x + 1), formatNumber(y + 1))
}

export function position(around: Surroundings): string {
  const { board, here } = around
  const size = messages().spoken.size(formatNumber(board.width), formatNumber(board.height))
  return sentences(coordinates(board, here), size, adjacent(around))
}

/** Describes the player's row from left to right. A stretch of like squares is named once. */
export function row({ board, here, nameAt }: Surroundings): string {
  const { spoken } = messages()
  const { y } = pointOf(board, here)
  const stretches: { name: string; length: number }[] = []
  for (let square = y * board.width; square < (y + 1) * board.width; square++) {
    const name = square === here ? spoken.you : nameAt(square)
    const last = stretches.at(-1)
    if (last?.name === name) last.length++
    else stretches.push({ name, length: 1 })
  }
  const parts = stretches.map(({ name, length }) => (length === 1 ? name : spoken.stretch(name, length)))
  return spoken.row(formatNumber(y + 1), formatList(parts))
}

/** Describes the way to each of the given squares, the nearest first. */
export function places({ board, here, nameAt }: Surroundings, squares: readonly number[]): string {
  const { spoken } = messages()
  const from = pointOf(board, here)
  const ways = squares
    .map((square) => ({ square, x: pointOf(board, square).x - from.x, y: pointOf(board, square).y - from.y }))
    .sort((a, b) => Math.abs(a.x) + Math.abs(a.y) - Math.abs(b.x) - Math.abs(b.y))
  const leg = (length: number, back: string, forth: string): string[] =>
    length === 0 ? [] : [spoken.distance(formatNumber(Math.abs(length)), length < 0 ? back : forth)]
  const descriptions = ways.slice(0, MAX_PLACES).map(({ square, x, y }) => {
    const legs = [...leg(x, spoken.ways.left, spoken.ways.right), ...leg(y, spoken.ways.up, spoken.ways.down)]
    return spoken.place(nameAt(square), legs.length > 0 ? formatList(legs) : spoken.here, coordinates(board, square))
  })
  return sentences(...descriptions, ways.length > MAX_PLACES && spoken.more(formatNumber(ways.length - MAX_PLACES)))
}

export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.flatMap((part) => (part ? messages().spoken.sentence(part) : [])).join(' ')
