import type { BoxMover } from '../core/box-mover'
import { maskOf, reverseOf, targetsOf, type LevelGraph, type Motion } from '../core/level-graph'
import type { MutablePosition } from '../core/mutable-position'
import { UNREACHABLE, type TargetDistances } from '../core/target-distances'

/** The table takes a search for each square, so levels with more squares than this go without it. */
const MAX_SQUARES = 600
/** A square's conflicts are counted in one byte, which more boxes than this could overflow. */
const MAX_BOXES = 127

/** Counts the pairs of boxes in which one stands in the other's only way to the targets. */
export class Hotspots {
  /** The position that was last read has this many such pairs. */
  total = 0
  readonly #size: number
  /** The entry at `size * one + other` says how many of two boxes on those squares are in each other's way. */
  readonly #conflicts: Uint8Array
  /** Each square's entry counts the conflicts that a box there would have. */
  readonly #conflictsAt: Uint8Array
  /** These view the same two arrays four entries at a time, to add rows faster. */
  readonly #conflictWords: Int32Array
  readonly #sumWords: Int32Array

  constructor(graph: LevelGraph, mover: BoxMover, motion: Motion, { distances }: TargetDistances) {
    const size = (this.#size = graph.size <= MAX_SQUARES && graph.goals.length <= MAX_BOXES ? (graph.size + 3) & ~3 : 0)
    this.#conflicts = graph.budget.array(Uint8Array, size * size)
    this.#conflictsAt = graph.budget.array(Uint8Array, size)
    this.#conflictWords = new Int32Array(this.#conflicts.buffer)
    this.#sumWords = new Int32Array(this.#conflictsAt.buffer)
    const targets = targetsOf(graph, motion)
    const blocked = maskOf(graph, [0])
    for (let blocker = 1; blocker < Math.min(size, graph.size); blocker++) {
      const root = targets.find((target) => target !== blocker)
      if (distances[blocker] === UNREACHABLE || distances[blocker] === 0 || root === undefined) continue
      blocked[blocker] = 1
      mover.cuts.analyse(blocked, root)
      mover.findMovesFrom(targets, reverseOf(motion))
      blocked[blocker] = 0
      for (let square = 1; square < graph.size; square++) {
        if (square === blocker || distances[square] === UNREACHABLE || distances[square] === 0 || mover.sidesAt(square))
          continue
        this.#conflicts[size * blocker + square]!++
        this.#conflicts[size * square + blocker]!++
      }
    }
  }

  read({ boxes, count, graph }: MutablePosition): void {
    const size = this.#size
    if (size === 0) return
    const conflictsAt = this.#conflictsAt
    const rows = this.#conflictWords
    const sums = this.#sumWords.fill(0)
    const words = size >> 2
    graph.budget.spend((count * size) >> 5)
    for (let index = 0; index < count; index++) {
      const row = words * boxes[index]!
      for (let word = 0; word < words; word++) sums[word]! += rows[row + word]!
    }
    let twice = 0
    for (let index = 0; index < count; index++) twice += conflictsAt[boxes[index]!]!
    this.total = twice >> 1
  }

  totalWith(from: number, to: number): number {
    if (this.#size === 0) return 0
    return this.total - this.#conflictsAt[from]! + this.#conflictsAt[to]! - this.#conflicts[this.#size * from + to]!
  }
}
