import type { LevelGraph } from '../core/level-graph'
import { MutablePosition } from '../core/mutable-position'
import { UNREACHABLE } from '../core/target-distances'

/** Finds the boxes that can never be pushed again, or only onto dead squares. */
export class Freeze {
  /** This holds just the frozen boxes, after `isDeadlocked` has returned false. */
  readonly frozen: MutablePosition
  readonly #distances: Uint16Array

  constructor(graph: LevelGraph, distancesToGoals: Uint16Array) {
    this.frozen = new MutablePosition(graph)
    this.#distances = distancesToGoals
  }

  /** Returns whether a box is frozen off the goals. All start as frozen, and any that could still move is released. */
  isDeadlocked(position: MutablePosition): boolean {
    const { frozen } = this
    frozen.clear()
    for (let index = 0; index < position.count; index++) frozen.add(position.boxes[index]!)
    for (let before = -1; before !== frozen.count;) {
      before = frozen.count
      position.graph.budget.spend(before)
      for (let index = before - 1; index >= 0; index--) {
        const boxSide = 4 * frozen.boxes[index]!
        if (!this.#isHeld(boxSide) || !this.#isHeld(boxSide + 1)) frozen.remove(index)
      }
    }
    for (let index = 0; index < frozen.count; index++) if (!position.graph.isGoal[frozen.boxes[index]!]) return true
    return false
  }

  #isHeld(boxSide: number): boolean {
    const { blocked, graph } = this.frozen
    const one = graph.next[boxSide]!
    const other = graph.next[boxSide ^ 2]!
    return (
      blocked[one] === 1 ||
      blocked[other] === 1 ||
      (this.#distances[one] === UNREACHABLE && this.#distances[other] === UNREACHABLE)
    )
  }
}
