import type { GraphPosition, LevelGraph } from './level-graph'
import type { MutablePosition } from './mutable-position'

export const NONE = -1

const HASH = 0
const OFFSET = 1
const PARENT = 2
const FIELDS = 3

/** Stores a set of positions, numbered as they are added, each with the one that it came from. */
export class PositionTable {
  count = 0
  readonly #graph: LevelGraph
  /** The table uses open addressing, and a slot holds a position's number plus one. */
  #slots = new Int32Array(16)
  #records = new Int32Array(0)
  /** Each position is stored as the keeper's square, the number of boxes, and the boxes' squares. */
  #squares = new Uint16Array(0)
  #used = 0

  constructor(graph: LevelGraph) {
    this.#graph = graph
  }

  /**
   * Returns the position's number, or `NONE`. Equal hashes are checked box by box, so a collision cannot spoil a proof.
   */
  find(position: MutablePosition): number {
    const hash = position.fullHash()
    const mask = this.#slots.length - 1
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const node = this.#slots[slot]! - 1
      if (node === NONE || (this.#records[FIELDS * node + HASH] === hash && this.#holds(node, position))) return node
    }
  }

  add(position: MutablePosition, parent: number): number {
    const { budget } = this.#graph
    const node = this.count
    const records = (this.#records = budget.ensureLength(this.#records, FIELDS * (node + 1)))
    const squares = (this.#squares = budget.ensureLength(this.#squares, this.#used + 2 + position.count))
    records[FIELDS * node + HASH] = position.fullHash()
    records[FIELDS * node + OFFSET] = this.#used
    records[FIELDS * node + PARENT] = parent
    squares[this.#used++] = position.keeper
    squares[this.#used++] = position.count
    for (let index = 0; index < position.count; index++) squares[this.#used++] = position.boxes[index]!
    if (2 * node >= this.#slots.length) {
      this.#slots = budget.array(Int32Array, 2 * this.#slots.length)
      for (let earlier = 0; earlier < node; earlier++) {
        budget.spend(1)
        this.#index(earlier)
      }
    }
    this.#index(node)
    budget.positions++
    return this.count++
  }

  /** Lays out the boxes, in the order in which they were added, and returns the keeper's square. */
  load(node: number, position: MutablePosition): number {
    const squares = this.#squares
    const offset = this.#records[FIELDS * node + OFFSET]!
    position.clear()
    for (let index = 0; index < squares[offset + 1]!; index++) position.add(squares[offset + 2 + index]!)
    return squares[offset]!
  }

  hashAt(node: number): number {
    return this.#records[FIELDS * node + HASH]!
  }

  parentOf(node: number): number {
    return this.#records[FIELDS * node + PARENT]!
  }

  positionOf(node: number): GraphPosition {
    const offset = this.#records[FIELDS * node + OFFSET]!
    const boxes = [...this.#squares.subarray(offset + 2, offset + 2 + this.#squares[offset + 1]!)]
    this.#graph.budget.chargeBytes(8 * boxes.length)
    return { boxes, keeper: this.#squares[offset]! }
  }

  /** Returns the positions from the node back to its root. */
  ancestry(node: number): GraphPosition[] {
    const line: GraphPosition[] = []
    for (let each = node; each !== NONE; each = this.parentOf(each)) line.push(this.positionOf(each))
    return line
  }

  #holds(node: number, { blocked, count, keeper }: MutablePosition): boolean {
    const squares = this.#squares
    const offset = this.#records[FIELDS * node + OFFSET]!
    if (squares[offset] !== keeper || squares[offset + 1] !== count) return false
    for (let index = 0; index < count; index++) if (!blocked[squares[offset + 2 + index]!]) return false
    return true
  }

  #index(node: number): void {
    const mask = this.#slots.length - 1
    let slot = this.#records[FIELDS * node + HASH]! & mask
    while (this.#slots[slot] !== 0) slot = (slot + 1) & mask
    this.#slots[slot] = node + 1
  }
}
