import type { Decision } from '../../bot/decision'
import { footprintOf } from '../../rules/paths'
import { bottomOf, type Piece } from '../../rules/pieces'
import { isGoalMet, isOutOfReach, keyOf, movesFrom, nodeOf, type PuzzlePosition, type SearchNode } from './position'

/** A search that succeeds gives the first move of a solution. */
export type SearchResult = Decision | 'impossible' | 'gave-up'

/** Looks for a solution, depth first, in up to `budget` positions. Given `only`, it tries just those placements. */
export function search(position: PuzzlePosition, budget: number, only?: readonly Piece[]): SearchResult {
  const allowed = only && new Set(only.map(footprintOf))
  const visited = new Set<string>()

  function firstMove(node: SearchNode): Decision | undefined {
    if (visited.size > budget || isOutOfReach(node) || visited.has(keyOf(node))) return undefined
    visited.add(keyOf(node))
    const moves = movesFrom(node).filter(({ decision }) => allowed?.has(footprintOf(decision.target)) ?? true)
    const winning = moves.find(({ after }) => isGoalMet(after))
    if (winning) return winning.decision
    // Progress and low placements come first, which finds a solution sooner, and one that a person would play.
    return moves
      .map((move) => ({ ...move, depth: bottomOf(move.decision.target) }))
      .sort((a, b) => b.after.done - a.after.done || b.depth - a.depth)
      .find(({ after }) => firstMove(after))?.decision
  }

  return firstMove(nodeOf(position)) ?? (visited.size > budget ? 'gave-up' : 'impossible')
}
