import type { Budget } from '../budget'
import type { MutablePosition } from '../core/mutable-position'
import type { Stages } from './stages'

/** Only this many of the earliest deadlines are watched, since each costs time at every move. */
const MAX_DEADLINES = 6

/**
 * Counts the boxes that a packing plan is going to cut off. A square's deadline is the last stage that a box there can
 * complete, and boxes are late if more of them share a deadline than the plan can take in before it.
 */
export class Deadlines {
  readonly #stages: Stages
  /** These are the stages that are deadlines, earliest first. */
  readonly #deadlines: Int32Array
  /** Each stage's entry counts the steps up to it that take in a new box. */
  readonly #intake: Int32Array
  /** Each stage has a row that counts, for each deadline, the waiting boxes that must be in by then. */
  readonly #due: Int32Array

  constructor(budget: Budget, stages: Stages) {
    const { steps, lastUses } = stages
    this.#stages = stages
    const lastIntake = steps.findLastIndex(({ empties }) => empties === 0) + 1
    const filled = new Set(steps.map(({ fills }) => fills))
    const stagesMet = new Set(
      lastUses.filter((stage, square) => stage > 0 && stage < lastIntake && !filled.has(square)),
    )
    this.#deadlines = Int32Array.from(stagesMet).sort().subarray(0, MAX_DEADLINES)
    this.#intake = budget.array(Int32Array, steps.length + 1)
    steps.forEach(({ empties }, stage) => (this.#intake[stage + 1] = this.#intake[stage]! + Number(empties === 0)))
    this.#due = budget.array(Int32Array, (steps.length + 1) * this.#deadlines.length)
  }

  read({ boxes, count }: MutablePosition, stage: number): void {
    const { length } = this.#deadlines
    for (let index = 0; index < length; index++) {
      let due = 0
      for (let box = 0; box < count; box++) due += this.#isDue(boxes[box]!, stage, this.#deadlines[index]!)
      this.#due[stage * length + index] = due
    }
  }

  /** Returns how many boxes are late at a stage that has been read, once one has made this move. */
  lateAfter(stage: number, from: number, to: number): number {
    const { length } = this.#deadlines
    let late = 0
    for (let index = length - 1; index >= 0; index--) {
      const deadline = this.#deadlines[index]!
      if (deadline <= stage) break
      const due =
        this.#due[stage * length + index]! - this.#isDue(from, stage, deadline) + this.#isDue(to, stage, deadline)
      late = Math.max(late, due - this.#intake[deadline]! + this.#intake[stage]!)
    }
    return late
  }

  #isDue(square: number, stage: number, deadline: number): number {
    const { roles, lastUses } = this.#stages
    return lastUses[square]! <= deadline && roles[stage * lastUses.length + square] === 0 ? 1 : 0
  }
}
