import type { LevelGraph } from '../core/level-graph'
import { BLOCKED, REACHED, type MutablePosition } from '../core/mutable-position'

/**
 * Finds PI-corrals. A corral is floor that the keeper cannot reach, with the boxes round it. If it holds unfinished
 * work, and every first push of its boxes goes inward and can be made now, then one of those pushes may as well be
 * next.
 */
export class Corrals {
  /** `choose` lists here the squares of the boxes that are worth pushing. */
  readonly chosen: Uint16Array
  readonly #graph: LevelGraph
  readonly #members: Uint16Array
  #count = 0
  /** The squares of the current corral, including its boxes, hold the current stamp. */
  readonly #inside: Int32Array
  #stamp = 0
  #unfinished = false

  constructor(graph: LevelGraph) {
    this.#graph = graph
    this.chosen = graph.budget.array(Uint16Array, graph.goals.length)
    this.#members = graph.budget.array(Uint16Array, graph.goals.length)
    this.#inside = graph.budget.array(Int32Array, graph.size)
  }

  /**
   * Chooses the boxes of the PI-corral with the fewest pushes, or else all boxes, and returns how many. The position's
   * regions must have been labelled.
   */
  choose(position: MutablePosition, regionCount: number, live: Uint8Array): number {
    let fewest = Infinity
    let best = position.boxes
    let count = position.count
    for (let region = REACHED + 1; region < REACHED + regionCount && fewest > 0; region++) {
      const pushes = this.#inwardPushes(position, region, live)
      this.#graph.budget.spend(4 * this.#count)
      if (pushes >= fewest) continue
      fewest = pushes
      best = this.chosen
      count = this.#count
      for (let index = 0; index < count; index++) best[index] = this.#members[index]!
    }
    if (best !== this.chosen) this.chosen.set(best)
    return count
  }

  /** Counts a corral's inward pushes. Returns Infinity unless the region is, or can be grown into, a PI-corral. */
  #inwardPushes(position: MutablePosition, region: number, live: Uint8Array): number {
    const { next } = this.#graph
    const { regions } = position
    const inside = this.#inside
    const stamp = ++this.#stamp
    let pushes = 0
    this.#count = 0
    this.#unfinished = false
    this.#addRegion(position, region)
    for (let index = 0; index < this.#count; index++) {
      const box = this.#members[index]!
      for (let side = 0; side < 4; side++) {
        const from = next[4 * box + side]!
        const to = next[4 * box + (side ^ 2)]!
        if (from === 0 || !live[4 * to + side] || inside[from] === stamp) continue
        if (regions[to] === BLOCKED && inside[to] === stamp) continue
        // Whatever stops this push for now must be part of the corral, so that it stays stopped.
        if (regions[from] !== REACHED) this.#add(position, from)
        else if (regions[to] === REACHED) return Infinity
        else {
          if (inside[to] !== stamp) this.#add(position, to)
          if (regions[to] !== BLOCKED) pushes++
        }
      }
    }
    return this.#unfinished ? pushes : Infinity
  }

  #add(position: MutablePosition, square: number): void {
    if (position.blocked[square]) this.#addBox(square)
    else this.#addRegion(position, position.regions[square]!)
  }

  #addBox(square: number): void {
    this.#inside[square] = this.#stamp
    this.#members[this.#count++] = square
    if (!this.#graph.isGoal[square]) this.#unfinished = true
  }

  #addRegion({ visited, ends, blocked, count }: MutablePosition, region: number): void {
    const { next, goals, isGoal, budget } = this.#graph
    // Once boxes have been taken off the board, an empty goal may be one that they had filled.
    const isComplete = count === goals.length
    budget.spend(ends[region]! - ends[region - 1]!)
    for (let index = ends[region - 1]!; index < ends[region]!; index++) {
      const square = visited[index]!
      this.#inside[square] = this.#stamp
      if (isComplete && isGoal[square]) this.#unfinished = true
      for (let link = 4 * square; link < 4 * square + 4; link++) {
        const other = next[link]!
        if (other !== 0 && blocked[other] && this.#inside[other] !== this.#stamp) this.#addBox(other)
      }
    }
  }
}
