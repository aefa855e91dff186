import { COLUMNS } from '../../rules/well'
import { clearRows, columnHeight, type Columns } from './columns'

/** A T points down in a flat slot, as for a T-spin double. It kicks into an upright slot, as for a triple. */
const FLAT = 0
const UPRIGHT = 1

/** `findSlot` leaves its answer here, until it is called again. */
export const slot = {
  kind: FLAT,
  /** The slot's roof is in this column, and the T comes in from this side of it. */
  roof: 0,
  side: 0,
  /** The T's centre is in this row. */
  row: 0,
  /** The slot's rows lack this many cells beside the T's own. */
  missing: 0,
}

const isInside = (x: number): boolean => x >= 0 && x < COLUMNS

function emptyCellsIn(columns: Columns, row: number): number {
  let filled = 0
  for (let x = 0; x < COLUMNS; x++) filled += (columns[x]! >> row) & 1
  return COLUMNS - filled
}

function offer(columns: Columns, kind: number, roof: number, side: number, row: number): void {
  const above = kind === UPRIGHT ? emptyCellsIn(columns, row + 1) : 0
  const missing = emptyCellsIn(columns, row - 1) + emptyCellsIn(columns, row) + above - 4
  if (missing >= slot.missing) return
  slot.kind = kind
  slot.roof = roof
  slot.side = side
  slot.row = row
  slot.missing = missing
}

function lookBeside(columns: Columns, roof: number, side: number): void {
  if (!isInside(roof + 2 * side)) return
  const column = columns[roof]!
  const near = columnHeight(columns[roof + side]!)
  const far = columnHeight(columns[roof + 2 * side]!)
  if (near < far) {
    if (((column >> (far - 1)) & 0b111) === 0b101) offer(columns, FLAT, roof, side, far)
    return
  }
  // An upright slot is four cells deep under its roof, and has a gap for the T's point under the ledge beside it.
  if (near < 3 || ((column >> (near - 3)) & 0b11111) !== 0b10000) return
  if (((columns[roof + side]! >> (near - 3)) & 0b111) !== 0b101) return
  // The T slides in over the ledge, or turns in against a wall that is two cells high.
  const beyond = isInside(roof + 3 * side) ? (columns[roof + 3 * side]! >> near) & 0b11 : 0b11
  if (beyond === 0 || beyond === 0b11) offer(columns, UPRIGHT, roof, side, near - 2)
}

/** Finds the T-spin slot that is nearest to being complete. Returns whether there is one. */
export function findSlot(columns: Columns): boolean {
  const none = 3 * COLUMNS
  slot.missing = none
  for (let roof = 0; roof < COLUMNS; roof++) {
    const column = columns[roof]!
    // A column with no gap in it is one less than a power of two.
    if ((column & (column + 1)) === 0) continue
    lookBeside(columns, roof, 1)
    lookBeside(columns, roof, -1)
  }
  return slot.missing < none
}

/** Spins a T into the slot that was found. Returns the lines that it clears. */
export function fillSlot(columns: Columns): number {
  const { kind, roof, side, row } = slot
  if (kind === FLAT) {
    columns[roof]! |= 1 << row
    columns[roof + side]! |= 0b11 << (row - 1)
    columns[roof + 2 * side]! |= 1 << row
  } else {
    columns[roof]! |= 0b111 << (row - 1)
    columns[roof + side]! |= 1 << row
  }
  return clearRows(columns)
}
