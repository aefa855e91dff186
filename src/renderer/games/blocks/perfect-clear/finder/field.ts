// A field is the bottom six rows of a well as bits. It is kept in two halves of five columns, so that each half is a
// small integer. A column takes six bits, with the lowest row in the lowest bit.
import { COLUMNS, EMPTY, ROWS, stackHeight, type Well } from '../../rules/well'

export const MAX_HEIGHT = 6
const HALF_COLUMNS = COLUMNS / 2
export const HALF_BITS = HALF_COLUMNS * MAX_HEIGHT
export const WHOLE_HALF = 2 ** HALF_BITS - 1
export const WHOLE_COLUMN = 2 ** MAX_HEIGHT - 1
/** Multiplying one column's bits by this repeats them in every column of a half. */
const BOTTOM_ROW = WHOLE_HALF / WHOLE_COLUMN

export interface Field {
  readonly left: number
  readonly right: number
  /** This many cells are filled. */
  readonly cells: number
  /** The stack is this many rows high. */
  readonly height: number
}

/** Returns nothing if the stack is too high for a field. */
export function fieldOf(well: Well): Field | undefined {
  const height = stackHeight(well)
  if (height > MAX_HEIGHT) return undefined
  const field = { left: 0, right: 0, cells: 0, height }
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      if (well[ROWS - 1 - row]![column] === EMPTY) continue
      field.cells++
      if (column < HALF_COLUMNS) field.left |= 1 << (column * MAX_HEIGHT + row)
      else field.right |= 1 << ((column - HALF_COLUMNS) * MAX_HEIGHT + row)
    }
  }
  return field
}

/** Returns every cell of a half that is in the lowest `rows` rows. */
export const lowestRows = (rows: number): number => ((1 << rows) - 1) * BOTTOM_ROW

export const columnOf = (left: number, right: number, column: number): number =>
  (column < HALF_COLUMNS ? left >> (column * MAX_HEIGHT) : right >> ((column - HALF_COLUMNS) * MAX_HEIGHT)) &
  WHOLE_COLUMN

/** Returns a bit for each row that is full. */
export function fullRows(left: number, right: number): number {
  const both = left & right
  return both & (both >> 6) & (both >> 12) & (both >> 18) & (both >> 24)
}

const BELOW_TOP_ROW = lowestRows(MAX_HEIGHT - 1)

/** Takes these rows out of a half, and moves down what was above them. */
export function withoutRows(half: number, rows: number): number {
  while (rows !== 0) {
    const row = 31 - Math.clz32(rows)
    const below = lowestRows(row)
    half = (half & below) | ((half >> 1) & BELOW_TOP_ROW & ~below)
    rows ^= 1 << row
  }
  return half
}

/** Returns the cells of a half that are filled or have a filled cell somewhere above them. */
export function covered(half: number): number {
  half |= (half >> 1) & BELOW_TOP_ROW
  half |= (half >> 2) & lowestRows(MAX_HEIGHT - 2)
  return half | ((half >> 4) & lowestRows(MAX_HEIGHT - 4))
}

/** Returns the cells of a half that lie on the floor or on a filled cell. */
export const supported = (half: number): number => (half << 1) | BOTTOM_ROW
