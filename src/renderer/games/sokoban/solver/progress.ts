import type { Floor } from './floor'
import { marksOf, type Maze } from './maze'

/** A measure of how far a position has got, and of what moving one box would do to it. */
export interface Progress {
  /** The steps that are left in the position that was last read, and the boxes that are out of place. */
  readonly left: number
  readonly stranded: number
  read(floor: Floor): void
  /** Names the box that `leftWith` and `strandedWith` are to move. */
  lift(box: number): void
  leftWith(square: number): number
  strandedWith(square: number): number
}

/** Progress as boxes on targets, in any order. */
export class Tally implements Progress {
  left = 0
  readonly stranded = 0
  readonly #isTarget: Uint8Array
  #lifted = 0

  constructor(maze: Maze, targets: readonly number[]) {
    this.#isTarget = marksOf(maze, targets)
  }

  read({ boxes, count }: Floor): void {
    this.left = count
    for (let index = 0; index < count; index++) this.left -= this.#isTarget[boxes[index]!]!
  }

  lift(box: number): void {
    this.#lifted = box
  }

  leftWith(square: number): number {
    return this.left + this.#isTarget[this.#lifted]! - this.#isTarget[square]!
  }

  strandedWith(): number {
    return 0
  }
}
