import type { LevelGraph } from './level-graph'

/**
 * A box on a square parts the floor round it. The parts are the subtrees that it cuts off, which are numbered by the
 * side that they hang from, then the rest of its tree, and then whatever is joined to the lifted box.
 */
const REST = 4
const JOINED = 5

/**
 * Works out how a box would split the floor, for every square at once, from one depth-first pass. Lifting a box off
 * the floor only joins parts that the pass has found, so one pass serves all the boxes of a position.
 */
export class CutVertices {
  /** Each analysed square has a bit for each side on which there is free floor. */
  readonly openSides: Uint8Array
  /** `split` sets these to the squares that the keeper can reach, and to the regions that lie round the box. */
  room = 0
  regions = 0
  readonly #graph: LevelGraph
  /** Squares are numbered from 1 in the order in which they were reached. An unreached square has 0. */
  readonly #order: Uint16Array
  readonly #low: Uint16Array
  readonly #parent: Uint16Array
  readonly #root: Uint16Array
  readonly #nextSide: Uint8Array
  readonly #descendants: Uint16Array
  /** Each square has a bit for each side from which a subtree hangs that a box on it would cut off. */
  readonly #cutSides: Uint8Array
  #blocked: Uint8Array
  #count = 0
  #lifted = 0
  /** This counts the squares that are joined to the root, or to the lifted box if there is one. */
  #area = 0

  constructor(graph: LevelGraph) {
    const { budget, size } = graph
    this.#graph = graph
    this.#blocked = this.openSides = budget.array(Uint8Array, size)
    this.#nextSide = budget.array(Uint8Array, size)
    this.#cutSides = budget.array(Uint8Array, size)
    this.#order = budget.array(Uint16Array, size)
    this.#low = budget.array(Uint16Array, size)
    this.#parent = budget.array(Uint16Array, size)
    this.#root = budget.array(Uint16Array, size)
    this.#descendants = budget.array(Uint16Array, size)
  }

  /** Analyses the squares that are joined to the root, which counts as free even if it holds a box. */
  analyse(blocked: Uint8Array, root: number): void {
    this.#blocked = blocked
    this.#order.fill(0)
    this.#count = this.#lifted = 0
    this.#grow(root)
    this.#area = this.#count
  }

