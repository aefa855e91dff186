import type { BoxMover } from './box-mover'
import type { LevelGraph, Motion, Position } from './level-graph'
import type { MutablePosition } from './mutable-position'
import { NONE, type PositionTable } from './position-table'
import type { Pruner } from './pruner'

/** The searches that start from the same end share one context. */
export interface SearchContext {
  readonly graph: LevelGraph
  readonly mover: BoxMover
  readonly trees: SearchTrees
  readonly motion: Motion
  readonly pruner: Pruner
  readonly roots: readonly Position[]
}

/** `exhausted` is a proof that the level has no solution. */
export type Outcome = 'searching' | 'exhausted' | Position[]

export interface Search {
  /** Does a little work. A solution is the positions from the start to the end, each one macro move from the last. */
  step(): Outcome
}

/**
 * Holds the trees of all the searches. One that reaches a position in a tree from the other end has found a solution.
 */
export class SearchTrees {
  readonly #trees: Record<Motion, PositionTable[]> = { push: [], pull: [] }

  register(motion: Motion, tree: PositionTable): void {
    this.#trees[motion].push(tree)
  }

  /** Returns the solution through this position, which is a child of `parent` in `tree`, if there is one yet. */
  findSolution(motion: Motion, tree: PositionTable, parent: number, position: MutablePosition): Position[] | undefined {
    for (const other of motion === 'push' ? this.#trees.pull : this.#trees.push) {
      const match = other.find(position)
      if (match === NONE) continue
      const line = [...tree.ancestry(parent).reverse(), ...other.ancestry(match)]
      return motion === 'push' ? line : line.reverse()
    }
    return undefined
  }
}
