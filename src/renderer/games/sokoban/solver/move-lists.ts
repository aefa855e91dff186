import { ALL_ADVISORS, SCORE_RANGE } from './advisors'
import type { Budget } from './budget'

const MAX_CHUNK_LENGTH = 2 ** 16
/** A node's untried moves lie from `FIRST` to `END` of a chunk. `ADVISORS` are those that may still recommend one. */
const [CHUNK, FIRST, END, ADVISORS, FIELDS] = [0, 1, 2, 3, 4]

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
    this.#chunk.moves[this.#end] = move
    this.#chunk.priorities[this.#end] = score + SCORE_RANGE * weight
    this.#chunk.advice[this.#end++] = advice
  }

  /** Gives the node the moves that have been added since the last call. */
  close(node: number): void {
    const nodes = (this.#nodes = this.#budget.ensureLength(this.#nodes, FIELDS * (node + 1)))
    nodes[FIELDS * node + CHUNK] = this.#chunks.length - 1
    nodes[FIELDS * node + FIRST] = this.#first
    nodes[FIELDS * node + END] = this.#first = this.#end
    nodes[FIELDS * node + ADVISORS] = ALL_ADVISORS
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
      if (advice[each]! & advisors) priority -= SCORE_RANGE * Math.floor(priority / SCORE_RANGE)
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

function swap(array: Int32Array | Float64Array | Uint8Array, one: number, other: number): void {
  const held = array[one]!
  array[one] = array[other]!
  array[other] = held
}
