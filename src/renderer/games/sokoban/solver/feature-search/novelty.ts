import { REACHED, type MutablePosition } from '../core/mutable-position'

const KEEPER = 1
const BOX = 2

/** Remembers where the keeper has been able to stand and where boxes have stood, at each level of progress. */
export class Novelty {
  readonly #seen = new Map<number, Uint8Array>()
  readonly #countsBoxes: boolean

  constructor(countsBoxes: boolean) {
    this.#countsBoxes = countsBoxes
  }

  /** Returns whether anything is new at this level of progress. The position must have had `markReachable` called. */
  isNew({ visited, ends, boxes, count, graph }: MutablePosition, level: number): boolean {
    let seen = this.#seen.get(level)
    if (!seen) this.#seen.set(level, (seen = graph.budget.array(Uint8Array, graph.size)))
    const isNew = mark(seen, visited, ends[REACHED]!, KEEPER)
    return (this.#countsBoxes && mark(seen, boxes, count, BOX)) || isNew
  }
}

/** Sets a bit for each of the first squares of a list, and returns whether any lacked it. */
function mark(seen: Uint8Array, squares: Uint16Array, count: number, bit: number): boolean {
  let all = bit
  for (let index = 0; index < count; index++) {
    all &= seen[squares[index]!]!
    seen[squares[index]!]! |= bit
  }
  return all === 0
}
