import { lowestBit, shiftBits } from '../rules/bits'
import { measuredShape } from '../rules/measured-shapes'
import { ROTATIONS, PIECE_TYPES, shapeOf, type Rotation, type PieceType, type Piece } from '../rules/pieces'
import { kicksOf, LAST_KICK, type Spin } from '../rules/rotation'
import { COLUMNS, EMPTY, atSpawn, ROWS, type Well } from '../rules/well'

/** The search holds the well as one number for each row, from the bottom up, with a bit for each cell. */
export type Bitboard = Uint16Array

/** A stack that reaches this high is lost already. */
export const HEIGHT = 26
export const FULL_ROW = (1 << COLUMNS) - 1
/** New pieces enter in these columns. */
export const SPAWN_COLUMNS = 0b0001111000

export const bitboardOf = (well: Well): Bitboard =>
  Uint16Array.from({ length: HEIGHT }, (_, row) =>
    well[ROWS - 1 - row]!.split('').reduce((bits, cell, x) => (cell === EMPTY ? bits : bits | (1 << x)), 0),
  )

export function heightOf(bitboard: Bitboard): number {
  let height = HEIGHT
  while (height > 0 && bitboard[height - 1] === 0) height--
  return height
}

/** `x` is the column of the left side of the piece's box, and `top` is the row of the box's top. */
export interface Placement {
  readonly type: PieceType
  readonly rotation: Rotation
  readonly x: number
  readonly top: number
  readonly spin: Spin
}

export const pieceAt = ({ type, rotation, x, top }: Placement): Piece => ({ type, rotation, x, y: ROWS - 1 - top })

/** Adds the piece to the bitboard and removes the full rows. Returns how many rows it removed. */
export function placePiece(bitboard: Bitboard, { type, rotation, x, top }: Placement): number {
  for (const cell of shapeOf(type, rotation)) bitboard[top - cell.y]! |= 1 << (x + cell.x)
  let cleared = 0
  for (let row = top; row >= 0 && row > top - 4; row--) {
    if (bitboard[row] !== FULL_ROW) continue
    bitboard.copyWithin(row, row + 1)[HEIGHT - 1] = 0
    cleared++
  }
  return cleared
}

/** Returns the first rotation that has the same shape as this one, and how far its box must move to match. */
function duplicateOf(type: PieceType, rotation: Rotation): { rotation: Rotation; dx: number; dy: number } {
  const { sameAs, corner } = measuredShape(type, rotation)
  const first = measuredShape(type, sameAs).corner
  return { rotation: sameAs, dx: corner.x - first.x, dy: corner.y - first.y }
}

const TABLES = new Map(
  PIECE_TYPES.map((type) => [
    type,
    ROTATIONS.map((rotation) => ({
      cells: shapeOf(type, rotation),
      duplicate: duplicateOf(type, rotation),
      turns:
        type === 'O'
          ? []
          : ([1, -1] as const).map((turn) => ({ to: (rotation + turn + 4) % 4, kicks: kicksOf(type, rotation, turn) })),
    })),
  ]),
)

// Each array below has a number for each rotation and row, in which bit `x + MARGIN` stands for a box at column `x`.
const MARGIN = 2
const STRIDE = 32
const free = new Int32Array(4 * STRIDE)
const reached = new Int32Array(4 * STRIDE)
const turnedFrom = new Int32Array(4 * STRIDE)
const spun = new Int32Array(4 * STRIDE)
const lastKicked = new Int32Array(4 * STRIDE)
const resting = new Int32Array(4 * STRIDE)

const solidAt = (bitboard: Bitboard, row: number): number =>
  row < 0 ? -1 : ((row < HEIGHT ? bitboard[row]! : 0) << MARGIN) | ~(FULL_ROW << MARGIN)

/**
 * Returns every placement that a piece can reach, tucks and spins included. A flood fill covers all columns at once.
 */
export function placements(bitboard: Bitboard, type: PieceType): Placement[] {
  const table = TABLES.get(type)!
  const spawn = atSpawn(type)
  const spawnTop = ROWS - 1 - spawn.y
  const highest = Math.min(heightOf(bitboard) + 3, spawnTop)
  for (const bits of [free, reached, turnedFrom, spun, lastKicked, resting]) bits.fill(0)
  for (const rotation of ROTATIONS) {
    for (let top = 0; top <= highest + 2; top++) {
      let blocked = 0
      for (const { x, y } of table[rotation]!.cells) blocked |= solidAt(bitboard, top - y) >> x
      free[rotation * STRIDE + top] = ~blocked
    }
    // Above a low stack, the piece can reach any column in any rotation.
    if (highest < spawnTop) reached[rotation * STRIDE + highest] = free[rotation * STRIDE + highest]!
  }
  reached[highest]! |= free[highest]! & (1 << (spawn.x + MARGIN))

  for (let spreading = true; spreading;) {
    spreading = false
    for (const rotation of ROTATIONS) {
      for (let top = highest + 2, at = rotation * STRIDE + top; top >= 0; top--, at--) {
        let bits = reached[at]! | (reached[at + 1]! & free[at]!)
        for (let before = 0; before !== bits;) {
          before = bits
          bits |= ((bits << 1) | (bits >> 1)) & free[at]!
        }
        const fresh = bits & ~turnedFrom[at]!
        reached[at] = turnedFrom[at] = bits
        if (fresh === 0) continue
        for (const { to, kicks } of table[rotation]!.turns) {
          for (let kick = 0, untried = fresh; kick < kicks.length && untried !== 0; kick++) {
            const [dx, dy] = kicks[kick]!
            if (top + dy < 0) continue
            const there = to * STRIDE + top + dy
            const arrivals = shiftBits(untried, dx) & free[there]!
            untried &= ~shiftBits(arrivals, -dx)
            if (arrivals & ~reached[there]!) spreading = true
            reached[there]! |= arrivals
            spun[there]! |= arrivals
            if (kick === LAST_KICK) lastKicked[there]! |= arrivals
          }
        }
      }
    }
  }
  return restingPlaces(bitboard, type, highest)
}

function restingPlaces(bitboard: Bitboard, type: PieceType, highest: number): Placement[] {
  const found: Placement[] = []
  for (const rotation of ROTATIONS) {
    const { duplicate } = TABLES.get(type)![rotation]!
    for (let top = 0, at = rotation * STRIDE; top <= highest; top++, at++) {
      const same = duplicate.rotation * STRIDE + top - duplicate.dy
      let bits = reached[at]! & ~(top > 0 ? free[at - 1]! : 0)
      if (bits === 0) continue
      bits &= ~shiftBits(resting[same]!, -duplicate.dx)
      resting[same]! |= shiftBits(bits, duplicate.dx)
      for (; bits !== 0; bits &= bits - 1) {
        const bit = lowestBit(bits)
        const spin =
          type === 'T' && (spun[at]! >> bit) & 1
            ? spinAt(bitboard, rotation, bit, top, (lastKicked[at]! >> bit) & 1)
            : 'none'
        found.push({ type, rotation, x: bit - MARGIN, top, spin })
      }
    }
  }
  return found
}

function spinAt(bitboard: Bitboard, rotation: Rotation, bit: number, top: number, byLastKick: number): Spin {
  const [above, below] = [solidAt(bitboard, top) >> bit, solidAt(bitboard, top - 2) >> bit]
  const corners = [above & 1, (above >> 2) & 1, (below >> 2) & 1, below & 1]
  if (corners[0]! + corners[1]! + corners[2]! + corners[3]! < 3) return 'none'
  return byLastKick || (corners[rotation] && corners[(rotation + 1) % 4]) ? 'full' : 'mini'
}
