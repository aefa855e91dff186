import type { Facing, Piece } from './pieces'
import { fits, isSolid, type Well } from './well'

/** In quarter turns clockwise. */
export type Turn = 1 | -1
export type Spin = 'none' | 'mini' | 'full'

/** x is right and y is up, as the Super Rotation System is always written. */
type Offset = readonly [x: number, y: number]

/** What a clockwise turn from each facing tries after (0, 0). The turn back tries the same, negated. */
// oxfmt-ignore
const KICKS: Readonly<Record<'I' | 'others', Readonly<Record<Facing, readonly Offset[]>>>> = {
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
const LAST_KICK = 4

/** The turned piece, and which offset it took, unless none fits. An O always fits where it is. */
export function turned(well: Well, piece: Piece, turn: Turn): { piece: Piece; kick: number } | undefined {
  const facing = ((piece.facing + turn + 4) % 4) as Facing
  const kicks = KICKS[piece.kind === 'I' ? 'I' : 'others'][turn === 1 ? piece.facing : facing]
  for (const [kick, [x, y]] of [[0, 0] as const, ...kicks].entries()) {
    const candidate = { ...piece, facing, x: piece.x + x * turn, y: piece.y - y * turn }
    if (fits(well, candidate)) return { piece: candidate, kick }
  }
  return undefined
}

/** Clockwise from the top left, so that a T's pointing side has the corners `facing` and `facing + 1`. */
// oxfmt-ignore
const CORNERS: readonly Offset[] = [[0, 0], [2, 0], [2, 2], [0, 2]]

/** `kick` is the one that its last movement took, or null if that was not a turn. */
export function spinOf(well: Well, piece: Piece, kick: number | null): Spin {
  if (piece.kind !== 'T' || kick === null) return 'none'
  const solid = CORNERS.map(([x, y]) => isSolid(well, piece.x + x, piece.y + y))
  if (solid.filter(Boolean).length < 3) return 'none'
  return (solid[piece.facing] && solid[(piece.facing + 1) % 4]) || kick === LAST_KICK ? 'full' : 'mini'
}
