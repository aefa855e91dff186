import type { LevelGraph } from './level-graph'
import type { MutablePosition } from './mutable-position'
import type { Progress } from './progress'
import { EARLY, OUT_OF_PLAN, type Stages } from './stages'

/**
 * Measures progress as the last stage of a packing plan whose squares all hold boxes, plus the goals that are filled
 * early.
 */
export class PackingProgress implements Progress {
  left = 0
  outOfPlan = 0
  readonly #stages: Stages
  readonly #size: number
  /**
   * These count, for each stage, the boxes that would be early or out of plan in it. They are filled when first needed.
   */
  readonly #earlyAt: Int32Array
  readonly #outOfPlanAt: Int32Array
  /** Each square's entry is the stage that the selected box would complete there. */
  readonly #completes: Uint16Array
  #position: MutablePosition | undefined
  #selected = 0
  #stageWithout = 0

  constructor({ size, budget }: LevelGraph, stages: Stages) {
    this.#stages = stages
    this.#size = size
    this.#earlyAt = budget.array(Int32Array, stages.steps.length + 1)
    this.#outOfPlanAt = budget.array(Int32Array, stages.steps.length + 1)
    this.#completes = budget.array(Uint16Array, size)
  }

  read(position: MutablePosition): void {
    this.#position = position
    this.#outOfPlanAt.fill(-1)
    // Square 0 is the wall, so this moves nothing.
    this.selectBox(0)
    this.left = this.leftWith(0)
    this.outOfPlan = this.outOfPlanWith(0)
  }

  selectBox(box: number): void {
    const { blocked } = this.#position!
    const { steps } = this.#stages
    this.#selected = box
    this.#stageWithout = 0
    this.#completes.fill(0)
    // With just one square missing, the sum of the missing squares names it.
    let missing = 0
    let sum = 0
    for (let stage = 1; stage <= steps.length; stage++) {
      const { fills, empties } = steps[stage - 1]!
      if (fills === box || !blocked[fills]) {
        missing++
        sum += fills
      }
      if (empties !== 0 && (empties === box || !blocked[empties])) {
        missing--
        sum -= empties
      }
      if (missing === 0) this.#stageWithout = stage
      else if (missing === 1) this.#completes[sum] = stage
    }
  }

  leftWith(square: number): number {
    const stage = this.#stageWith(square)
    return this.#stages.steps.length - stage - this.#earlyAt[stage]! - this.#change(EARLY, stage, square)
  }

  outOfPlanWith(square: number): number {
    const stage = this.#stageWith(square)
    return this.#outOfPlanAt[stage]! + this.#change(OUT_OF_PLAN, stage, square)
  }

  /** Returns how many more boxes have the role once the selected box is on the square. */
  #change(role: number, stage: number, square: number): number {
    const { roles } = this.#stages
    const row = stage * this.#size
    return (roles[row + square] === role ? 1 : 0) - (roles[row + this.#selected] === role ? 1 : 0)
  }

  #stageWith(square: number): number {
    const stage = Math.max(this.#stageWithout, this.#completes[square]!)
    if (this.#outOfPlanAt[stage] === -1) this.#count(stage)
    return stage
  }

  #count(stage: number): void {
    const { boxes, count } = this.#position!
    this.#earlyAt[stage] = this.#outOfPlanAt[stage] = 0
    for (let index = 0; index < count; index++) {
      const role = this.#stages.roles[stage * this.#size + boxes[index]!]
      if (role === EARLY) this.#earlyAt[stage]++
      if (role === OUT_OF_PLAN) this.#outOfPlanAt[stage]++
    }
  }
}
