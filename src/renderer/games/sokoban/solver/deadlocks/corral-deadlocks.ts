import type { LevelGraph } from '../core/level-graph'
import { MutablePosition, REACHED, UNSEEN } from '../core/mutable-position'
import { NONE, PositionTable } from '../core/position-table'
import type { TargetDistances } from '../core/target-distances'
import { Corrals } from './corrals'
import { Freeze } from './freeze'
import { Subsearches } from './subsearches'

/**
 * A first subsearch may visit `FIRST_LIMIT` positions, and a later one `LIMIT_PER_QUERY` for each query about the
 * corral.
 */
const [FIRST_LIMIT, LIMIT_PER_QUERY] = [40, 4]
/** Boxes beyond a corral's fence are added until there are this many. A fence of over twice as many is not tried. */
const ENOUGH_BOXES = 6
/** A neighbouring region up to this size is treated as part of the corral. */
const POCKET_SQUARES = 6

/**
 * Proves that a corral can never be opened, by a small search with the other boxes taken off the board. Taking a box
 * off never makes a level harder, so the proof holds for the whole position. Verdicts are kept.
 */
export class CorralDeadlocks {
  readonly #graph: LevelGraph
  readonly #live: Uint8Array
  readonly #position: MutablePosition
  readonly #child: MutablePosition
  readonly #freeze: Freeze
  readonly #corrals: Corrals
  readonly #subsearches: Subsearches
  /** Each alias is a known position with the keeper on some other square of the same region. */
  readonly #aliases: PositionTable
  #roots = new Int32Array(0)

  constructor(graph: LevelGraph, { live, distances }: TargetDistances) {
    this.#graph = graph
    this.#live = live
    this.#position = new MutablePosition(graph)
    this.#child = new MutablePosition(graph)
    this.#freeze = new Freeze(graph, distances)
    this.#corrals = new Corrals(graph)
    this.#aliases = new PositionTable(graph)
    this.#subsearches = new Subsearches(graph, (node) => this.#expand(node))
  }

  /** Returns whether any corral can never be opened. The position's regions must have been labelled. */
  isDeadlocked(position: MutablePosition, regionCount: number): boolean {
    for (let region = REACHED + 1; region < REACHED + regionCount; region++)
      if (this.#isolate(position, region) && this.#isCorralDead(position)) return true
    return false
  }

  /** Looks the isolated boxes up with the keeper beside one of them, which usually saves a pass over the floor. */
  #isCorralDead({ regions, keeper }: MutablePosition): boolean {
    const child = this.#child
    const { next, budget } = this.#graph
    child.keeper = keeper
    for (let link = 4 * child.count - 1; link >= 0; link--) {
      const square = next[4 * child.boxes[link >> 2]! + (link & 3)]!
      if (regions[square] !== REACHED) continue
      child.keeper = square
      break
    }
    budget.spend(8 * child.count)
    let alias = this.#aliases.find(child)
    if (alias === NONE) {
      alias = this.#aliases.add(child, NONE)
      child.markReachable(keeper)
      this.#roots = budget.ensureLength(this.#roots, alias + 1)
      this.#roots[alias] = this.#isSettled() ? NONE : this.#subsearches.numberOf(child)
    }
    return this.#roots[alias] !== NONE && this.#isDead(this.#roots[alias]!)
  }

  /**
   * Copies the boxes round a region, and then the nearest that touch them. Returns whether they are worth a subsearch.
   */
  #isolate(position: MutablePosition, region: number): boolean {
    const { regions, ends } = position
    const child = this.#child
    child.clear()
    this.#copyFence(position, region)
    if (child.count > 2 * ENOUGH_BOXES) return false
    for (let index = 0; index < child.count && child.count < ENOUGH_BOXES; index++) {
      const box = child.boxes[index]!
      this.#copyBoxesBeside(position, box)
      for (let link = 4 * box; link < 4 * box + 4; link++) {
        const other = regions[this.#graph.next[link]!]!
        if (other > REACHED && other !== region && ends[other]! - ends[other - 1]! <= POCKET_SQUARES)
          this.#copyFence(position, other)
      }
    }
    return true
  }

  #copyFence(position: MutablePosition, region: number): void {
    for (let index = position.ends[region - 1]!; index < position.ends[region]!; index++)
      this.#copyBoxesBeside(position, position.visited[index]!)
  }

  #copyBoxesBeside({ blocked }: MutablePosition, square: number): void {
    for (let link = 4 * square; link < 4 * square + 4; link++) {
      const other = this.#graph.next[link]!
      if (blocked[other] && !this.#child.blocked[other]) this.#child.add(other)
    }
  }

  #isDead(root: number): boolean {
    // A corral that keeps coming up is worth a longer subsearch, each time that its count doubles.
    const queries = this.#subsearches.countQuery(root)
    if (queries === 1) return this.#subsearches.isDead(root, FIRST_LIMIT)
    const limit = queries * LIMIT_PER_QUERY
    const isPowerOfTwo = (queries & (queries - 1)) === 0
    return this.#subsearches.isDead(root, isPowerOfTwo && limit >= 2 * FIRST_LIMIT ? limit : 0)
  }

  /** Queues a node's children. Returns false if a push opens the corral or leaves all its boxes on goals. */
  #expand(node: number): boolean {
    const { next } = this.#graph
    const position = this.#position
    const child = this.#child
    position.markReachable(this.#subsearches.known.load(node, position))
    const count = this.#corrals.choose(position, position.labelRegions(), this.#live)
    for (let index = 0; index < count; index++) {
      const box = this.#corrals.chosen[index]!
      for (let side = 0; side < 4; side++) {
        const to = next[4 * box + (side ^ 2)]!
        if (position.regions[next[4 * box + side]!] !== REACHED || position.blocked[to] || !this.#live[4 * to + side])
          continue
        this.#subsearches.known.load(node, child)
        child.move(child.indexOf(box), to)
        if (this.#freeze.isDeadlocked(child)) continue
        child.markReachable(box)
        if (this.#dropFreeBoxes()) child.markReachable(box)
        if (this.#isSettled() || !this.#subsearches.visit(child, node)) return false
      }
    }
    return true
  }

  /** Takes off the boxes that neither fence a corral nor touch another box. */
  #dropFreeBoxes(): boolean {
    const child = this.#child
    const before = child.count
    for (let index = before - 1; index >= 0; index--) {
      const first = 4 * child.boxes[index]!
      let isFree = true
      for (let link = first; link < first + 4; link++) {
        const other = this.#graph.next[link]!
        if (other !== 0 && child.regions[other] !== REACHED) isFree = false
      }
      if (isFree) child.remove(index)
    }
    return child.count < before
  }

  #isSettled(): boolean {
    const { boxes, count, regions } = this.#child
    if (!regions.includes(UNSEEN)) return true
    for (let index = 0; index < count; index++) if (!this.#graph.isGoal[boxes[index]!]) return false
    return true
  }
}
