import type { LevelGraph } from '../core/level-graph'
import { REACHED, type MutablePosition } from '../core/mutable-position'

/** Each square leads this many patterns at most, since all of them are checked whenever it holds a box. */
const MAX_PER_SQUARE = 200

interface Pattern {
  readonly boxes: Uint16Array
  /** A square's entry is `REACHED` if the pattern holds with the keeper there. */
  readonly regions: Uint16Array
}

/** Holds groups of boxes that are deadlocked whatever other boxes there are. */
export class DeadPatterns {
  readonly #graph: LevelGraph
  /** Each pattern is filed under the one of its squares that had the fewest. */
  readonly #bySquare: (Pattern[] | undefined)[]

  constructor(graph: LevelGraph) {
    this.#graph = graph
    this.#bySquare = Array.from({ length: graph.size })
  }

  /** The position must have had `markReachable` called. */
  add({ boxes, count, regions }: MutablePosition): void {
    const own = boxes.slice(0, count)
    const lengthAt = (square: number): number => this.#bySquare[square]?.length ?? 0
    const lead = own.reduce((one, other) => (lengthAt(other) < lengthAt(one) ? other : one))
    if (lengthAt(lead) >= MAX_PER_SQUARE) return
    this.#graph.budget.chargeBytes(400 + regions.byteLength)
    ;(this.#bySquare[lead] ??= []).push({ boxes: own, regions: regions.slice() })
  }

  matches({ boxes, count, blocked }: MutablePosition, keeper: number): boolean {
    for (let index = 0; index < count; index++) {
      const patterns = this.#bySquare[boxes[index]!]
      if (!patterns) continue
      this.#graph.budget.spend(patterns.length)
      for (const pattern of patterns) {
        let left = pattern.boxes.length
        while (left > 0 && blocked[pattern.boxes[left - 1]!]) left--
        if (left === 0 && pattern.regions[keeper] === REACHED) return true
      }
    }
    return false
  }
}
