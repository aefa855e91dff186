import type { LevelGraph } from '../core/level-graph'
import { REACHED, type MutablePosition } from '../core/mutable-position'
import { wordsFor } from '../core/target-distances'

/** Says whether every box can have a target of its own. */
export class Matching {
  readonly #words: number
  /** Each box has a bit for each target that it can reach. */
  readonly #choices: Int32Array
  readonly #free: Int32Array
  readonly #tried: Int32Array
  readonly #owners: Int32Array

  constructor({ goals, budget }: LevelGraph) {
    this.#words = wordsFor(goals.length)
    this.#choices = budget.array(Int32Array, goals.length * this.#words)
    this.#free = budget.array(Int32Array, this.#words)
    this.#tried = budget.array(Int32Array, this.#words)
    this.#owners = budget.array(Int32Array, goals.length)
  }

  /**
   * Returns whether a matching exists. The position must have had `markReachable` called, `reach` comes from
   * `reachableTargetsOf`, and `taken` has a bit for each target that is out of use.
   */
  exists({ boxes, count, regions, graph }: MutablePosition, reach: Int32Array, taken?: Int32Array): boolean {
    const words = this.#words
    graph.budget.spend(4 * count * words)
    for (let word = 0; word < words; word++) this.#free[word] = -1
    for (let box = 0; box < count; box++) {
      const first = 4 * boxes[box]!
      for (let word = 0; word < words; word++) {
        // Where the keeper's side of the box is not known, any will do.
        let choices = 0
        for (let boxSide = first; boxSide < first + 4; boxSide++) {
          if (regions[graph.next[boxSide]!] === REACHED) {
            choices = reach[boxSide * words + word]!
            break
          }
          choices |= reach[boxSide * words + word]!
        }
        this.#choices[box * words + word] = taken ? choices & ~taken[word]! : choices
        this.#tried[word] = 0
      }
      if (!this.#place(box)) return false
    }
    return true
  }

  /** Gives the box a free target, or one whose owner can be placed elsewhere. */
  #place(box: number): boolean {
    const words = this.#words
    for (let word = 0; word < words; word++) {
      const free = this.#choices[box * words + word]! & this.#free[word]!
      if (free === 0) continue
      const bit = 31 - Math.clz32(free)
      this.#free[word]! ^= 1 << bit
      this.#owners[32 * word + bit] = box
      return true
    }
    for (let word = 0; word < words; word++) {
      for (let left; (left = this.#choices[box * words + word]! & ~this.#tried[word]!) !== 0;) {
        const bit = 31 - Math.clz32(left)
        this.#tried[word]! |= 1 << bit
        if (!this.#place(this.#owners[32 * word + bit]!)) continue
        this.#owners[32 * word + bit] = box
        return true
      }
    }
    return false
  }
}
