import { Heap } from '../core/heap'
import { maskOf, type LevelGraph } from '../core/level-graph'
import { NONE } from '../core/position-table'
import { UNREACHABLE } from '../core/target-distances'
import { Connection } from './connection'

/** The distances to the loose boxes are measured again once the searches have cost this many passes over the floor. */
const PASSES_BETWEEN_MEASURES = 6

/** Brings boxes to goals one at a time, at a cost that depends on the length of the way and not on the board's size. */
export class BoxFetcher {
  /** This lists the box side of each push made so far. */
  readonly pushes: number[] = []
  /** Each square's entry is how far it was from a loose box when that was last measured. */
  readonly distances: Uint16Array
  readonly #graph: LevelGraph
  readonly #connection: Connection
  readonly #blocked: Uint8Array
  /** A box is loose until it has been brought to a goal, or its own goal's turn has come. */
  readonly #isLoose: Uint8Array
  readonly #open: Heap
  /** Each box side holds the number of the last search to reach it, the box side that follows it, and its depth. */
  readonly #stamps: Int32Array
  readonly #following: Int32Array
  readonly #depths: Int32Array
  #stamp = 0
  #keeper: number
  #nextMeasure = 0
  /** While nothing moves, the box sides that a failed search has visited need no second visit from one like it. */
  #failed: 'forced' | 'careful' | undefined
  readonly #partners: ReadonlyMap<number, number>

  /** `partners` pairs some goals with boxes, both ways round. Only a forced try parts such a pair. */
  constructor(graph: LevelGraph, partners: ReadonlyMap<number, number>) {
    const { budget, size, start } = graph
    this.#graph = graph
    this.#partners = partners
    this.#connection = new Connection(graph)
    this.#blocked = maskOf(graph, [0, ...start.boxes])
    this.#isLoose = maskOf(graph, start.boxes)
    this.#keeper = start.keeper
    this.#open = new Heap(budget)
    this.#stamps = budget.array(Int32Array, 4 * size)
    this.#following = budget.array(Int32Array, 4 * size)
    this.#depths = budget.array(Int32Array, 4 * size)
    this.distances = budget.array(Uint16Array, size)
    this.#measure()
  }

  /**
   * Returns whether the goal could be filled. Only a forced try takes a box off another goal, or ends with the keeper
   * shut in the smaller part of the floor.
   */
  fill(goal: number, isForced: boolean): boolean {
    const { next, budget, isGoal } = this.#graph
    const blocked = this.#blocked
    if (blocked[goal]) {
      this.#isLoose[goal] = 0
      return true
    }
    if (budget.work > this.#nextMeasure) this.#measure()
    const partner = this.#partners.get(goal)
    const kind = isForced ? 'forced' : 'careful'
    if (this.#failed !== kind || partner) this.#stamp++
    this.#failed = undefined
    this.#open.clear()
    for (let last = 4 * goal; last < 4 * goal + 4; last++) if (isForced || !this.#shutsIn(last)) this.#queue(last, NONE)
    // The search pulls a box away from the goal, until it comes to a square where one stands.
    while (this.#open.size > 0) {
      const boxSide = this.#open.pop()
      const before = 4 * next[boxSide]! + (boxSide & 3)
      const origin = before >> 2
      budget.spend(8)
      const isSuitable = (): boolean => (partner ? origin === partner : !isGoal[origin] && !this.#partners.has(origin))
      if (!blocked[origin]) {
        this.#queue(before, boxSide)
        this.#turn(boxSide)
      } else if ((isForced || isSuitable()) && this.#canReach(next[before]!)) {
        this.#following[before] = boxSide
        this.#push(before)
        return true
      }
    }
    if (!partner) this.#failed = kind
    return false
  }

  /** Returns the boxes that are still where they started, and not on goals. */
  leftOver(): number[] {
    return this.#graph.start.boxes.filter((box) => this.#isLoose[box] && !this.#graph.isGoal[box])
  }

  #canReach(square: number): boolean {
    return !this.#blocked[square] && this.#connection.between(this.#blocked, this.#keeper, square) === 'joined'
  }

  #shutsIn(boxSide: number): boolean {
    const { next } = this.#graph
    const blocked = this.#blocked
    const [square, keeper] = [boxSide >> 2, next[boxSide]!]
    if (keeper === 0) return true
    blocked[square] = 1
    const isShut = next
      .subarray(4 * square, 4 * square + 4)
      .some((other) => !blocked[other] && this.#connection.between(blocked, other, keeper) === 'second-enclosed')
    blocked[square] = 0
    return isShut
  }

  /** Queues the other sides from which the keeper can walk round to this one. */
  #turn(boxSide: number): void {
    const { next } = this.#graph
    const blocked = this.#blocked
    const square = boxSide >> 2
    // In a corridor the way round is long, if there is one, and it only leads back.
    if (next[boxSide ^ 1] === 0 && next[boxSide ^ 3] === 0) return
    blocked[square] = 1
    for (let other = 4 * square; other < 4 * square + 4; other++)
      if (this.#isNew(other) && this.#connection.between(blocked, next[other]!, next[boxSide]!) === 'joined')
        this.#queue(other, boxSide)
    blocked[square] = 0
  }

  /** The keeper may stand where a loose box is now, if that is the box that has just been pushed. */
  #isNew(boxSide: number): boolean {
    const keeper = this.#graph.next[boxSide]!
    return this.#stamps[boxSide] !== this.#stamp && (!this.#blocked[keeper] || this.#isLoose[keeper] === 1)
  }

  #queue(boxSide: number, following: number): void {
    if (!this.#isNew(boxSide)) return
    const depth = following === NONE ? 0 : this.#depths[following]! + 1
    this.#stamps[boxSide] = this.#stamp
    this.#following[boxSide] = following
    this.#depths[boxSide] = depth
    this.#open.push(boxSide, depth + 3 * this.distances[this.#graph.next[boxSide]!]!)
  }

  #push(first: number): void {
    const before = this.pushes.length
    let boxSide = first
    for (let following; (following = this.#following[boxSide]!) !== NONE; boxSide = following)
      if (following >> 2 !== boxSide >> 2) this.pushes.push(boxSide)
    this.#graph.budget.chargeBytes(8 * (this.pushes.length - before))
    this.#blocked[first >> 2] = this.#isLoose[first >> 2] = 0
    this.#blocked[boxSide >> 2] = 1
    this.#keeper = this.#graph.next[boxSide]!
  }

  #measure(): void {
    const { next, size, budget } = this.#graph
    const distances = this.distances.fill(UNREACHABLE)
    const queue = this.leftOver()
    for (const box of queue) distances[box] = 0
    for (const square of queue) {
      for (let link = 4 * square; link < 4 * square + 4; link++) {
        const other = next[link]!
        if (this.#blocked[other] || distances[other] !== UNREACHABLE) continue
        distances[other] = distances[square]! + 1
        queue.push(other)
      }
    }
    budget.spend(size)
    this.#nextMeasure = budget.work + PASSES_BETWEEN_MEASURES * size
  }
}
