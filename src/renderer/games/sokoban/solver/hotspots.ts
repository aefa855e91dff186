import type { Floor } from './floor'
import type { Hauler } from './hauler'
import { marksOf, reverseOf, targetsOf, type Maze, type Motion } from './maze'
import { FAR, type Terrain } from './terrain'

/** The table takes a haul for each square, so larger floors go without. */
const MOST_SQUARES = 600

/** Counts the pairs of boxes in which one stands in the other's only way to the targets. */
export class Hotspots {
  /** The pairs in the position that was last read. */
  total = 0
  readonly #size: number
  /** At `size * one + other`, how many of two boxes on those squares are in each other's way. */
  readonly #clashes: Uint8Array
  /** For each square, the clashes that a box there would have. */
  readonly #heat: Uint16Array

  constructor(maze: Maze, hauler: Hauler, motion: Motion, { distances }: Terrain) {
    const size = (this.#size = maze.size <= MOST_SQUARES ? maze.size : 0)
    this.#clashes = maze.budget.array(Uint8Array, size * size)
    this.#heat = maze.budget.array(Uint16Array, size)
    const targets = targetsOf(maze, motion)
    const blocked = marksOf(maze, [0])
    for (let blocker = 1; blocker < size; blocker++) {
      const root = targets.find((target) => target !== blocker)
      if (distances[blocker] === FAR || distances[blocker] === 0 || root === undefined) continue
      blocked[blocker] = 1
      hauler.cuts.survey(blocked, root)
      hauler.haulFrom(targets, reverseOf(motion))
      blocked[blocker] = 0
      for (let square = 1; square < size; square++) {
        if (square === blocker || distances[square] === FAR || distances[square] === 0 || hauler.sidesAt(square))
          continue
        this.#clashes[size * blocker + square]!++
        this.#clashes[size * square + blocker]!++
      }
    }
  }

  read({ boxes, count, maze }: Floor): void {
    const size = this.#size
    if (size === 0) return
    const heat = this.#heat.fill(0)
    const clashes = this.#clashes
    maze.budget.spend((count * size) >> 3)
    for (let index = 0; index < count; index++) {
      const row = size * boxes[index]!
      for (let square = 1; square < size; square++) heat[square]! += clashes[row + square]!
    }
    let twice = 0
    for (let index = 0; index < count; index++) twice += heat[boxes[index]!]!
    this.total = twice >> 1
  }

  totalWith(from: number, to: number): number {
    if (this.#size === 0) return 0
    return this.total - this.#heat[from]! + this.#heat[to]! - this.#clashes[this.#size * from + to]!
  }
}
