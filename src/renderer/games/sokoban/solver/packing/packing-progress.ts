import type { LevelGraph } from '../core/level-graph'
import type { MutablePosition } from '../core/mutable-position'
import { Deadlines } from './deadlines'
import type { Progress } from './progress'
import { EARLY, OUT_OF_PLAN, OWN, type Stages } from './stages'

/**
 * Measures progress as the last stage of a packing plan whose squares all hold boxes, plus the goals that are filled
 * early.
 */
export class PackingProgress implements Progress {
  left = 0
  outOfPlan = 0
  leftAfter = 0
  outOfPlanAfter = 0
  readonly #stages: Stages
  readonly #deadlines: Deadlines | undefined
  readonly #size: number
  /**
   * These count, for each stage, the boxes that would be early or out of plan in it. They are filled when first needed.
   */
  readonly #earlyAt: Int32Array
  readonly #outOfPlanAt: Int32Array
  /** Each square's entry is the stage that the selected box would complete there. */
  readonly #completes: Uint16Array
  /** These list the stages that lack one box at most, and the square that each lacks, or 0. */
  readonly #nearStages: Uint16Array
  readonly #lacking: Uint16Array
  #nearCount = 0
  #position: MutablePosition | undefined
  #selected = 0
  #stageWithout = 0

  constructor({ size, budget }: LevelGraph, stages: Stages, countsLate: boolean) {
    this.#deadlines = countsLate ? new Deadlines(budget, stages) : undefined
    this.#stages = stages
    this.#size = size
    this.#earlyAt = budget.array(Int32Array, stages.steps.length + 1)
    this.#outOfPlanAt = budget.array(Int32Array, stages.steps.length + 1)
    this.#nearStages = budget.array(Uint16Array, stages.steps.length)
    this.#lacking = budget.array(Uint16Array, stages.steps.length)
    this.#completes = budget.array(Uint16Array, size)
  }

  read(position: MutablePosition): void {
    this.#position = position
    this.#outOfPlanAt.fill(-1)
    this.#findNearStages(position)
    // Square 0 is the wall, so this moves nothing.
    this.selectBox(0)
    this.tryOn(0)
    this.left = this.leftAfter
    this.outOfPlan = this.outOfPlanAfter
  }

  selectBox(box: number): void {
    const { roles } = this.#stages
    const completes = this.#completes
    this.#selected = box
    this.#stageWithout = 0
    for (let index = 0; index < this.#nearCount; index++) completes[this.#lacking[index]!] = 0
    for (let index = this.#nearCount - 1; index >= 0 && this.#stageWithout === 0; index--) {
      const stage = this.#nearStages[index]!
      const lacking = this.#lacking[index]!
      if (roles[stage * this.#size + box] === OWN) continue
      if (lacking === 0) this.#stageWithout = stage
      else completes[lacking] ||= stage
    }
  }

  tryOn(square: number): void {
    const { roles, steps } = this.#stages
    const stage = Math.max(this.#stageWithout, this.#completes[square]!)
    if (this.#outOfPlanAt[stage] === -1) this.#count(stage)
    const after = roles[stage * this.#size + square]
    const before = roles[stage * this.#size + this.#selected]
    const early = this.#earlyAt[stage]! + (after === EARLY ? 1 : 0) - (before === EARLY ? 1 : 0)
    this.leftAfter = Math.max(0, steps.length - stage - early)
    this.outOfPlanAfter = this.#outOfPlanAt[stage]! + (after === OUT_OF_PLAN ? 1 : 0) - (before === OUT_OF_PLAN ? 1 : 0)
    if (this.#deadlines) this.outOfPlanAfter += this.#deadlines.lateAfter(stage, this.#selected, square)
  }

  #findNearStages({ blocked }: MutablePosition): void {
    const { steps } = this.#stages
    while (this.#nearCount > 0) this.#completes[this.#lacking[--this.#nearCount]!] = 0
    // With just one square missing, the sum of the missing squares names it.
    let missing = 0
    let sum = 0
    for (let stage = 1; stage <= steps.length; stage++) {
      const { fills, empties } = steps[stage - 1]!
      if (!blocked[fills]) {
        missing++
        sum += fills
      }
      if (!blocked[empties]) {
        missing--
        sum -= empties
      }
      if (missing > 1) continue
      this.#nearStages[this.#nearCount] = stage
      this.#lacking[this.#nearCount++] = sum
    }
  }

  #count(stage: number): void {
    const { boxes, count } = this.#position!
    this.#deadlines?.read(this.#position!, stage)
    this.#earlyAt[stage] = this.#outOfPlanAt[stage] = 0
    for (let index = 0; index < count; index++) {
      const role = this.#stages.roles[stage * this.#size + boxes[index]!]
      if (role === EARLY) this.#earlyAt[stage]++
      if (role === OUT_OF_PLAN) this.#outOfPlanAt[stage]++
    }
  }
}
