import { maskOf, type LevelGraph } from '../core/level-graph'
import type { MutablePosition } from '../core/mutable-position'

/** Measures how far a position has got, and what moving one box would do to it. */
export interface Progress {
  /** These count the steps that are left and the boxes that are out of plan, in the position that was last read. */
  readonly left: number
  readonly outOfPlan: number
  /** These are the same two counts after the move last tried. */
  readonly leftAfter: number
  readonly outOfPlanAfter: number
  read(position: MutablePosition): void
  selectBox(box: number): void
  /** Tries the selected box on another square. */
  tryOn(square: number): void
}

/** Measures progress as boxes on targets, in any order. */
export class TargetProgress implements Progress {
  left = 0
  leftAfter = 0
  readonly outOfPlan = 0
  readonly outOfPlanAfter = 0
  readonly #isTarget: Uint8Array
  #selected = 0

  constructor(graph: LevelGraph, targets: readonly number[]) {
    this.#isTarget = maskOf(graph, targets)
  }

  read({ boxes, count }: MutablePosition): void {
    this.left = count
    for (let index = 0; index < count; index++) this.left -= this.#isTarget[boxes[index]!]!
  }

  selectBox(box: number): void {
    this.#selected = box
  }

  tryOn(square: number): void {
    this.leftAfter = this.left + this.#isTarget[this.#selected]! - this.#isTarget[square]!
  }
}
