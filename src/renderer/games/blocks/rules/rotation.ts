import { ROTATIONS, type Piece, type PieceType, type Rotation } from './pieces'
import { fits, isSolid, type Well } from './well'

/** A turn is measured in clockwise quarter turns. */
export type Turn = 1 | -1 | 2
export const TURNS = { cw: 1, ccw: -1, half: 2 } as const

/** The T-spins are listed from the least to the most valuable. */
export const SPINS = ['none', 'mini', 'full'] as const
export type Spin = (typeof SPINS)[number]

/** In an offset, x is right and y is up, as the Super Rotation System is always written. */
type Offset = readonly [x: number, y: number]

/** A clockwise turn from each rotation tries these offsets after (0, 0). The turn back tries the same, negated. */
// oxfmt-ignore
const KICKS: Readonly<Record<'I' | 'others', Readonly<Record<Rotation, readonly Offset[]>>>> = {
  others: {
    0: [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
    1: [[1, 0], [1, -1], [0, 2], [1, 2]],
    2: [[1, 0], [1, 1], [0, -2], [1, -2]],
    3: [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
  },
  I: {
    0: [[-2, 0], [1, 0], [-2, -1], [1, 2]],
    1: [[-1, 0], [2, 0], [-1, 2], [2, -1]],
    2: [[2, 0], [-1, 0], [2, 1], [-1, -2]],
    3: [[1, 0], [-2, 0], [1, -2], [-2, 1]],
  },
}
// oxfmt-ignore
const HALF_KICKS: readonly Offset[] = [[0, 0], [0, 1], [1, 0], [-1, 0]]

/** A T that takes this kick always makes a full spin. A half turn has too few kicks to reach it. */
export const LAST_KICK = 4

const rotationAfter = (rotation: Rotation, turn: Turn): Rotation => ((rotation + turn + 4) % 4) as Rotation

const kickTable = (group: keyof typeof KICKS, turn: 1 | -1): Offset[][] =>
  ROTATIONS.map((rotation) => {
    const kicks = KICKS[group][turn === 1 ? rotation : rotationAfter(rotation, turn)]
    return [[0, 0], ...kicks.map(([x, y]): Offset => [x * turn, y * turn])]
  })

const CLOCKWISE = { I: kickTable('I', 1), others: kickTable('others', 1) }
const ANTICLOCKWISE = { I: kickTable('I', -1), others: kickTable('others', -1) }

/** Returns the offsets that a turn tries, in order. */
export function kicksOf(type: PieceType, rotation: Rotation, turn: Turn): readonly Offset[] {
  if (turn === 2) return HALF_KICKS
  const table = turn === 1 ? CLOCKWISE : ANTICLOCKWISE
  return table[type === 'I' ? 'I' : 'others'][rotation]!
}

/** This is a piece that has turned, with the index of the kick that it took. */
export interface Turned {
  readonly piece: Piece
  readonly kick: number
}

/** Turns a piece by the Super Rotation System, or returns nothing if no kick fits. An O always fits where it is. */
export function turned(well: Well, piece: Piece, turn: Turn): Turned | undefined {
  const rotation = rotationAfter(piece.rotation, turn)
  const kicks = kicksOf(piece.type, piece.rotation, turn)
  for (let kick = 0; kick < kicks.length; kick++) {
    const [x, y] = kicks[kick]!
    const candidate = { type: piece.type, rotation, x: piece.x + x, y: piece.y - y }
    if (fits(well, candidate)) return { piece: candidate, kick }
  }
  return undefined
}

/** The corners run clockwise from the top left, so a T points between the corners `rotation` and `rotation + 1`. */
// oxfmt-ignore
const CORNERS: readonly Offset[] = [[0, 0], [2, 0], [2, 2], [0, 2]]

/** Classifies a T-spin. `kick` is the kick of the piece's last movement, or null if that was not a turn. */
export function spinOf(well: Well, piece: Piece, kick: number | null): Spin {
  if (piece.type !== 'T' || kick === null) return 'none'
  const solid = CORNERS.map(([x, y]) => isSolid(well, piece.x + x, piece.y + y))
  if (solid.filter(Boolean).length < 3) return 'none'
  return (solid[piece.rotation] && solid[(piece.rotation + 1) % 4]) || kick === LAST_KICK ? 'full' : 'mini'
}
