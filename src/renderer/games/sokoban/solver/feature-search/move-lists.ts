import type { Budget } from '../budget'
import { ADVISOR_COUNT, ALL_ADVISORS, SCORE_RANGE } from './advisors'
import { Shortlist } from './shortlist'

const MAX_CHUNK_LENGTH = 2 ** 16
/** Most nodes try only a move or two, so a long list is cut down to its best moves and each advisor's best. */
const LONG_LIST = 14
const BEST_MOVES = 8
const BEST_OF_ADVISOR = 3
/** While a list is being cut, this bit of a move's advice marks it as kept. */
const KEPT = 128
/** This stands in a list for the moves that were cut, which must be listed again when its turn comes. */
export const MORE_MOVES = -1
/** A node's untried moves lie from `FIRST` to `END` of a chunk. `ADVISORS` are those that may still recommend one. */
const CHUNK = 0
const FIRST = 1
const END = 2
const ADVISORS = 3
const FIELDS = 4

/** Moves take most of a search's memory, so they are kept in chunks, which never need a copy to grow. */
interface Chunk {
  readonly moves: Int32Array
  /** A priority is the score, plus `SCORE_RANGE` times what the move weighs if no advisor recommends it. */
  readonly priorities: Float64Array
  readonly advice: Uint8Array
}

/** Stores the untried moves of each node of a feature-space search. */
export class MoveLists {
  /** These are the advisors that recommended the move last taken, and that move's weight. */
  advice = 0
  weight = 0
  readonly #budget: Budget
  readonly #chunks: Chunk[] = []
  readonly #best = new Shortlist(BEST_MOVES)
  readonly #advised = Array.from({ length: ADVISOR_COUNT }, () => new Shortlist(BEST_OF_ADVISOR))
  #chunk: Chunk
  #nodes = new Int32Array(0)
  #first = 0
  #end = 0

  constructor(budget: Budget) {
    this.#budget = budget
    this.#chunk = this.#newChunk(256)
  }

  add(move: number, score: number, advice: number, weight: number): void {
    if (this.#end === this.#chunk.moves.length) this.#carryOver()
    this.#put(move, score + SCORE_RANGE * weight, advice)
  }

  /** Cuts down the moves that have been added since the last `close`, if they are many. */
  shorten(): void {
    if (this.#end - this.#first <= LONG_LIST) return
    const { moves, priorities, advice } = this.#chunk
    const [first, end] = [this.#first, this.#end]
    for (let each = first; each < end; each++) {
      const priority = priorities[each]!
      this.#best.offer(each, priority)
      for (let left = advice[each]!; left !== 0; left &= left - 1)
        this.#advised[31 - Math.clz32(left & -left)]!.offer(each, scoreIn(priority))
    }
    keep(this.#best, advice)
    for (const shortlist of this.#advised) keep(shortlist, advice)
    let bestCut = Infinity
    this.#end = first
    for (let each = first; each < end; each++) {
      if (advice[each]! & KEPT) this.#put(moves[each]!, priorities[each]!, advice[each]! ^ KEPT)
      else if (priorities[each]! < bestCut) bestCut = priorities[each]!
    }
    // Listing the moves again is costly, so it weighs one more than the best of them.
    if (bestCut < Infinity) this.#put(MORE_MOVES, bestCut + SCORE_RANGE, 0)
  }

  /** Gives the node the moves that have been added since the last call. */
  close(node: number, advisors = ALL_ADVISORS): void {
    const nodes = (this.#nodes = this.#budget.ensureLength(this.#nodes, FIELDS * (node + 1)))
    nodes[FIELDS * node + CHUNK] = this.#chunks.length - 1
    nodes[FIELDS * node + FIRST] = this.#first
    nodes[FIELDS * node + END] = this.#first = this.#end
    nodes[FIELDS * node + ADVISORS] = advisors
  }

  /** Puts the node's best move where `take` finds it, and returns its priority: Infinity if none is left. */
  prepare(node: number): number {
    const record = FIELDS * node
    const { moves, priorities, advice } = this.#chunks[this.#nodes[record + CHUNK]!]!
    const first = this.#nodes[record + FIRST]!
    const last = this.#nodes[record + END]! - 1
    const advisors = this.#nodes[record + ADVISORS]!
    let best = first
    let lowest = Infinity
    for (let each = first; each <= last; each++) {
      let priority = priorities[each]!
      if (advice[each]! & advisors) priority = scoreIn(priority)
      if (priority >= lowest) continue
      best = each
      lowest = priority
    }
    if (best >= last) return lowest
    this.#budget.spend((last - first) >> 2)
    swap(moves, best, last)
    swap(priorities, best, last)
    swap(advice, best, last)
    return lowest
  }

  take(node: number): number {
    const record = FIELDS * node
    const { moves, priorities, advice } = this.#chunks[this.#nodes[record + CHUNK]!]!
    const last = --this.#nodes[record + END]!
    this.advice = advice[last]! & this.#nodes[record + ADVISORS]!
    this.weight = this.advice ? 0 : Math.floor(priorities[last]! / SCORE_RANGE)
    return moves[last]!
  }

  /** Stops the advisors that recommended the move last taken from recommending another at this node. */
  retireAdvisors(node: number): void {
    this.#nodes[FIELDS * node + ADVISORS]! &= ~this.advice
  }

  #put(move: number, priority: number, advice: number): void {
    this.#chunk.moves[this.#end] = move
    this.#chunk.priorities[this.#end] = priority
    this.#chunk.advice[this.#end++] = advice
  }

  /** Moves the unfinished list to a new chunk. */
  #carryOver(): void {
    const { moves, priorities, advice } = this.#chunk
    const count = this.#end - this.#first
    this.#chunk = this.#newChunk(Math.max(2 * count, Math.min(2 * moves.length, MAX_CHUNK_LENGTH)))
    this.#chunk.moves.set(moves.subarray(this.#first))
    this.#chunk.priorities.set(priorities.subarray(this.#first))
    this.#chunk.advice.set(advice.subarray(this.#first))
    this.#first = 0
    this.#end = count
  }

  #newChunk(length: number): Chunk {
    const chunk = {
      moves: this.#budget.array(Int32Array, length),
      priorities: this.#budget.array(Float64Array, length),
      advice: this.#budget.array(Uint8Array, length),
    }
    this.#chunks.push(chunk)
    return chunk
  }
}

const scoreIn = (priority: number): number => priority - SCORE_RANGE * Math.floor(priority / SCORE_RANGE)

/** Marks a shortlist's moves as kept, and empties it. */
function keep(shortlist: Shortlist, advice: Uint8Array): void {
  while (shortlist.count > 0) advice[shortlist.items[--shortlist.count]!]! |= KEPT
}

function swap(array: Int32Array | Float64Array | Uint8Array, one: number, other: number): void {
  const held = array[one]!
  array[one] = array[other]!
  array[other] = held
}
