import type { GraphPosition, LevelGraph } from './level-graph'

/** These values fill `MutablePosition.regions`. Regions that the keeper cannot reach are numbered after `REACHED`. */
export const UNSEEN = 0
export const BLOCKED = 1
export const REACHED = 2

/** Holds one position in arrays that a search changes in place. */
export class MutablePosition {
  readonly graph: LevelGraph
  readonly boxes: Uint16Array
  count = 0
  /** A square's entry is 1 if it holds a box or is the wall. */
  readonly blocked: Uint8Array
  /** `markReachable` and `labelRegions` write each square's region here. */
  readonly regions: Uint16Array
  /** The same two methods list the squares that they visit here, region by region. */
  readonly visited: Uint16Array
  /** Each region's entry is the index in `visited` at which it ends. */
  readonly ends: Uint16Array
  /** `markReachable` sets this to the lowest square that the keeper can reach, which identifies the keeper's region. */
  keeper = 0
  /** This is the hash of the boxes, kept up to date as they move. */
  hash = 0
  readonly #keys: Int32Array

  constructor(graph: LevelGraph) {
    const { budget, size } = graph
    this.graph = graph
    this.#keys = graph.keys
    this.boxes = budget.array(Uint16Array, graph.goals.length)
    this.blocked = budget.array(Uint8Array, size)
    this.regions = budget.array(Uint16Array, size)
    this.visited = budget.array(Uint16Array, size)
    this.ends = budget.array(Uint16Array, size + REACHED)
    this.blocked[0] = 1
  }

  clear(): void {
    while (this.count > 0) this.blocked[this.boxes[--this.count]!] = 0
    this.hash = 0
  }

  add(square: number): void {
    this.boxes[this.count++] = square
    this.blocked[square] = 1
    this.hash ^= this.#keys[square]!
  }

  /** Removes a box. The last box takes over its index. */
  remove(index: number): void {
    this.hash ^= this.#keys[this.boxes[index]!]!
    this.blocked[this.boxes[index]!] = 0
    this.boxes[index] = this.boxes[--this.count]!
  }

  move(index: number, to: number): void {
    this.hash ^= this.#keys[this.boxes[index]!]! ^ this.#keys[to]!
    this.blocked[this.boxes[index]!] = 0
    this.boxes[index] = to
    this.blocked[to] = 1
  }

  /** Returns the hash of the boxes and the keeper. */
  fullHash(): number {
    return this.hash ^ Math.imul(this.#keys[this.keeper]!, 31)
  }

  indexOf(box: number): number {
    let index = 0
    while (this.boxes[index] !== box) index++
    return index
  }

  set({ boxes, keeper }: GraphPosition): void {
    this.clear()
    for (const square of boxes) this.add(square)
    this.markReachable(keeper)
  }

  markReachable(keeper: number): void {
    this.graph.budget.spend(this.graph.size)
    this.regions.set(this.blocked)
    this.keeper = this.#flood(keeper, REACHED)
  }

  /** Numbers the other regions, after `markReachable`. Returns how many regions there are in all. */
  labelRegions(): number {
    const { regions, ends } = this
    const free = regions.length - 1 - this.count
    let region = REACHED
    for (let square = 1; ends[region]! < free; square++) if (regions[square] === UNSEEN) this.#flood(square, ++region)
    return region - BLOCKED
  }

  /** Returns a keeper's square in each region from which a box can be pulled. `markReachable` must come first. */
  pullingPlaces(): number[] {
    const { next } = this.graph
    const places = new Map<number, number>()
    this.labelRegions()
    for (const box of this.boxes.subarray(0, this.count)) {
      for (let side = 0; side < 4; side++) {
        const place = next[4 * box + side]!
        if (!this.blocked[place] && !this.blocked[next[4 * place + side]!]) places.set(this.regions[place]!, place)
      }
    }
    return [...places.values()]
  }

  #flood(from: number, region: number): number {
    const { regions, visited, ends } = this
    const { next } = this.graph
    let head = ends[region - 1]!
    let tail = head
    let lowest = from
    visited[tail++] = from
    regions[from] = region
    while (head < tail) {
      const square = visited[head++]!
      if (square < lowest) lowest = square
      // This is the solver's hottest loop, and it runs faster with the four sides written out.
      const up = next[4 * square]!
      const right = next[4 * square + 1]!
      const down = next[4 * square + 2]!
      const left = next[4 * square + 3]!
      if (regions[up] === UNSEEN) regions[(visited[tail++] = up)] = region
      if (regions[right] === UNSEEN) regions[(visited[tail++] = right)] = region
      if (regions[down] === UNSEEN) regions[(visited[tail++] = down)] = region
      if (regions[left] === UNSEEN) regions[(visited[tail++] = left)] = region
    }
    ends[region] = tail
    return lowest
  }
}
