import { DIRECTIONS, distancesFrom, neighbour, type Size } from '#engine/rules/grid'
import { hashText } from '#engine/rules/hash'
import { closeWalls, isHexagonal } from './open-walls'

/** An `ornament` is a box on a goal that is drawn and is out of play. */
type Ground = 'outside' | 'wall' | 'ornament' | 'floor' | 'goal'

/** A board holds everything that a level's rows describe. The rows are in XSB, whose characters are called marks. */
export interface Board extends Size {
  readonly ground: readonly Ground[]
  readonly keeper: number
  readonly boxes: readonly number[]
  /** Par is the number of moves in a known solution. */
  readonly par?: number
}

export const MAX_SIDE = 255

/** A flaw is a reason why a level cannot be played. The library and the command line put these into words. */
export const FLAWS = [
  'no-keeper',
  'two-keepers',
  'no-box',
  'unequal',
  'sealed-off',
  'too-large',
  'other-game',
  'hexoban',
] as const
export type Flaw = (typeof FLAWS)[number]

export const isOpen = ({ ground }: Pick<Board, 'ground'>, square: number | undefined): square is number =>
  square !== undefined && (ground[square] === 'floor' || ground[square] === 'goal')

/** Returns what to add to a square to reach each neighbour, in the order of `DIRECTIONS`. */
export const offsetsOf = ({ width }: Size): number[] => [-width, 1, width, -1]

export const isGoal = ({ ground }: Pick<Board, 'ground'>, square: number): boolean => ground[square] === 'goal'

export const goalsOf = (board: Pick<Board, 'ground'>): number[] =>
  [...board.ground.keys()].filter((square) => isGoal(board, square))

/** Returns the boxes on goals that are frozen from the start. Some levels build their outer wall of them. */
function fixedBoxes(size: Size, marks: string): Set<number> {
  const fixed = new Set(Array.from(marks.matchAll(/\*/g), ({ index }) => index))
  const waiting = [...fixed]
  for (const square of waiting) {
    const sides = DIRECTIONS.map((direction) => neighbour(size, square, direction) ?? -1)
    const [up, right, down, left] = sides.map((side) => marks[side] === '#' || fixed.has(side))
    if (!((up || down) && (left || right)) && fixed.delete(square))
      waiting.push(...sides.filter((side) => fixed.has(side)))
  }
  return fixed
}

/** Returns whether the keeper's `steps` reach the edge of the grid. */
function leaks({ width, height }: Size, steps: Int32Array): boolean {
  for (let x = 0; x < width; x++) if (steps[x] !== -1 || steps[(height - 1) * width + x] !== -1) return true
  for (let y = 0; y < height; y++) if (steps[y * width] !== -1 || steps[y * width + width - 1] !== -1) return true
  return false
}

function groundOf(mark: string, inside: boolean): Ground {
  if (mark === '#') return 'wall'
  if (!inside) return mark === '*' ? 'ornament' : 'outside'
  return '.*+'.includes(mark) ? 'goal' : 'floor'
}

/** Returns the XSB mark of a square of floor. */
export function floorMark(onGoal: boolean, hasBox: boolean, hasKeeper: boolean): string {
  if (hasKeeper) return onGoal ? '+' : '@'
  if (hasBox) return onGoal ? '*' : '$'
  return onGoal ? '.' : ' '
}

/** Reads rows in XSB notation, as long as their wall keeps the keeper in. */
export function parseClosedBoard(rows: readonly string[]): Board | Flaw | 'open' {
  const size = { width: rows.reduce((max, row) => Math.max(max, row.length), 0), height: rows.length }
  if (Math.max(size.width, size.height) > MAX_SIDE) return 'too-large'
  const marks = rows.map((row) => row.padEnd(size.width)).join('')
  const keeper = marks.search(/[@+]/)
  if (keeper === -1) return 'no-keeper'
  if (/[@+]/.test(marks.slice(keeper + 1))) return 'two-keepers'

  let steps = distancesFrom(size, keeper, (square) => marks[square] !== '#')
  if (leaks(size, steps)) {
    const fixed = fixedBoxes(size, marks)
    steps = distancesFrom(size, keeper, (square) => marks[square] !== '#' && !fixed.has(square))
    if (leaks(size, steps)) return 'open'
  }

  const ground: Ground[] = []
  const boxes: number[] = []
  let spareBoxes = 0
  let isSealedOff = false
  for (let square = 0; square < marks.length; square++) {
    const mark = marks[square]!
    const inside = steps[square] !== -1
    ground.push(groundOf(mark, inside))
    if (inside && (mark === '$' || mark === '*')) boxes.push(square)
    if (!'$.+'.includes(mark)) continue
    spareBoxes += mark === '$' ? 1 : -1
    isSealedOff ||= !inside
  }
  if (spareBoxes !== 0) return 'unequal'
  if (isSealedOff) return 'sealed-off'
  if (boxes.length === 0) return 'no-box'
  return { ...size, ground, keeper, boxes }
}

/** Reads rows in XSB notation. Where the wall is open, the board has more wall than the rows, and may be larger. */
export function parseBoard(rows: readonly string[]): Board | Flaw {
  const board = parseClosedBoard(rows)
  if (board !== 'open') return board
  return isHexagonal(rows) ? 'hexoban' : parseBoard(trimRows(closeWalls(rows)))
}

export function flawOf(rows: readonly string[]): Flaw | null {
  const board = parseBoard(rows)
  return typeof board === 'string' ? board : null
}

/** Reads rows that are known to be playable, and throws if they are not. */
export function readBoard(rows: readonly string[]): Board {
  const board = parseBoard(rows)
  if (typeof board === 'string') throw new Error(`The level cannot be played: ${board}`)
  return board
}

/** Removes the empty rows and columns around a board. */
export function trimRows(rows: readonly string[]): string[] {
  const trimmed = rows.map((row) => row.trimEnd())
  const indent = trimmed.reduce(
    (min, row) => (row ? Math.min(min, row.length - row.trimStart().length) : min),
    Infinity,
  )
  return trimmed.slice(trimmed.findIndex(Boolean), trimmed.findLastIndex(Boolean) + 1).map((row) => row.slice(indent))
}

/** Returns the id that progress is kept under, so that progress follows a board into any collection. */
export const boardId = (rows: readonly string[]): string => hashText(trimRows(rows).join('\n'))
