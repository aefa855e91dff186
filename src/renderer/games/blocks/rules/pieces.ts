import type { Point } from '#engine/rules/grid'

export const PIECE_TYPES = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const
export const PIECE_CELLS = 4
export type PieceType = (typeof PIECE_TYPES)[number]

/** A rotation counts clockwise quarter turns from the spawn state. The four are the states 0, R, 2 and L. */
export type Rotation = 0 | 1 | 2 | 3
export const ROTATIONS: readonly Rotation[] = [0, 1, 2, 3]

/** `x` and `y` are the top left of the piece's box, with `y` counted down from the top hidden row. */
export interface Piece {
  readonly type: PieceType
  readonly rotation: Rotation
  readonly x: number
  readonly y: number
}

const BOXES: Readonly<Record<PieceType, readonly string[]>> = {
  I: ['....', '####', '....', '....'],
  O: ['##', '##'],
  T: ['.#.', '###', '...'],
  S: ['.##', '##.', '...'],
  Z: ['##.', '.##', '...'],
  J: ['#..', '###', '...'],
  L: ['..#', '###', '...'],
}

function rotationsOf(box: readonly string[]): Point[][] {
  const rotations = [box.flatMap((row, y) => row.split('').flatMap((cell, x) => (cell === '#' ? [{ x, y }] : [])))]
  while (rotations.length < 4) rotations.push(rotations.at(-1)!.map(({ x, y }) => ({ x: box.length - 1 - y, y: x })))
  return rotations
}

const SHAPES = new Map(PIECE_TYPES.map((type) => [type, rotationsOf(BOXES[type])]))

/** Returns the piece's cells, relative to its box. */
export const shapeOf = (type: PieceType, rotation: Rotation): readonly Point[] => SHAPES.get(type)![rotation]!

export const cellsOf = (piece: Piece): Point[] =>
  shapeOf(piece.type, piece.rotation).map(({ x, y }) => ({ x: piece.x + x, y: piece.y + y }))

/** Searches call this very often, and a spread would take several times as long. */
export function moved({ type, rotation, x, y }: Piece, dx: number, dy: number): Piece {
  return { type, rotation, x: x + dx, y: y + dy }
}

export function bottomOf(piece: Piece): number {
  let bottom = 0
  for (const { y } of shapeOf(piece.type, piece.rotation)) bottom = Math.max(bottom, y)
  return piece.y + bottom
}
