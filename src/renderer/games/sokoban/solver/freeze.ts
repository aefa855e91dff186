import { Floor } from './floor'
import type { Maze } from './maze'
import { FAR } from './terrain'

/** Finds the boxes that can never be pushed again, or only onto dead squares. */
export class Freeze {
  /** Holds just those boxes, after `isLost` has said no. */
  readonly frozen: Floor
  readonly #distances: Uint16Array

  constructor(maze: Maze, distancesToGoals: Uint16Array) {
    this.frozen = new Floor(maze)
    this.#distances = distancesToGoals
  }

  /** Whether a box is frozen off the goals. All are taken to be frozen, and any that could still move is let go. */
  isLost(floor: Floor): boolean {
    const { frozen } = this
    frozen.clear()
    for (let index = 0; index < floor.count; index++) frozen.add(floor.boxes[index]!)
    for (let before = -1; before !== frozen.count;) {
      before = frozen.count
      floor.maze.budget.spend(before)
      for (let index = before - 1; index >= 0; index--) {
        const stance = 4 * frozen.boxes[index]!
        if (!this.#isHeld(stance) || !this.#isHeld(stance + 1)) frozen.remove(index)
      }
    }
    for (let index = 0; index < frozen.count; index++) if (!floor.maze.isGoal[frozen.boxes[index]!]) return true
    return false
  }

  #isHeld(stance: number): boolean {
    const { blocked, maze } = this.frozen
    const one = maze.next[stance]!
    const other = maze.next[stance ^ 2]!
    return (
      blocked[one] === 1 || blocked[other] === 1 || (this.#distances[one] === FAR && this.#distances[other] === FAR)
    )
  }
}
