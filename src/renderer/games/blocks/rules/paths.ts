import { measuredShape } from './measured-shapes'
import { cellsOf, moved, type Piece } from './pieces'
import { spinOf, turned, TURNS, type Spin } from './rotation'
import { atSpawn, fits, isGrounded, landed, slid, type Well } from './well'

/** A move is one key press. `wallLeft` and `wallRight` hold a direction, and `floor` holds soft drop. */
export type Move = 'left' | 'right' | 'wallLeft' | 'wallRight' | 'cw' | 'ccw' | 'half' | 'down' | 'floor'

/** A piece has reached this place, by this kick if its last move was a turn. */
export interface Reached {
  readonly piece: Piece
  readonly kick: number | null
}

const STEPS = {
  left: { dx: -1, dy: 0, isHeld: false },
  right: { dx: 1, dy: 0, isHeld: false },
  down: { dx: 0, dy: 1, isHeld: false },
  wallLeft: { dx: -1, dy: 0, isHeld: true },
  wallRight: { dx: 1, dy: 0, isHeld: true },
  floor: { dx: 0, dy: 1, isHeld: true },
}

function applyMove(well: Well, piece: Piece, move: Move): Reached | undefined {
  if (move === 'cw' || move === 'ccw' || move === 'half') return turned(well, piece, TURNS[move])
  const { dx, dy, isHeld } = STEPS[move]
  const next = moved(piece, dx, dy)
  if (!fits(well, next)) return undefined
  return { piece: isHeld ? slid(well, next, dx, dy) : next, kick: null }
}

/** Two rotations of a piece may fill the same cells, and then have the same footprint. */
export const footprintOf = (piece: Piece): string =>
  cellsOf(piece)
    .map(({ x, y }) => 10 * y + x)
    .sort((a, b) => a - b)
    .join()

/** Returns the fewest of `moves` after which a hard drop fills the target's cells, with `spin` if one is given. */
export function findPath(
  well: Well,
  from: Reached,
  target: Piece,
  moves: readonly Move[],
  spin?: Spin,
): Move[] | undefined {
  const goal = measuredShape(target.type, target.rotation)

  function arrives({ piece, kick }: Reached): boolean {
    const { type, sameAs, corner } = measuredShape(piece.type, piece.rotation)
    const isAbove = type === goal.type && sameAs === goal.sameAs && piece.x + corner.x === target.x + goal.corner.x
    if (!isAbove || landed(well, piece).y + corner.y !== target.y + goal.corner.y) return false
    return !spin || (isGrounded(well, piece) && spinOf(well, piece, kick) === spin)
  }

  if (arrives(from)) return []

  const keyOf = ({ x, y, rotation }: Piece): number => (y * 16 + x) * 4 + rotation
  const seen = new Set([keyOf(from.piece)])
  const queue = [{ piece: from.piece, path: [] as Move[] }]
  for (const { piece, path } of queue) {
    for (const move of moves) {
      const next = applyMove(well, piece, move)
      if (!next || (seen.has(keyOf(next.piece)) && !spin)) continue
      if (arrives(next)) return [...path, move]
      if (!seen.has(keyOf(next.piece))) queue.push({ piece: next.piece, path: [...path, move] })
      seen.add(keyOf(next.piece))
    }
  }
  return undefined
}

const FINESSE_MOVES: readonly Move[] = ['wallLeft', 'wallRight', 'left', 'right', 'cw', 'ccw']

/**
 * Returns the fewest presses that bring a new piece over the target. A tuck or a spin has no such path, and so is never
 * a finesse fault.
 */
export function shortestPath(well: Well, target: Piece, halfTurns: boolean): Move[] | undefined {
  const piece = atSpawn(target.type)
  const from = { piece: isGrounded(well, piece) ? piece : moved(piece, 0, 1), kick: null }
  return findPath(well, from, target, halfTurns ? [...FINESSE_MOVES, 'half'] : FINESSE_MOVES)
}
