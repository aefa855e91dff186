import type { LevelGraph } from './level-graph'

/**
 * Works out how a box would split the floor, for every square at once. One depth-first pass finds the biconnected
 * blocks: the keeper can get round a box from one side to another just when those two links share a block.
 */
export class CutVertices {
  /** Each square's entry counts the regions that would lie round a box on it. */
  readonly regionsAround: Uint8Array
  readonly #graph: LevelGraph
  /** Squares are numbered from 1 in the order in which they were reached. An unreached square has 0. */
  readonly #order: Uint16Array
  readonly #low: Uint16Array
  readonly #parent: Uint16Array
  readonly #nextSide: Uint8Array
  readonly #visited: Uint16Array
  /** Each square's entry is the block of the link from its parent. A block is named by its first square. */
  readonly #block: Uint16Array
  readonly #descendants: Uint16Array
  /** Each square's entry counts the squares that a box on it would cut off from the root. */
  readonly #cutOff: Uint16Array
  #count = 0

  constructor(graph: LevelGraph) {
    const { budget, size } = graph
    this.#graph = graph
    this.regionsAround = budget.array(Uint8Array, size)
    this.#nextSide = budget.array(Uint8Array, size)
    this.#order = budget.array(Uint16Array, size)
    this.#low = budget.array(Uint16Array, size)
    this.#parent = budget.array(Uint16Array, size)
    this.#visited = budget.array(Uint16Array, size)
    this.#block = budget.array(Uint16Array, size)
    this.#descendants = budget.array(Uint16Array, size)
    this.#cutOff = budget.array(Uint16Array, size)
  }

  /** Analyses the squares that are joined to the root, which counts as free even if it holds a box. */
  analyse(blocked: Uint8Array, root: number): void {
    const { next, budget } = this.#graph
    const order = this.#order
    const low = this.#low
    const parent = this.#parent
    const nextSide = this.#nextSide
    order.fill(0)
    this.#count = 0
    this.#enter(root, 0)
    this.regionsAround[root] = 0
    for (let square = root; square !== 0;) {
      let side = nextSide[square]!
      let child = 0
      while (side < 4 && child === 0) {
        const other = next[4 * square + side++]!
        const reached = order[other]!
        if (reached === 0) child = blocked[other] ? 0 : other
        else if (reached < low[square]!) low[square] = reached
      }
      nextSide[square] = side
      if (child === 0) square = this.#leave(square)
      else square = this.#enter(child, square)
    }
    for (let index = 1; index < this.#count; index++) {
      const square = this.#visited[index]!
      const above = parent[square]!
      this.#block[square] = low[square]! >= order[above]! ? square : this.#block[above]!
    }
    budget.spend(3 * this.#count)
  }

  covers(square: number): boolean {
    return this.#order[square] !== 0
  }

  /** Returns the block of the link from an analysed square to its neighbour, or 0 if the neighbour is not free. */
  blockOf(square: number, neighbour: number): number {
    const reached = this.#order[neighbour]!
    return reached === 0 ? 0 : this.#block[reached > this.#order[square]! ? neighbour : square]!
  }

  /** Returns how many squares a keeper on `neighbour` can reach, with a box on `square`. */
  roomBeside(square: number, neighbour: number): number {
    const block = this.blockOf(square, neighbour)
    return this.#parent[block] === square ? this.#descendants[block]! : this.#count - 1 - this.#cutOff[square]!
  }

  #enter(square: number, from: number): number {
    this.#visited[this.#count++] = square
    this.#order[square] = this.#low[square] = this.#count
    this.#parent[square] = from
    this.#nextSide[square] = this.#cutOff[square] = 0
    this.regionsAround[square] = 1
    return square
  }

  #leave(square: number): number {
    const above = this.#parent[square]!
    const low = this.#low[square]!
    const descendants = (this.#descendants[square] = this.#count - this.#order[square]! + 1)
    if (low < this.#low[above]!) this.#low[above] = low
    if (low >= this.#order[above]!) {
      this.regionsAround[above]!++
      this.#cutOff[above]! += descendants
    }
    return above
  }
}
