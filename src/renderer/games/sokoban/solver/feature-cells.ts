import type { Budget } from './budget'
import { Heap } from './heap'
import { NONE } from './position-table'

const BYTES_PER_CELL = 600

/**
 * Keeps a queue for each cell of a feature space and visits them in turn, so that no one kind of position can take all
 * the time.
 */
export class FeatureCells {
  readonly #budget: Budget
  readonly #heaps = new Map<number, Heap>()
  readonly #turns: Heap[] = []
  #turn = 0

  constructor(budget: Budget) {
    this.#budget = budget
  }

  push(cell: number, item: number, priority: number): void {
    let heap = this.#heaps.get(cell)
    if (!heap) {
      this.#budget.chargeBytes(BYTES_PER_CELL)
      heap = new Heap(this.#budget)
      this.#heaps.set(cell, heap)
      this.#turns.push(heap)
    }
    heap.push(item, priority)
  }

  /** Returns the best item of the next cell that has any, or `NONE` when all are empty. */
  pop(): number {
    for (let left = this.#turns.length; left > 0; left--) {
      this.#turn = (this.#turn + 1) % this.#turns.length
      const heap = this.#turns[this.#turn]!
      if (heap.size > 0) return heap.pop()
    }
    return NONE
  }
}
