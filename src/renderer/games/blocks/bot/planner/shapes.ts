import { DISTINCT_ROTATIONS, measuredShape } from '../../rules/measured-shapes'
import { PIECE_TYPES, ROTATIONS, type Piece, type PieceType, type Rotation } from '../../rules/pieces'
import { kicksOf, SPINS, type Spin } from '../../rules/rotation'
import { ROWS } from '../../rules/well'
import type { Columns } from './columns'

// The planner names a piece by its index in `PIECE_TYPES`. It places a piece by the bottom left corner of its cells, with
// y counted upward, so two rotations that look alike have the same positions.

export const T = PIECE_TYPES.indexOf('T')
export const I = PIECE_TYPES.indexOf('I')
export const NO_PIECE: number = PIECE_TYPES.length

export interface Shape {
  readonly width: number
  readonly cellXs: readonly number[]
  readonly cellYs: readonly number[]
  /** The corner of the cells is this far right of, and this far under, the top left of the piece's box. */
  readonly left: number
  readonly bottom: number
  /** Each quarter turn tries these moves of the corner, in order. */
  readonly turns: readonly { readonly to: number; readonly dxs: readonly number[]; readonly dys: readonly number[] }[]
}

function describe(type: PieceType, rotation: Rotation): Shape {
  const { cells, width, corner } = measuredShape(type, rotation)
  const { x: left, y: bottom } = corner
  const cellXs = cells.map(({ x }) => x)
  const cellYs = cells.map(({ y }) => y)
  const turns = (type === 'O' ? [] : ([1, -1] as const)).map((turn) => {
    const to = ROTATIONS.at((rotation + turn) % 4)!
    const [kicks, after] = [kicksOf(type, rotation, turn), measuredShape(type, to).corner]
    // A kick can be -0, which would make the JavaScript engine store the whole list as floats.
    const dxs = kicks.map(([x]) => (x + after.x - left) | 0)
    const dys = kicks.map(([, y]) => (y + bottom - after.y) | 0)
    return { to, dxs, dys }
  })
  return { width, cellXs, cellYs, left, bottom, turns }
}

const SHAPES = PIECE_TYPES.flatMap((type) => ROTATIONS.map((rotation) => describe(type, rotation)))

export const shapeAt = (piece: number, rotation: number): Shape => SHAPES[4 * piece + rotation]!

export const ROTATION_COUNTS = PIECE_TYPES.map((type) => DISTINCT_ROTATIONS[type])

/** A placement is packed into one number, so that the search allocates nothing. `spin` indexes `SPINS`. */
export const packPlacement = (piece: number, rotation: number, x: number, y: number, spin: number): number =>
  x | (y << 4) | (rotation << 9) | (piece << 11) | (spin << 14)

const xOf = (placement: number): number => placement & 15
export const yOf = (placement: number): number => (placement >> 4) & 31
export const spinOf = (placement: number): Spin => SPINS[placement >> 14]!
const shapeIn = (placement: number): Shape => SHAPES[(placement >> 9) & 31]!

export function addPiece(columns: Columns, placement: number): void {
  const { cellXs, cellYs } = shapeIn(placement)
  const x = xOf(placement)
  const y = yOf(placement)
  for (let cell = 0; cell < 4; cell++) columns[x + cellXs[cell]!]! |= 1 << (y + cellYs[cell]!)
}

/** Counts the cells of a piece that have an empty one under them. The piece must have been added. */
export function countOverhangs(columns: Columns, placement: number): number {
  const { cellXs, cellYs } = shapeIn(placement)
  const x = xOf(placement)
  const y = yOf(placement)
  let count = 0
  for (let cell = 0; cell < 4; cell++) count += ((~columns[x + cellXs[cell]!]! << 1) >> (y + cellYs[cell]!)) & 1
  return count
}

/** Returns a placement as the rules describe it. */
export function pieceOf(placement: number): Piece {
  const { left, bottom } = shapeIn(placement)
  return {
    type: PIECE_TYPES[(placement >> 11) & 7]!,
    rotation: ROTATIONS[(placement >> 9) & 3]!,
    x: xOf(placement) - left,
    y: ROWS - 1 - yOf(placement) - bottom,
  }
}
