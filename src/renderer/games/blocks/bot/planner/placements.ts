import { lowestBit, shiftBits } from '../../rules/bits'
import { LAST_KICK } from '../../rules/rotation'
import { COLUMNS, VISIBLE_ROWS } from '../../rules/well'
import { columnHeight, rowsBelow, stackHeight, type Columns } from './columns'
import { ROTATION_COUNTS, packPlacement, shapeAt, T } from './shapes'

export const SPAWN_ROW = VISIBLE_ROWS
/** Over a stack no higher than this, a new piece can reach any column in any rotation. */
const OPEN_HEIGHT = SPAWN_ROW - 4
const SEARCHED_ROWS = rowsBelow(SPAWN_ROW + 4)

// Each array has a number for each rotation and column, with a bit for each row that the piece's corner can be in.
const STRIDE = 16
const free = new Int32Array(4 * STRIDE)
const reached = new Int32Array(4 * STRIDE)
const unexplored = new Int32Array(4 * STRIDE)
const spun = new Int32Array(4 * STRIDE)
const lastKicked = new Int32Array(4 * STRIDE)

/** `findPlacements` leaves its answer here, until it is called again. */
export const placements = new Int32Array(4 * COLUMNS * SPAWN_ROW)

/**
 * Finds where the piece fits. With `isOpen`, it also reaches all that a straight drop does. Returns whether the piece
 * fits anywhere else.
 */
function markFree(columns: Columns, piece: number, isOpen: boolean): boolean {
  let others = 0
  for (let rotation = 0; rotation < 4; rotation++) {
    const { width, cellXs, cellYs } = shapeAt(piece, rotation)
    for (let x = 0, at = rotation * STRIDE; x < COLUMNS; x++, at++) {
      const blocked =
        x + width > COLUMNS
          ? SEARCHED_ROWS
          : (columns[x + cellXs[0]!]! >> cellYs[0]!) |
            (columns[x + cellXs[1]!]! >> cellYs[1]!) |
            (columns[x + cellXs[2]!]! >> cellYs[2]!) |
            (columns[x + cellXs[3]!]! >> cellYs[3]!)
      const fits = SEARCHED_ROWS & ~blocked
      const dropped = isOpen ? fits & ~rowsBelow(columnHeight(blocked)) : 0
      free[at] = fits
      reached[at] = unexplored[at] = dropped
      spun[at] = lastKicked[at] = 0
      others |= fits ^ dropped
    }
  }
  return others !== 0
}

/** Marks some rows as reached, with all that the piece can fall to from them. Returns the rows that are new. */
function reach(at: number, rows: number): number {
  const open = free[at]! & ~reached[at]!
  let fresh = rows & open
  if (fresh === 0) return 0
  for (let lower = fresh; lower !== 0; fresh |= lower) lower = (lower >> 1) & open
  reached[at]! |= fresh
  unexplored[at]! |= fresh
  return fresh
}

/** Tries each shift and turn from every row of one rotation and column at once. Returns nonzero if it got further. */
function explore(piece: number, rotation: number, x: number): number {
  const at = rotation * STRIDE + x
  const rows = unexplored[at]!
  unexplored[at] = 0
  let fresh = reach(at + 1, rows) | (x > 0 ? reach(at - 1, rows) : 0)
  for (const { to, dxs, dys } of shapeAt(piece, rotation).turns) {
    for (let kick = 0, untried = rows; kick <= LAST_KICK && untried !== 0; kick++) {
      const column = x + dxs[kick]!
      if (column < 0) continue
      const there = to * STRIDE + column
      const arrivals = shiftBits(untried, dys[kick]!) & free[there]!
      untried &= ~shiftBits(arrivals, -dys[kick]!)
      spun[there]! |= arrivals
      if (kick === LAST_KICK) lastKicked[there]! |= arrivals
      fresh |= reach(there, arrivals)
    }
  }
  return fresh
}

const solidAt = (columns: Columns, x: number, y: number): number =>
  x < 0 || x >= COLUMNS || y < 0 ? 1 : (columns[x]! >> y) & 1

/** Returns the index in `SPINS` of the best spin with which a T can come to a position. */
function spinAt(columns: Columns, rotation: number, x: number, y: number): number {
  const at = rotation * STRIDE + x
  if (((spun[at]! >> y) & 1) === 0) return 0
  const { left, bottom } = shapeAt(T, rotation)
  const boxX = x - left
  const top = y + bottom
  // The corners run clockwise from the top left, and then the first comes again.
  const corners =
    (solidAt(columns, boxX, top) * 0b10001) |
    (solidAt(columns, boxX + 2, top) << 1) |
    (solidAt(columns, boxX + 2, top - 2) << 2) |
    (solidAt(columns, boxX, top - 2) << 3)
  const empty = ~corners & 0b1111
  if ((empty & (empty - 1)) !== 0) return 0
  return ((corners >> rotation) & 0b11) === 0b11 || (lastKicked[at]! >> y) & 1 ? 2 : 1
}

/**
 * Puts every placement that a piece can reach in `placements`, tucks and spins included, and returns how many there are.
 * The stack stands on `lift` more rows than it shows.
 */
export function findPlacements(columns: Columns, piece: number, lift = 0): number {
  const isOpen = stackHeight(columns) + lift <= OPEN_HEIGHT
  let spreading = markFree(columns, piece, isOpen) || piece === T
  if (!isOpen) {
    const x = (COLUMNS - shapeAt(piece, 0).width) >> 1
    // A new piece falls one row at once, if it can.
    const entry = (1 << SPAWN_ROW) >> Math.min(lift, SPAWN_ROW)
    reach(x, ((entry & free[x]!) >> 1) & free[x]! || entry)
  }
  while (spreading) {
    spreading = false
    for (let rotation = 0; rotation < 4; rotation++)
      for (let x = 0; x < COLUMNS; x++)
        if (unexplored[rotation * STRIDE + x] !== 0 && explore(piece, rotation, x) !== 0) spreading = true
  }

  const distinct = ROTATION_COUNTS[piece]!
  let count = 0
  for (let rotation = 0; rotation < distinct; rotation++) {
    for (let x = 0, at = rotation * STRIDE; x < COLUMNS; x++, at++) {
      const rows = distinct === 2 ? reached[at]! | reached[at + 2 * STRIDE]! : reached[at]!
      for (let resting = rows & ~(free[at]! << 1); resting !== 0; resting &= resting - 1) {
        const y = lowestBit(resting)
        placements[count++] = packPlacement(piece, rotation, x, y, piece === T ? spinAt(columns, rotation, x, y) : 0)
      }
    }
  }
  return count
}
