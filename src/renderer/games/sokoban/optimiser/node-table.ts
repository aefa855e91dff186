import type { Push } from './stretch'

export const NO_NODE = -1

const [HASH, PARENT, BOX_SIDE, MOVES, PUSHES, IS_CLOSED, FIELDS] = [0, 1, 2, 3, 4, 5, 6]

/** Returns about how much a node takes, with its slots and its entries in the open list. */
export const bytesPerNode = (boxes: number): number => 2 * boxes + 4 * FIELDS + 40

/**
 * Stores a search's nodes. A node is a layout with the keeper where a push left them, and the best way there so far.
 */
export class NodeTable {
  count = 0
  readonly #boxCount: number
  /** The table uses open addressing, and a slot holds a node's number plus one. */
  #slots = new Int32Array(512)
  #records = new Int32Array(256 * FIELDS)
  #layouts: Uint16Array

  constructor(boxCount: number) {
    this.#boxCount = boxCount
    this.#layouts = new Uint16Array(256 * boxCount)
  }

  /** `blocked` marks the layout's boxes. Equal hashes are checked box by box, so a collision cannot spoil a proof. */
  find(hash: number, keeper: number, blocked: Uint8Array): number {
    const mask = this.#slots.length - 1
    for (let slot = this.#slotOf(hash, keeper); ; slot = (slot + 1) & mask) {
      const node = this.#slots[slot]! - 1
      if (node === NO_NODE) return node
      if (this.hashOf(node) !== hash || this.keeperOf(node) !== keeper) continue
      let box = 0
      while (box < this.#boxCount && blocked[this.#layouts[node * this.#boxCount + box]!]) box++
      if (box === this.#boxCount) return node
    }
  }

  add(hash: number, keeper: number, boxes: Uint16Array): number {
    if (2 * this.count === this.#slots.length) this.#grow()
    const node = this.count++
    this.#records[FIELDS * node + HASH] = hash
    this.#records[FIELDS * node + BOX_SIDE] = 4 * keeper
    this.#layouts.set(boxes, node * this.#boxCount)
    this.#index(node)
    return node
  }

  /** Records a better way to a node, and so opens it again. */
  link(node: number, parent: number, boxSide: number, moves: number): void {
    const records = this.#records
    records[FIELDS * node + PARENT] = parent
    records[FIELDS * node + BOX_SIDE] = boxSide
    records[FIELDS * node + MOVES] = moves
    records[FIELDS * node + PUSHES] = this.pushesOf(parent) + 1
    records[FIELDS * node + IS_CLOSED] = 0
  }

  /** Closes a node, and returns whether it was open. */
  close(node: number): boolean {
    return this.#records[FIELDS * node + IS_CLOSED]!++ === 0
  }

  load(node: number, boxes: Uint16Array): void {
    for (let box = 0; box < boxes.length; box++) boxes[box] = this.#layouts[node * boxes.length + box]!
  }

  hashOf(node: number): number {
    return this.#records[FIELDS * node + HASH]!
  }

  keeperOf(node: number): number {
    return this.#records[FIELDS * node + BOX_SIDE]! >> 2
  }

  movesOf(node: number): number {
    return this.#records[FIELDS * node + MOVES]!
  }

  pushesOf(node: number): number {
    return this.#records[FIELDS * node + PUSHES]!
  }

  /** Returns the pushes from node 0 to a closed node. */
  wayTo(node: number): Push[] {
    const pushes: Push[] = []
    while (node !== 0) {
      const parent = this.#records[FIELDS * node + PARENT]!
      pushes.push({
        boxSide: this.#records[FIELDS * node + BOX_SIDE]!,
        moves: this.movesOf(node) - this.movesOf(parent),
      })
      node = parent
    }
    return pushes.reverse()
  }

  #slotOf(hash: number, keeper: number): number {
    return (hash ^ Math.imul(keeper, 0x9e3779b1)) & (this.#slots.length - 1)
  }

  #index(node: number): void {
    let slot = this.#slotOf(this.hashOf(node), this.keeperOf(node))
    while (this.#slots[slot] !== 0) slot = (slot + 1) & (this.#slots.length - 1)
    this.#slots[slot] = node + 1
  }

  #grow(): void {
    const [records, layouts] = [this.#records, this.#layouts]
    this.#records = new Int32Array(2 * records.length)
    this.#records.set(records)
    this.#layouts = new Uint16Array(2 * layouts.length)
    this.#layouts.set(layouts)
    this.#slots = new Int32Array(2 * this.#slots.length)
    for (let node = 0; node < this.count; node++) this.#index(node)
  }
}
