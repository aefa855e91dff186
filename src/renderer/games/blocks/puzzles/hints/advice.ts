import type { Decision } from '../../bot/decision'
import { findPerfectClear } from '../../perfect-clear/finder'
import type { Piece } from '../../rules/pieces'
import type { PuzzlePosition } from './position'
import { search, type SearchResult } from './search'

/** A search for a hint visits this many positions at most, which is about a second's work. */
const HINT_BUDGET = 20_000
/** This smaller budget is for the check after each piece, and for each of the positions that an undo leads back to. */
const QUICK_BUDGET = 2000
/** The perfect-clear finder takes about this many of its steps in the time of one position. */
const FINDER_STEPS = 500

/** The player should press Undo `undos` times, and then play `decision`. */
interface Advice {
  readonly undos: number
  readonly decision: Decision
}

/** The stored solution's placements are tried first, in any order, since they are the ones that teach the lesson. */
export function solve(position: PuzzlePosition, stored: readonly Piece[], budget: number): SearchResult {
  const known = search(position, budget, stored)
  if (typeof known !== 'string') return known
  if (position.goal.kind !== 'perfect') return search(position, budget)
  const answer = findPerfectClear({ ...position, queueEnds: true, budget: budget * FINDER_STEPS })
  return answer.result === 'found' ? answer.placements[0]! : answer.result
}

/** Finds a way on from the first position that has one. The positions are the present one, then each undo's. */
export function advise(positions: readonly PuzzlePosition[], stored: readonly Piece[]): Advice | undefined {
  for (const [undos, position] of positions.entries()) {
    const decision = solve(position, stored, undos === 0 ? HINT_BUDGET : QUICK_BUDGET)
    if (typeof decision !== 'string') return { undos, decision }
  }
  return undefined
}

/** Returns true only if a search has proved that the goal cannot be met. */
export const isImpossible = (position: PuzzlePosition, stored: readonly Piece[]): boolean =>
  solve(position, stored, QUICK_BUDGET) === 'impossible'
