import type { BoxMover } from '../core/box-mover'
import type { GraphPosition, LevelGraph, Motion } from '../core/level-graph'
import { MutablePosition } from '../core/mutable-position'
import { NONE, PositionTable } from '../core/position-table'
import type { Pruner } from '../deadlocks/pruner'
import type { Hotspots } from '../feature-search/hotspots'
import { Forest } from './forest'

/** The searches that start from the same end share one context. */
export interface SearchContext {
  readonly graph: LevelGraph
  readonly mover: BoxMover
  readonly trees: SearchTrees
  readonly motion: Motion
  readonly pruner: Pruner
  readonly roots: readonly GraphPosition[]
  /** The table is costly, so it is made when first asked for. */
  readonly hotspots: () => Hotspots
}

/** `exhausted` is a proof that the level has no solution. */
export type Outcome = 'searching' | 'exhausted' | GraphPosition[]

export interface Search {
  readonly tree: PositionTable
  /** Does a little work. A solution is the positions from the start to the end, each one macro move from the last. */
  step(): Outcome
}

/**
 * Holds the trees of all the searches. One that reaches a position in a tree from the other end has found a solution.
 */
export class SearchTrees {
  readonly #graph: LevelGraph
  readonly #push: Forest
  readonly #pull: Forest

  constructor(graph: LevelGraph) {
    this.#graph = graph
    this.#push = new Forest(graph.budget)
    this.#pull = new Forest(graph.budget)
  }

  /** Returns the trees that grow from one end. */
  from(motion: Motion): Forest {
    return motion === 'push' ? this.#push : this.#pull
  }

  addRoots(motion: Motion, roots: readonly GraphPosition[]): void {
    const [tree, position] = [new PositionTable(this.#graph), new MutablePosition(this.#graph)]
    this.from(motion).trees.add(tree)
    for (const root of roots) {
      position.set(root)
      this.from(motion).add(tree, position, NONE)
    }
  }

  /** Returns the solution through this position, which is a child of `parent` in `tree`, if there is one yet. */
  findSolution(
    motion: Motion,
    tree: PositionTable,
    parent: number,
    position: MutablePosition,
  ): GraphPosition[] | undefined {
    const others = motion === 'push' ? this.#pull : this.#push
    if (!others.mayHold(position)) return undefined
    for (const other of others.trees) {
      const match = other.find(position)
      if (match === NONE) continue
      const line = [...tree.ancestry(parent).reverse(), ...other.ancestry(match)]
      return motion === 'push' ? line : line.reverse()
    }
    return undefined
  }
}
