import type { Board } from '../rules/board'
import { verifySolution } from '../rules/lurd'
import { Budget, OutOfBudget, type Limits } from '../solver/budget'
import { graphOf, type LevelGraph } from '../solver/core/level-graph'
import { PathFinder } from '../solver/core/path-finder'
import { layoutsNear } from './layout-filter'
import { lowerBoundOf } from './lower-bound'
import type { Measure } from './metrics'
import { bytesPerNode } from './node-table'
import { passesWithin, type Pass } from './passes'
import { positionAfter, readPushes, stretchOf, type Push } from './stretch'
import { StretchSearch } from './stretch-search'

export interface Optimised {
  readonly moves: string
  /** An exact search has shown that no solution is lower in the measure. */
  readonly isProved: boolean
}

export interface OptimiserLimits extends Omit<Limits, 'onProgress'> {
  /** This is called with each new best solution, at most four times a second. */
  readonly onImproved?: (moves: string) => void
}

class Optimiser {
  line: readonly Push[]
  isProved = false
  /** Nothing is left to gain, even in the other measure. */
  #isFinal = false
  readonly #graph: LevelGraph
  readonly #measure: Measure

  constructor(graph: LevelGraph, line: readonly Push[], measure: Measure) {
    this.#graph = graph
    this.line = line
    this.#measure = measure
  }

  /** A better solution has a new vicinity, so after any gain the cheap passes come again. */
  run(passes: readonly Pass[]): void {
    const triedOn = new Map<Pass, readonly Push[]>()
    const isWorthTrying = (pass: Pass): boolean => {
      if (pass.ignoresTies && this.isProved) return false
      // An exact search of the whole level hardly depends on the solution.
      return pass.length === Infinity ? !triedOn.has(pass) : triedOn.get(pass) !== this.line
    }
    for (let pass; !this.#isFinal && (pass = passes.find(isWorthTrying));) {
      triedOn.set(pass, this.line)
      this.#runPass(pass)
    }
  }

  #runPass({ length, ranges, ...limits }: Pass): void {
    const graph = this.#graph
    for (let at = 0, from = graph.start; ; at += length / 2) {
      const stretch = stretchOf(graph, from, this.line, at, length)
      const bound = lowerBoundOf(graph, stretch)
      const filter = ranges && layoutsNear(graph, stretch, bound.nearest, ranges)
      if (filter || !ranges) {
        const search = new StretchSearch(graph, stretch, { ...limits, measure: this.#measure, bound, filter })
        const isWhole = at === 0 && stretch.isLast
        try {
          const isExhausted = search.run()
          if (isExhausted && isWhole && !ranges) {
            this.isProved = true
            this.#isFinal = !limits.ignoresTies
          }
        } finally {
          if (search.best !== stretch.pushes)
            this.line = [...this.line.slice(0, at), ...search.best, ...this.line.slice(at + length)]
        }
      }
      if (stretch.isLast || at + length / 2 >= this.line.length) return
      from = positionAfter(graph, from, this.line.slice(at, at + length / 2))
    }
  }
}

function verified(board: Board, moves: string): string {
  const solution = verifySolution(board, moves)
  if (solution === undefined) throw new Error('The moves do not solve the level.')
  return solution
}

/** Improves a solution in one measure, and then in the other, until it is the best there is or a limit is reached. */
export function optimise(board: Board, moves: string, measure: Measure, limits: OptimiserLimits): Optimised {
  // Writing a result out must not be cut short by the limits.
  const unlimited = graphOf(board, new Budget({ seconds: Infinity, megabytes: Infinity }))
  const pathFinder = new PathFinder(unlimited)
  const write = (line: readonly Push[]): string =>
    verified(board, pathFinder.toLurd(line.map(({ boxSide }) => boxSide)))
  const given = readPushes(unlimited, verified(board, moves))
  let reported: readonly Push[] = given
  function onProgress(): void {
    if (optimiser.line !== reported) limits.onImproved?.(write((reported = optimiser.line)))
  }
  // Each search frees its memory, so the limit is on the size of one. Its tables double, and so may be half empty.
  const budget = new Budget({ ...limits, megabytes: Infinity, onProgress })
  const optimiser = new Optimiser({ ...unlimited, budget }, given, measure)
  try {
    optimiser.run(passesWithin((limits.megabytes * 2 ** 20) / bytesPerNode(board.boxes.length) / 3))
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error
  }
  return { moves: write(optimiser.line), isProved: optimiser.isProved }
}
