import type { Floor } from './floor'
import type { Hauler } from './hauler'
import type { Maze, Motion, Position } from './maze'
import { NONE, type Positions } from './positions'
import type { Pruner } from './pruner'

/** What the searches from one end share. */
export interface Parts {
  readonly maze: Maze
  readonly hauler: Hauler
  readonly forest: Forest
  readonly motion: Motion
  readonly pruner: Pruner
  readonly roots: readonly Position[]
}

/** `exhausted` is a proof that the level has no solution. */
export type Outcome = 'searching' | 'exhausted' | Position[]

export interface Search {
  /** Does a little work. A solution is the positions from the start to the end, each one haul from the last. */
  step(): Outcome
}

/** The trees of all the searches. One that reaches a position in a tree from the other end has found a solution. */
export class Forest {
  readonly #trees: Record<Motion, Positions[]> = { push: [], pull: [] }

  plant(motion: Motion, tree: Positions): void {
    this.#trees[motion].push(tree)
  }

  /** The solution through the floor's position, which is a child of `parent` in `tree`, if there is one yet. */
  join(motion: Motion, tree: Positions, parent: number, floor: Floor): Position[] | undefined {
    for (const other of motion === 'push' ? this.#trees.pull : this.#trees.push) {
      const met = other.find(floor)
      if (met === NONE) continue
      const line = [...tree.ancestry(parent).reverse(), ...other.ancestry(met)]
      return motion === 'push' ? line : line.reverse()
    }
    return undefined
  }
}
