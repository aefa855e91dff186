import { Cuts } from './cuts'
import { REACHED, type Floor } from './floor'
import type { Maze, Motion } from './maze'

/**
 * Finds everywhere that one box can be taken while the others stand still, by fewest pushes or pulls. A stance is
 * `4 * the box's square + the side that the keeper is on`, so `maze.next[stance]` is the keeper's square.
 */
export class Hauler {
  readonly cuts: Cuts
  /** The stances found, nearest first, and one for each region that the keeper can end in. */
  readonly stances: Int32Array
  /** For each of them, the index of the one before, and how many pushes or pulls lead to it. */
  readonly previous: Int32Array
  readonly distances: Int32Array
  count = 0
  readonly #maze: Maze
  /** For each square, a bit for each side that has been dealt with. */
  readonly #seen: Uint8Array
  /** For each stance found, a bit for each side that the keeper can walk to. */
  readonly #sides: Uint8Array

  constructor(maze: Maze) {
    const { budget, size } = maze
    this.#maze = maze
    this.cuts = new Cuts(maze)
    this.stances = budget.array(Int32Array, 4 * size)
    this.previous = budget.array(Int32Array, 4 * size)
    this.distances = budget.array(Int32Array, 4 * size)
    this.#sides = budget.array(Uint8Array, 4 * size)
    this.#seen = budget.array(Uint8Array, size)
  }

  /** Hauls a box of a floor that has been walked, through the stances that `allowed` marks. The first found is its own. */
  haul(floor: Floor, box: number, motion: Motion, allowed?: Uint8Array): void {
    const { next } = this.#maze
    this.count = 0
    for (let stance = 4 * box; stance < 4 * box + 4; stance++) {
      if (floor.regions[next[stance]!] !== REACHED) continue
      const after = this.advance(stance, motion)
      if (floor.blocked[after >> 2] || (motion === 'pull' && floor.blocked[next[after]!])) continue
      if (allowed && !allowed[after]) continue
      this.cuts.survey(floor.blocked, box)
      this.#seen.fill(0)
      this.#find(stance, -1, 0)
      this.#spread(motion, allowed)
      return
    }
  }

  /** Hauls a box from any of these squares, with the keeper on any side, over the floor that `cuts` has surveyed. */
  haulFrom(squares: readonly number[], motion: Motion): void {
    const { next } = this.#maze
    this.count = 0
    this.#seen.fill(0)
    for (const square of squares) {
      if (!this.cuts.covers(square)) continue
      for (let stance = 4 * square; stance < 4 * square + 4; stance++)
        if (this.cuts.covers(next[stance]!)) this.#find(stance, -1, 0)
    }
    this.#spread(motion, undefined)
  }

  /** A bit for each side of the square on which the last haul could leave the keeper. */
  sidesAt(square: number): number {
    return this.#seen[square]!
  }

  /** The stance after one push or pull, whether or not there is room for it. */
  advance(stance: number, motion: Motion): number {
    return 4 * this.#maze.next[motion === 'push' ? stance ^ 2 : stance]! + (stance & 3)
  }

  #spread(motion: Motion, allowed: Uint8Array | undefined): void {
    const { next, budget } = this.#maze
    const { cuts, stances, distances } = this
    const flip = motion === 'push' ? 2 : 0
    for (let index = 0; index < this.count; index++) {
      const square = stances[index]! >> 2
      const sides = this.#sides[index]!
      for (let side = 0; side < 4; side++) {
        if (!(sides & (1 << side))) continue
        const to = next[4 * square + (side ^ flip)]!
        const after = 4 * to + side
        if (this.#seen[to]! & (1 << side) || !cuts.covers(to) || !cuts.covers(next[after]!)) continue
        if (!allowed || allowed[after]) this.#find(after, index, distances[index]! + 1)
      }
    }
    budget.spend(4 * this.count)
  }

  #find(stance: number, previous: number, distance: number): void {
    const { next } = this.#maze
    const square = stance >> 2
    if (this.#seen[square]! & (1 << (stance & 3))) return
    let sides = 0
    const block = this.cuts.blockOf(square, next[stance]!)
    for (let side = 0; side < 4; side++)
      if (this.cuts.blockOf(square, next[4 * square + side]!) === block) sides |= 1 << side
    this.#seen[square]! |= sides
    this.#sides[this.count] = sides
    this.previous[this.count] = previous
    this.distances[this.count] = distance
    this.stances[this.count++] = stance
  }
}
