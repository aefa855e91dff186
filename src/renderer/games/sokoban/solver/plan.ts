import type { Floor } from './floor'
import type { Hauler } from './hauler'
import { marksOf, type Maze, type Position } from './maze'

/** A measure of how far a position has got, and of what moving one box would do to it. */
export interface Progress {
  /** The steps that are left in the position that was last read, and the boxes that they would strand. */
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

const LOOKAHEAD = 1

/** Progress as the last stage of a packing plan whose squares all hold boxes. */
export class Plan implements Progress {
  left = 0
  stranded = 0
  readonly #size: number
  /** Each fills a square. One that moves a parked box also empties one, which is otherwise 0. */
  readonly #steps: { readonly fills: number; readonly empties: number }[] = []
  /** At `stage * size + square`, 1 if a box there has no part in the stage, and will soon be cut off from the rest. */
  readonly #strands: Uint8Array
  readonly #strandedAt: Int32Array
  /** For each square, the stage that the lifted box would complete there. */
  readonly #completes: Uint16Array
  #floor: Floor | undefined
  #lifted = 0
  #stageWithout = 0

  /** `line` is from `Planner`. */
  constructor(maze: Maze, hauler: Hauler, line: readonly Position[], distancesFromStarts: Uint16Array) {
    const { size, budget } = maze
    const { boxes, keeper } = line[0]!
    // What the planner could not take off is put on first, deepest first.
    const rest = boxes.toSorted((a, b) => distancesFromStarts[b]! - distancesFromStarts[a]!)
    const stages = [...rest.map((_, count) => ({ boxes: rest.slice(0, count), keeper })), ...line]
    const lastUse = budget.array(Uint16Array, size)
    const blocked = marksOf(maze, [])
    for (let stage = 1; stage < stages.length; stage++) {
      const [before, after] = [stages[stage - 1]!, stages[stage]!]
      const fills = after.boxes.find((square) => !before.boxes.includes(square))!
      const empties = before.boxes.find((square) => !after.boxes.includes(square)) ?? 0
      this.#steps.push({ fills, empties })
      blocked[empties] = 0
      blocked[0] = 1
      hauler.cuts.survey(blocked, fills)
      hauler.haulFrom([fills], 'pull')
      for (let found = 0; found < hauler.count; found++) lastUse[hauler.stances[found]! >> 2] = stage
      lastUse[fills] = stage
      blocked[fills] = 1
    }
    this.#size = size
    this.#completes = budget.array(Uint16Array, size)
    this.#strandedAt = budget.array(Int32Array, stages.length)
    this.#strands = budget.array(Uint8Array, stages.length * size)
    stages.forEach((position, stage) => {
      const horizon = Math.min(stage + LOOKAHEAD, stages.length - 2)
      for (let square = 1; square < size; square++)
        this.#strands[stage * size + square] = Number(lastUse[square]! <= horizon)
      for (const square of position.boxes) this.#strands[stage * size + square] = 0
      for (const { fills } of this.#steps.slice(stage, horizon)) this.#strands[stage * size + fills] = 0
    })
  }

  read(floor: Floor): void {
    this.#floor = floor
    this.#strandedAt.fill(-1)
    this.lift(0)
    this.left = this.#steps.length - this.#stageWithout
    this.stranded = this.#countStranded(this.#stageWithout)
  }

  lift(box: number): void {
    const { blocked } = this.#floor!
    this.#lifted = box
    this.#stageWithout = 0
    this.#completes.fill(0)
    // With just one square missing, the sum of the missing squares names it.
    let missing = 0
    let sum = 0
    for (let stage = 1; stage <= this.#steps.length; stage++) {
      const { fills, empties } = this.#steps[stage - 1]!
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
    return this.#steps.length - this.#stageWith(square)
  }

  strandedWith(square: number): number {
    const stage = this.#stageWith(square)
    const row = stage * this.#size
    return this.#countStranded(stage) - this.#strands[row + this.#lifted]! + this.#strands[row + square]!
  }

  #stageWith(square: number): number {
    return Math.max(this.#stageWithout, this.#completes[square]!)
  }

  #countStranded(stage: number): number {
    if (this.#strandedAt[stage] === -1) {
      const { boxes, count } = this.#floor!
      let stranded = 0
      for (let index = 0; index < count; index++) stranded += this.#strands[stage * this.#size + boxes[index]!]!
      this.#strandedAt[stage] = stranded
    }
    return this.#strandedAt[stage]!
  }
}
