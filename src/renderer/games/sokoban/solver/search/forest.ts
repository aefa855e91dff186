import type { Budget } from '../budget'
import type { MutablePosition } from '../core/mutable-position'
import type { PositionTable } from '../core/position-table'

/** The filter has at least this many bits for each position, so few look-ups get past it in vain. */
const BITS_PER_POSITION = 16

/** Holds the trees that grow from one end, behind a filter that saves looking a position up in each of them. */
export class Forest {
  readonly trees = new Set<PositionTable>()
  readonly #budget: Budget
  #filter = new Int32Array(16)
  #count = 0

  constructor(budget: Budget) {
    this.#budget = budget
  }

  get bytes(): number {
    return 2 * this.#filter.byteLength
  }

  /** Adds a position to one of the trees, and returns its number there. */
  add(tree: PositionTable, position: MutablePosition, parent: number): number {
    const node = tree.add(position, parent)
    this.#mark(tree.hashAt(node))
    if (this.#count * BITS_PER_POSITION > 32 * this.#filter.length) this.#rebuild()
    return node
  }

  mayHold(position: MutablePosition): boolean {
    const hash = position.fullHash()
    return (this.#filter[(hash >>> 5) & (this.#filter.length - 1)]! & (1 << (hash & 31))) !== 0
  }

  #mark(hash: number): void {
    this.#filter[(hash >>> 5) & (this.#filter.length - 1)]! |= 1 << (hash & 31)
    this.#count++
  }

  /** Makes the filter again, twice as large unless enough trees have been dropped. */
  #rebuild(): void {
    const kept = [...this.trees].reduce((sum, tree) => sum + tree.count, 0)
    this.#filter =
      2 * kept > this.#count ? this.#budget.array(Int32Array, 2 * this.#filter.length) : this.#filter.fill(0)
    this.#count = 0
    this.#budget.spend(kept)
    for (const tree of this.trees) for (let node = 0; node < tree.count; node++) this.#mark(tree.hashAt(node))
  }
}
