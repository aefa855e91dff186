import type { Point } from '#engine/rules/grid'

export const KINDS = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const
export type Kind = (typeof KINDS)[number]

/** Clockwise quarter turns from the way that a piece appears: the states 0, R, 2 and L. */
export type Facing = 0 | 1 | 2 | 3
export const FACINGS: readonly Facing[] = [0, 1, 2, 3]

/** `x` and `y` are the top left of its box, with `y` counted down from the top hidden row. */
export interface Piece {
  readonly kind: Kind
  readonly facing: Facing
  readonly x: number
  readonly y: number
}

const BOXES: Readonly<Record<Kind, readonly string[]>> = {
  I: ['....', '####', '....', '....'],
  O: ['##', '##'],
  T: ['.#.', '###', '...'],
  S: ['.##', '##.', '...'],
  Z: ['##.', '.##', '...'],
  J: ['#..', '###', '...'],
  L: ['..#', '###', '...'],
}

function turnsOf(box: readonly string[]): Point[][] {
  const turns = [box.flatMap((row, y) => row.split('').flatMap((cell, x) => (cell === '#' ? [{ x, y }] : [])))]
  while (turns.length < 4) turns.push(turns.at(-1)!.map(({ x, y }) => ({ x: box.length - 1 - y, y: x })))
  return turns
}

const SHAPES = new Map(KINDS.map((kind) => [kind, turnsOf(BOXES[kind])]))

/** The cells within the piece's box. */
export const shapeOf = (kind: Kind, facing: Facing): readonly Point[] => SHAPES.get(kind)![facing]!

export const cellsOf = (piece: Piece): Point[] =>
  shapeOf(piece.kind, piece.facing).map(({ x, y }) => ({ x: piece.x + x, y: piece.y + y }))

export const moved = (piece: Piece, dx: number, dy: number): Piece => ({ ...piece, x: piece.x + dx, y: piece.y + dy })

export const bottomOf = (piece: Piece): number => Math.max(...cellsOf(piece).map(({ y }) => y))
