import { sokoban } from '../rules'
import type { Board } from '../rules/board'
import { pushesIn, simulateMoves, writeMoves } from '../rules/lurd'
import { Budget, OutOfBudget, type Limits } from './budget'
import { graphOf } from './level-graph'
import { pushesAlong, PathFinder } from './path-finder'
import { portfolioFor, runPortfolio } from './portfolio'
import { improvements } from './shortener'

export type { Limits }

export type Answer =
  | { readonly result: 'solved'; readonly moves: string }
  | { readonly result: 'unsolvable' | 'gave-up' }

/** Returns the moves as far as the win, with their capitals put right, or undefined if they do not win by the rules. */
function verified(board: Board, moves: string): string | undefined {
  const { steps, solves } = simulateMoves(board, sokoban.start(board), moves)
  return solves ? writeMoves(steps) : undefined
}

/** Solves a level. `unsolvable` is a proof, and `gave-up` means that time or memory ran out. */
export function solve(board: Board, limits: Limits): Answer {
  try {
    const graph = graphOf(board, new Budget(limits))
    const line = runPortfolio(graph, portfolioFor(graph))
    if (!line) return { result: 'unsolvable' }
    const moves = verified(board, new PathFinder(graph).toLurd(pushesAlong(graph, line)))
    if (moves === undefined) throw new Error('The solver’s moves do not solve the level.')
    return { result: 'solved', moves }
  } catch (error) {
    if (error instanceof OutOfBudget) return { result: 'gave-up' }
    throw error
  }
}

/** Returns a solution with no more moves and no more pushes than these. Moves that do not win come back as they are. */
export function shorten(board: Board, moves: string, limits: Limits): string {
  const given = verified(board, moves)
  if (given === undefined) return moves
  let best = given
  try {
    for (const each of improvements(graphOf(board, new Budget(limits)), given)) {
      const gain = pushesIn(best) - pushesIn(each) || best.length - each.length
      if (gain > 0 && each.length <= given.length) best = verified(board, each) ?? best
    }
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error
  }
  return best
}
