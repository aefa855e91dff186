import type { Point } from '#engine/rules/grid'
import { PIECE_TYPES, ROTATIONS, shapeOf, type Piece, type PieceType, type Rotation } from './pieces'
import { ROWS } from './well'

/** A shape is a piece in one rotation, measured from the bottom left of its cells with y counted up. */
export interface Shape {
  readonly type: PieceType
  readonly rotation: Rotation
  readonly cells: readonly Point[]
  readonly width: number
  readonly height: number
  /** This is where the bottom left of the cells lies in the rules' box, whose y is counted down. */
  readonly corner: Point
  /** This is the first rotation that has the same cells, since an I, an O, an S and a Z repeat themselves. */
  readonly sameAs: Rotation
}

/** Each piece has this many rotations that look different. */
export const DISTINCT_ROTATIONS: Readonly<Record<PieceType, number>> = { I: 2, O: 1, T: 4, S: 2, Z: 2, J: 4, L: 4 }

function measure(type: PieceType, rotation: Rotation): Shape {
  const inBox = shapeOf(type, rotation)
  const corner = { x: Math.min(...inBox.map(({ x }) => x)), y: Math.max(...inBox.map(({ y }) => y)) }
  const cells = inBox.map(({ x, y }) => ({ x: x - corner.x, y: corner.y - y }))
  const width = Math.max(...cells.map(({ x }) => x)) + 1
  const height = Math.max(...cells.map(({ y }) => y)) + 1

  return { type, rotation, cells, width, height, corner, sameAs: (rotation % DISTINCT_ROTATIONS[type]) as Rotation }
}

/** The shapes are listed by the index of their type in `PIECE_TYPES`, and then by rotation. */
export const SHAPES: readonly (readonly Shape[])[] = PIECE_TYPES.map((type) =>
  ROTATIONS.map((rotation) => measure(type, rotation)),
)

export const measuredShape = (type: PieceType, rotation: Rotation): Shape =>
  SHAPES[PIECE_TYPES.indexOf(type)]![rotation]!

/** Returns the rules' piece for a shape whose bottom left is in this column, and this many rows above the floor. */
export const pieceAt = ({ type, rotation, corner }: Shape, column: number, row: number): Piece => ({
  type,
  rotation,
  x: column - corner.x,
  y: ROWS - 1 - row - corner.y,
})
