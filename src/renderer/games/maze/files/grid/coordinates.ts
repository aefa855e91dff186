// Many files give the start and the finish as numbers, and none says how it counts.
import type { Size } from '#engine/rules/grid'

/** These are squares of the grid. A file may give only the start. */
export type StatedEnds = readonly [start: number, finish?: number]

const PAIR = String.raw`[^\d\n]{0,16}(\d{1,3})[^\d\n]{1,8}(\d{1,3})\b`
const START = new RegExp(String.raw`\b(?:start|entr|begin|source)${PAIR}`, 'i')
const FINISH = new RegExp(String.raw`\b(?:end|exit|goal|finish|target|dest)${PAIR}`, 'i')

/** Returns the numbers on the lines that have nothing else, less those that give the size. */
function bareNumbers(notes: readonly string[], { width, height }: Size): number[] {
  const lines = notes.filter((line) => /^[\d\s,;()[\]x]*$/.test(line))
  const numbers = (lines.join(' ').match(/\d+/g) ?? []).map(Number)
  const [first, second] = numbers
  if (numbers.length % 2 === 1) return first === width || first === height ? numbers.slice(1) : []
  const isSize = (first === width && second === height) || (first === height && second === width)
  if (isSize || numbers.length === 6) return numbers.slice(2)
  return numbers.length === 4 ? numbers : []
}

/** Returns each reading of the coordinates that lies in the grid: row or column first, and counted from 0 or from 1. */
export function statedEnds(text: string, notes: readonly string[], tiles: Size, hasCells: boolean): StatedEnds[] {
  const size = hasCells ? { width: tiles.width >> 1, height: tiles.height >> 1 } : tiles
  const [start, finish] = [START, FINISH].map((pattern) => pattern.exec(text)?.slice(1).map(Number))
  const numbers = start ? [...start, ...(finish ?? [])] : bareNumbers(notes, size)
  if (numbers.length !== 2 && numbers.length !== 4) return []
  const pairs = numbers.length === 2 ? [numbers] : [numbers.slice(0, 2), numbers.slice(2)]
  const tileOf = (cell: number): number => (hasCells ? 2 * cell + 1 : cell)
  return [0, 1].flatMap((base) =>
    [0, 1].flatMap((rowAt): StatedEnds[] => {
      const points = pairs.map((pair) => ({ y: pair[rowAt]! - base, x: pair[1 - rowAt]! - base }))
      if (!points.every(({ x, y }) => x >= 0 && y >= 0 && x < size.width && y < size.height)) return []
      const [from, to] = points.map(({ x, y }) => tileOf(y) * tiles.width + tileOf(x))
      return [[from!, to]]
    }),
  )
}
