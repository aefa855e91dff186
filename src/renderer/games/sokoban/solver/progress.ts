import { maskOf, type LevelGraph } from './level-graph'
import type { MutablePosition } from './mutable-position'

/** Measures how far a position has got, and what moving one box would do to it. */
export interface Progress {
  /** These count the steps that are left and the boxes that are out of plan, in the position that was last read. */
  readonly left: number
  readonly outOfPlan: number
  read(position: MutablePosition): void
  /** Selects the box that `leftWith` and `outOfPlanWith` are to move. */
  selectBox(box: number): void
  leftWith(square: number): number
  outOfPlanWith(square: number): number
}

/** Measures progress as boxes on targets, in any order. */
export class TargetProgress implements Progress {
  left = 0
  readonly outOfPlan = 0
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

  leftWith(square: number): number {
    return this.left + this.#isTarget[this.#selected]! - this.#isTarget[square]!
  }

  outOfPlanWith(): number {
    return 0
  }
}
