import type { Decision } from '../../bot/decision'
import { findPath, type Move, type Reached } from '../../rules/paths'
import type { Piece } from '../../rules/pieces'
import { turned, TURNS } from '../../rules/rotation'
import type { Well } from '../../rules/well'

const IN_THE_AIR: readonly Move[] = ['cw', 'ccw', 'left', 'right']
const FIRST_TURNS = [[], ['cw'], ['ccw'], ['cw', 'cw']] as const
/** A second soft drop is harder to follow than this many other presses. */
const SOFT_DROP_COST = 3

const costOf = (path: readonly Move[]): number =>
  path.reduce((sum, move) => sum + (move === 'floor' ? SOFT_DROP_COST : 1), 0)

/** Returns the presses after which a hard drop makes the placement, or nothing if the piece can no longer get there. */
export function pressesFor(well: Well, piece: Piece, kick: number | null, decision: Decision): Move[] | undefined {
  const spin = decision.spin === 'none' ? undefined : decision.spin
  const pathBy = (moves: readonly Move[], from: Reached = { piece, kick }): Move[] | undefined =>
    findPath(well, from, decision.target, moves, spin)

  const direct = pathBy(IN_THE_AIR)
  if (direct) return direct
  // The shortest path often tumbles over the stack, where a person would turn the piece first.
  const paths = FIRST_TURNS.flatMap((turns) => {
    let from: Reached | undefined = { piece, kick }
    for (const name of turns) from &&= turned(well, from.piece, TURNS[name])
    const rest = from && pathBy([...IN_THE_AIR, 'floor'], from)
    return rest ? [[...turns, ...rest]] : []
  })
  return paths.sort((a, b) => costOf(a) - costOf(b))[0] ?? pathBy([...IN_THE_AIR, 'floor', 'down'])
}
