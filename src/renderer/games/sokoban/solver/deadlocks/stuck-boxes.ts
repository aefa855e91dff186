import type { LevelGraph, Motion } from '../core/level-graph'
import { BLOCKED, MutablePosition, REACHED } from '../core/mutable-position'

/**
 * Finds the boxes that can never move again. Any box that the keeper could move is taken off the board, which may let
 * the keeper at others, and those that are left are stuck.
 */
export class StuckBoxes {
  /** This holds just the stuck boxes, after `find`. */
  readonly stuck: MutablePosition
  readonly #isPushing: boolean
  readonly #live: Uint8Array
  /** Each region's entry is 1 once the keeper can get in. `BLOCKED` stands for the squares of boxes taken off. */
  readonly #isOpen: Uint8Array

  constructor(graph: LevelGraph, motion: Motion, live: Uint8Array) {
    this.stuck = new MutablePosition(graph)
    this.#isPushing = motion === 'push'
    this.#live = live
    this.#isOpen = graph.budget.array(Uint8Array, graph.size + REACHED)
  }

  /** The position's regions must have been labelled. */
  find(position: MutablePosition, regionCount: number): void {
    const { stuck } = this
    const { regions, boxes, graph } = position
    const isOpen = this.#isOpen
    for (let region = BLOCKED; region < REACHED + regionCount; region++) isOpen[region] = region <= REACHED ? 1 : 0
    stuck.clear()
    for (let index = 0; index < position.count; index++) stuck.add(boxes[index]!)
    for (let before = -1; before !== stuck.count;) {
      before = stuck.count
      graph.budget.spend(2 * before)
      for (let index = before - 1; index >= 0; index--) {
        const box = stuck.boxes[index]!
        if (!this.#canMove(box, regions)) continue
        stuck.remove(index)
        for (let link = 4 * box; link < 4 * box + 4; link++) isOpen[regions[graph.next[link]!]!] = 1
      }
    }
  }

  #canMove(box: number, regions: Uint16Array): boolean {
    const { blocked, graph } = this.stuck
    const { next } = graph
    for (let side = 0; side < 4; side++) {
      const keeper = next[4 * box + side]!
      if (blocked[keeper] || !this.#isOpen[regions[keeper]!]) continue
      const ahead = this.#isPushing ? next[4 * box + (side ^ 2)]! : next[4 * keeper + side]!
      if (!blocked[ahead] && this.#live[4 * (this.#isPushing ? ahead : keeper) + side]) return true
    }
    return false
  }
}
