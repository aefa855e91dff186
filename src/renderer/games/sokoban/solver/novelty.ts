import { REACHED, type MutablePosition } from './mutable-position'

/** Remembers where the keeper has been able to stand, at each level of progress. */
export class Novelty {
  readonly #seen = new Map<number, Uint8Array>()

  /**
   * Returns whether the keeper reaches a square that is new at this level of progress. The position must have had
   * `markReachable` called.
   */
  reachesNewSquare({ visited, ends, graph }: MutablePosition, level: number): boolean {
    let seen = this.#seen.get(level)
    if (!seen) this.#seen.set(level, (seen = graph.budget.array(Uint8Array, graph.size)))
    let all = 1
    for (let index = 0; index < ends[REACHED]!; index++) {
      all &= seen[visited[index]!]!
      seen[visited[index]!] = 1
    }
    return all === 0
  }
}
