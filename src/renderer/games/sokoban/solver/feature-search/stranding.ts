import type { BoxMover } from '../core/box-mover'
import { maskOf, reverseOf, type Motion } from '../core/level-graph'
import type { MutablePosition } from '../core/mutable-position'
import type { SearchContext } from '../search/search'

/** Counts the loose boxes and empty targets that cannot be brought together unless a box comes off a target. */
export class Stranding {
  readonly #mover: BoxMover
  readonly #motion: Motion
  readonly #targets: readonly number[]
  readonly #isTarget: Uint8Array
  readonly #walls: Uint8Array

  constructor({ graph, mover, motion }: SearchContext, targets: readonly number[]) {
    this.#mover = mover
    this.#motion = motion
    this.#targets = targets
    this.#isTarget = maskOf(graph, this.#targets)
    this.#walls = maskOf(graph, [0])
  }

  count({ boxes, count, blocked, keeper }: MutablePosition): number {
    const loose: number[] = []
    const empty: number[] = []
    for (const target of this.#targets) {
      this.#walls[target] = blocked[target]!
      if (!blocked[target]) empty.push(target)
    }
    for (let index = 0; index < count; index++) if (!this.#isTarget[boxes[index]!]) loose.push(boxes[index]!)
    this.#mover.cuts.analyse(this.#walls, keeper)
    return this.#unreached(loose, empty, this.#motion) + this.#unreached(empty, loose, reverseOf(this.#motion))
  }

  #unreached(from: readonly number[], to: readonly number[], motion: Motion): number {
    this.#mover.findMovesFrom(from, motion)
    let count = 0
    for (const square of to) if (this.#mover.sidesAt(square) === 0) count++
    return count
  }
}
