import type { Budget } from '../budget'

/** Keeps whole numbers in a binary heap, lowest priority first. */
export class Heap {
  size = 0
  readonly #budget: Budget
  #items = new Int32Array(0)
  #priorities = new Float64Array(0)

  constructor(budget: Budget) {
    this.#budget = budget
  }

  clear(): void {
    this.size = 0
  }

  push(item: number, priority: number): void {
    const items = (this.#items = this.#budget.ensureLength(this.#items, this.size + 1))
    const priorities = (this.#priorities = this.#budget.ensureLength(this.#priorities, this.size + 1))
    let at = this.size++
    while (at > 0) {
      const above = (at - 1) >> 1
      if (priorities[above]! <= priority) break
      items[at] = items[above]!
      priorities[at] = priorities[above]!
      at = above
    }
    items[at] = item
    priorities[at] = priority
  }

  pop(): number {
    const items = this.#items
    const priorities = this.#priorities
    const first = items[0]!
    const last = --this.size
    let at = 0
    for (let below = 1; below < last; below = 2 * at + 1) {
      if (below + 1 < last && priorities[below + 1]! < priorities[below]!) below++
      if (priorities[below]! >= priorities[last]!) break
      items[at] = items[below]!
      priorities[at] = priorities[below]!
      at = below
    }
    items[at] = items[last]!
    priorities[at] = priorities[last]!
    return first
  }
}
