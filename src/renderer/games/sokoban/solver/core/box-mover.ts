import { CutVertices } from './cut-vertices'
import type { LevelGraph, Motion } from './level-graph'
import { REACHED, type MutablePosition } from './mutable-position'

/**
 * Finds every macro move of one box: everywhere that it can be taken while the others stand still, by fewest pushes or
 * pulls. A box side is `4 * the box's square + the side that the keeper is on`, so `graph.next[boxSide]` is the
 * keeper's square.
 */
export class BoxMover {
  readonly cuts: CutVertices
  /** The box sides found are listed nearest first, with one for each region that the keeper can end in. */
  readonly boxSides: Int32Array
  /** These hold each box side's predecessor, as an index, and the number of pushes or pulls that lead to it. */
  readonly previous: Int32Array
  readonly distances: Int32Array
  /** These hold how many squares the keeper can reach from each box side, and how many regions lie round the box. */
  readonly rooms: Uint16Array
  readonly regions: Uint8Array
  /** Each box side found has a bit for each side that the keeper can walk to from it. */
  readonly sides: Uint8Array
  count = 0
  readonly #graph: LevelGraph
  /** Each square has a bit for each of its sides that has been visited. */
  readonly #seen: Uint8Array

  constructor(graph: LevelGraph) {
    const { budget, size } = graph
    this.#graph = graph
    this.cuts = new CutVertices(graph)
    this.boxSides = budget.array(Int32Array, 4 * size)
    this.previous = budget.array(Int32Array, 4 * size)
    this.distances = budget.array(Int32Array, 4 * size)
    this.rooms = budget.array(Uint16Array, 4 * size)
    this.regions = budget.array(Uint8Array, 4 * size)
    this.sides = budget.array(Uint8Array, 4 * size)
    this.#seen = budget.array(Uint8Array, size)
  }

  /**
   * Finds the moves of one box, through the box sides that `allowed` marks. The first entry is where the box stands.
   * The position must have had `markReachable` called.
   */
  findMoves(position: MutablePosition, box: number, motion: Motion, allowed?: Uint8Array): void {
    this.cuts.analyse(position.blocked, position.keeper)
    this.findMoreMoves(position, box, motion, allowed)
  }

  /** Does what `findMoves` does, for a position whose floor `cuts` has already analysed. */
  findMoreMoves(position: MutablePosition, box: number, motion: Motion, allowed?: Uint8Array): void {
    this.#forget()
    for (let boxSide = 4 * box; boxSide < 4 * box + 4; boxSide++) {
      if (!this.canMove(position, boxSide, motion, allowed)) continue
      this.cuts.lift(box)
      this.#find(boxSide, -1, 0)
      this.#spread(motion, allowed)
      return
    }
  }

  /** Finds the moves of a box from any of these squares and sides, over the floor that `cuts` last analysed. */
  findMovesFrom(squares: readonly number[], motion: Motion): void {
    this.#forget()
    for (const square of squares) {
      if (!this.cuts.covers(square)) continue
      for (let side = 0; side < 4; side++)
        if (this.cuts.openSides[square]! & ~this.#seen[square]! & (1 << side)) this.#find(4 * square + side, -1, 0)
    }
    this.#spread(motion, undefined)
  }

  /** Returns a bit for each side of the square on which the moves last found could leave the keeper. */
  sidesAt(square: number): number {
    return this.#seen[square]!
  }

  /** Returns whether one push or pull can be made from a box side, to one that `allowed` marks. */
  canMove({ regions, blocked }: MutablePosition, boxSide: number, motion: Motion, allowed?: Uint8Array): boolean {
    const { next } = this.#graph
    if (regions[next[boxSide]!] !== REACHED) return false
    const after = this.advance(boxSide, motion)
    if (blocked[motion === 'push' ? after >> 2 : next[after]!]) return false
    return !allowed || allowed[after] === 1
  }

  /** Returns the box side after one push or pull, whether or not there is room for it. */
  advance(boxSide: number, motion: Motion): number {
    return 4 * this.#graph.next[motion === 'push' ? boxSide ^ 2 : boxSide]! + (boxSide & 3)
  }

  #forget(): void {
    for (let index = 0; index < this.count; index++) this.#seen[this.boxSides[index]! >> 2] = 0
    this.count = 0
  }

  #spread(motion: Motion, allowed: Uint8Array | undefined): void {
    const { next, budget } = this.#graph
    const { boxSides, distances } = this
    const { openSides } = this.cuts
    const seen = this.#seen
    const flip = motion === 'push' ? 2 : 0
    for (let index = 0; index < this.count; index++) {
      const square = boxSides[index]! >> 2
      const sides = this.sides[index]!
      const open = openSides[square]!
      for (let side = 0; side < 4; side++) {
        if (!((sides >> side) & (open >> (side ^ flip)) & 1)) continue
        const to = next[4 * square + (side ^ flip)]!
        if (!(openSides[to]! & ~seen[to]! & (1 << side))) continue
        if (!allowed || allowed[4 * to + side]) this.#find(4 * to + side, index, distances[index]! + 1)
      }
    }
    budget.spend(5 * this.count)
  }

  #find(boxSide: number, previous: number, distance: number): void {
    const { cuts } = this
    const index = this.count++
    const sides = cuts.split(boxSide >> 2, boxSide & 3)
    this.#seen[boxSide >> 2]! |= sides
    this.sides[index] = sides
    this.rooms[index] = cuts.room
    this.regions[index] = cuts.regions
    this.previous[index] = previous
    this.distances[index] = distance
    this.boxSides[index] = boxSide
  }
}
