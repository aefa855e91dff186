import type { Board } from '../rules/board'
import { pushesIn, verifySolution } from '../rules/lurd'
import { Budget, OutOfBudget, type Limits } from './budget'
import { BoxMover } from './core/box-mover'
import { graphOf, type LevelGraph } from './core/level-graph'
import { MutablePosition } from './core/mutable-position'
import { PathFinder, pushesAlong } from './core/path-finder'
import { CorralDeadlocks } from './deadlocks/corral-deadlocks'
import { Pruner } from './deadlocks/pruner'
import { packDirectly } from './packing/direct-packing'
import { portfolioFor, type WorkerShare } from './search/portfolio'
import { runPortfolio } from './search/scheduler'
import { improvements } from './shortener'

export type { Limits, WorkerShare }

export interface SolveOptions extends Limits {
  /**
   * Workers with the same count and different indices search in different ways, and the first to answer anything but
   * `gave-up` is right. Each has the limits to itself.
   */
  readonly worker?: WorkerShare
}

export type Answer =
  | { readonly result: 'solved'; readonly moves: string }
  | { readonly result: 'unsolvable' | 'gave-up' }

/** A caller that needs to know how much work was done passes a budget of its own. */
const budgetOf = (limits: Limits | Budget): Budget => (limits instanceof Budget ? limits : new Budget(limits))

/** A board with more squares than this is first tried without a search. */
const LARGE_BOARD = 300

function findPushes(graph: LevelGraph, worker: WorkerShare): number[] | undefined {
  const direct = graph.size > LARGE_BOARD && worker.index === 0 ? packDirectly(graph) : undefined
  if (direct) return direct
  const line = runPortfolio(graph.budget, portfolioFor(graph, worker))
  return line && pushesAlong(graph, line)
}

/** Solves a level. `unsolvable` is a proof, and `gave-up` means that time or memory ran out. */
export function solve(board: Board, limits: SolveOptions | Budget): Answer {
  const { worker = { index: 0, count: 1 } } = limits instanceof Budget ? {} : limits
  try {
    const graph = graphOf(board, budgetOf(limits))
    const pushes = findPushes(graph, worker)
    if (!pushes) return { result: 'unsolvable' }
    const moves = verifySolution(board, new PathFinder(graph).toLurd(pushes))
    if (moves === undefined) throw new Error('The solver’s moves do not solve the level.')
    return { result: 'solved', moves }
  } catch (error) {
    if (error instanceof OutOfBudget) return { result: 'gave-up' }
    throw error
  }
}

/** Returns a solution with no more moves and no more pushes than these. Moves that do not win come back as they are. */
export function shorten(board: Board, moves: string, limits: Limits | Budget): string {
  const given = verifySolution(board, moves)
  if (given === undefined) return moves
  let best = given
  try {
    for (const each of improvements(graphOf(board, budgetOf(limits)), given)) {
      const gain = pushesIn(best) - pushesIn(each) || best.length - each.length
      if (gain > 0 && each.length <= given.length) best = verifySolution(board, each) ?? best
    }
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error
  }
  return best
}

/** Returns whether a level starts with a fenced-off area that is proved never to open. */
export function hasSealedCorral(board: Board, limits: Limits | Budget): boolean {
  try {
    const graph = graphOf(board, budgetOf(limits))
    const { baseTables } = new Pruner(graph, new BoxMover(graph), 'push')
    const position = new MutablePosition(graph)
    position.set(graph.start)
    return new CorralDeadlocks(graph, baseTables).isDeadlocked(position, position.labelRegions())
  } catch (error) {
    if (error instanceof OutOfBudget) return false
    throw error
  }
}