  /** Counts one box's square as free, in place of the last that was lifted. The floor must be as it was analysed. */
  lift(box: number): void {
    const { next } = this.#graph
    const { openSides } = this
    if (this.#lifted !== 0)
      for (let side = 0; side < 4; side++) openSides[next[4 * this.#lifted + side]!]! &= ~(1 << (side ^ 2))
    this.#lifted = box
    this.#area = 1
    openSides[box] = 0
    for (let side = 0; side < 4; side++) {
      const other = next[4 * box + side]!
      if (this.#blocked[other]) continue
      if (this.#order[other] === 0) this.#grow(other)
      if (this.#sidesInTree(this.#root[other]!) === 0) this.#area += this.#descendants[this.#root[other]!]!
      openSides[box] |= 1 << side
      openSides[other]! |= 1 << (side ^ 2)
    }
  }

  covers(square: number): boolean {
    return this.#order[square] !== 0
  }

  /** Returns a bit for each side that a keeper on this side can walk to, with a box on the square. */
  split(square: number, side: number): number {
    const { next } = this.#graph
    const lifted = this.#lifted
    if (square === lifted) return this.#splitLifted(side)
    const open = this.openSides[square]!
    const link = 4 * square
    if (
      this.#cutSides[square] === 0 &&
      (lifted === 0 ||
        (next[link] !== lifted && next[link + 1] !== lifted && next[link + 2] !== lifted && next[link + 3] !== lifted))
    ) {
      this.regions = 1
      this.room = this.#area - 1
      return open
    }
    const joined = this.#joinedParts(square)
    const own = this.#partAt(square, side, joined)
    let sides = 0
    for (let each = 0; each < 4; each++)
      if (open & (1 << each) && (each === side || this.#partAt(square, each, joined) === own)) sides |= 1 << each
    this.#measureParts(square, joined, own)
    return sides
  }

  #splitLifted(side: number): number {
    const { next } = this.#graph
    const link = 4 * this.#lifted
    const root = this.#root[next[link + side]!]!
    this.room = this.#descendants[root]!
    this.regions = 0
    for (let left = this.openSides[this.#lifted]!; left !== 0; this.regions++)
      left &= ~this.#sidesInTree(this.#root[next[link + 31 - Math.clz32(left)]!]!)
    return this.#sidesInTree(root)
  }

  /** Returns a bit for each open side of the lifted box that leads into the tree. */
  #sidesInTree(root: number): number {
    const open = this.openSides[this.#lifted]!
    let sides = 0
    for (let side = 0; side < 4; side++)
      if (open & (1 << side) && this.#root[this.#graph.next[4 * this.#lifted + side]!] === root) sides |= 1 << side
    return sides
  }

  /** Returns a bit for each part round the square that the lifted box touches. */
  #joinedParts(square: number): number {
    if (this.#lifted === 0) return 0
    const open = this.openSides[this.#lifted]!
    let parts = 0
    for (let side = 0; side < 4; side++) {
      const other = this.#graph.next[4 * this.#lifted + side]!
      if (open & (1 << side) && other !== square && this.#root[other] === this.#root[square])
        parts |= 1 << this.#partOf(square, other)
    }
    return parts
  }

  #partAt(square: number, side: number, joined: number): number {
    const other = this.#graph.next[4 * square + side]!
    if (other === this.#lifted) return JOINED
    const part = this.#partOf(square, other)
    return joined & (1 << part) ? JOINED : part
  }

  #partOf(square: number, other: number): number {
    const order = this.#order
    for (let left = this.#cutSides[square]!; left !== 0; left &= left - 1) {
      const side = 31 - Math.clz32(left & -left)
      const child = this.#graph.next[4 * square + side]!
      if ((order[other]! - order[child]!) >>> 0 < this.#descendants[child]!) return side
    }
    return REST
  }

  #measureParts(square: number, joined: number, own: number): void {
    const cutSides = this.#cutSides[square]!
    let rest = this.#descendants[this.#root[square]!]! - 1
    let apart = 0
    this.regions = this.#lifted === 0 ? 0 : 1
    for (let part = 0; part <= REST; part++) {
      if (part < REST && !(cutSides & (1 << part))) continue
      const size = part < REST ? this.#descendants[this.#graph.next[4 * square + part]!]! : rest
      rest -= size
      if (size === 0 || joined & (1 << part)) continue
      this.regions++
      apart += size
      if (part === own) this.room = size
    }
    if (own === JOINED) this.room = this.#area - 1 - apart
  }

  #grow(root: number): void {
    const { next, budget } = this.#graph
    const { openSides } = this
    const blocked = this.#blocked
    const order = this.#order
    const low = this.#low
    const parent = this.#parent
    const nextSide = this.#nextSide
    const cutSides = this.#cutSides
    let count = this.#count
    for (let square = 0, child = root; child !== 0 || square !== 0;) {
      if (child !== 0) {
        order[child] = low[child] = ++count
        parent[child] = square
        this.#root[child] = root
        nextSide[child] = cutSides[child] = openSides[child] = 0
        square = child
        child = 0
      }
      let side = nextSide[square]!
      let lowest = low[square]!
      let open = openSides[square]!
      for (; side < 4 && child === 0; side++) {
        const other = next[4 * square + side]!
        const reached = order[other]!
        if (reached === 0) {
          if (blocked[other]) continue
          child = other
        } else if (reached < lowest) lowest = reached
        open |= 1 << side
      }
      nextSide[square] = side
      low[square] = lowest
      openSides[square] = open
      if (child !== 0) continue
      const above = parent[square]!
      this.#descendants[square] = count - order[square]! + 1
      if (lowest >= order[above]!) cutSides[above]! |= 1 << (nextSide[above]! - 1)
      else if (lowest < low[above]!) low[above] = lowest
      square = above
    }
    budget.spend(3 * (count - this.#count))
    this.#count = count
  }
}
