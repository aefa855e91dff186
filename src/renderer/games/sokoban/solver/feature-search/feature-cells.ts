import type { Budget } from '../budget'
import { Heap } from '../core/heap'
import { NONE } from '../core/position-table'

const BYTES_PER_CELL = 600

/** Multiples of this, less their whole parts, spread evenly from 0 to 1. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2

/**
 * Keeps a queue for each cell of a feature space and visits them all, so that no one kind of position can take all the
 * time. A greed of 0 visits them in turn. One of 3 gives half the visits to the best eighth of them.
 */
export class FeatureCells {
  readonly #budget: Budget
  readonly #greed: number
  readonly #heaps = new Map<number, Heap>()
  /** The cells are sorted from the worst to the best. */
  readonly #sorted: { readonly cell: number; readonly heap: Heap }[] = []
  #turn = 0
  #fraction = 0

  constructor(budget: Budget, greed: number) {
    this.#budget = budget
    this.#greed = greed
  }

  push(cell: number, item: number, priority: number): void {
    let heap = this.#heaps.get(cell)
    if (!heap) {
      this.#budget.chargeBytes(BYTES_PER_CELL)
      heap = new Heap(this.#budget)
      this.#heaps.set(cell, heap)
      this.#sorted.splice(this.#sorted.findLastIndex((other) => other.cell > cell) + 1, 0, { cell, heap })
    }
    heap.push(item, priority)
  }

  /** Returns the best item of the next cell that has any, or `NONE` when all are empty. */
  pop(): number {
    const { length } = this.#sorted
    if (this.#greed > 0) {
      this.#fraction = (this.#fraction + GOLDEN_RATIO) % 1
      // Multiplying gives the same result in every engine, which a power need not.
      let rank = length
      for (let power = 0; power < this.#greed; power++) rank *= this.#fraction
      this.#turn = length - Math.floor(rank)
    }
    for (let left = length; left > 0; left--) {
      this.#turn = (this.#turn + (this.#greed > 0 ? length - 1 : 1)) % length
      const { heap } = this.#sorted[this.#turn]!
      if (heap.size > 0) return heap.pop()
    }
    return NONE
  }
}
