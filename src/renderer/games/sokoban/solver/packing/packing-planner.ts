import { scramble } from '../../rules/scramble'
import type { BoxMover } from '../core/box-mover'
import { maskOf, targetsOf, type GraphPosition, type LevelGraph, type Motion } from '../core/level-graph'
import { MutablePosition } from '../core/mutable-position'
import { NONE, PositionTable } from '../core/position-table'
import { wordsFor } from '../core/target-distances'
import { Matching } from '../deadlocks/matching'
import type { Pruner } from '../deadlocks/pruner'
import { FeatureCells } from '../feature-search/feature-cells'
import type { SearchContext } from '../search/search'

/** A plan that is not complete after this much work is used as it is. */
const MAX_WORK = 3e6
/** A seeded plan adds up to this many pushes to each distance that it compares. */
const NOISE = 5

/**
 * The removal order says which box is taken off first: the `nearest` or `farthest` of those that can get to the next
 * starting square, or the one with the `shortest` way to any.
 */
export type RemovalOrder = 'nearest' | 'farthest' | 'shortest'

/**
 * Finds an order in which to fill the goals, by pulling boxes out of the solved board. A box that gets to a square
 * where one starts is taken off, and uses that start up. When none can, a box is parked to make room. The plan for a
 * backward search is made in the same way, with the two ends exchanged and pushes for pulls.
 */
export class PackingPlanner {
  readonly #graph: LevelGraph
  readonly #mover: BoxMover
  readonly #first: RemovalOrder
  readonly #pruner: Pruner
  readonly #motion: Motion
  readonly #sources: readonly number[]
  readonly #isTarget: Uint8Array
  readonly #position: MutablePosition
  readonly #child: MutablePosition
  readonly #matching: Matching
  readonly #tree: PositionTable
  readonly #cells: FeatureCells
  /** Each position has a bit for each starting square that is used up, and a count of the parkings that led to it. */
  readonly #taken: Int32Array[] = []
  readonly #parkings: number[] = []
  /**
   * The starting squares' indices are sorted farthest from the goals first, since those boxes are likely to come last.
   */
  readonly #exits: readonly number[]
  readonly #distances: Uint16Array
  readonly #noise: (square: number) => number
  #best = NONE
  #bestRank = Infinity

  constructor({ graph, mover, motion, pruner }: SearchContext, opposite: Pruner, first: RemovalOrder, seed: number) {
    const boxes = (this.#sources = targetsOf(graph, motion))
    this.#motion = motion
    this.#isTarget = maskOf(graph, [])
    this.#noise = (square) => (seed === 0 ? 0 : (NOISE * (scramble(seed ^ square) >>> 24)) / 256)
    const { distances } = opposite.baseTables
    this.#graph = graph
    this.#mover = mover
    this.#first = first
    this.#pruner = pruner
    this.#position = new MutablePosition(graph)
    this.#child = new MutablePosition(graph)
    this.#matching = new Matching(graph)
    this.#tree = new PositionTable(graph)
    this.#cells = new FeatureCells(graph.budget, 0)
    this.#distances = distances
    const distanceOf = (exit: number): number => distances[boxes[exit]!]! + this.#noise(boxes[exit]!)
    this.#exits = [...boxes.keys()].sort((a, b) => distanceOf(b) - distanceOf(a))
  }

  /**
   * Returns the positions from the emptiest that was found to the solved one. Each differs from the one before by one
   * added box or one macro move.
   */
  plan(ends: readonly GraphPosition[]): GraphPosition[] {
    const { budget, goals } = this.#graph
    const limit = budget.work + MAX_WORK
    for (const target of ends[0]!.boxes) this.#isTarget[target] = 1
    for (const end of ends) {
      this.#child.set(end)
      this.#visit(NONE, new Int32Array(wordsFor(goals.length)), 0)
    }
    while (this.#bestRank > 0 && budget.work < limit) {
      const node = this.#cells.pop()
      if (node === NONE) break
      this.#position.markReachable(this.#tree.load(node, this.#position))
      this.#mover.cuts.analyse(this.#position.blocked, this.#position.keeper)
      if (!this.#takeOneOff(node)) this.#park(node)
    }
    return this.#best === NONE ? ends.slice(0, 1) : this.#tree.ancestry(this.#best)
  }

  #takeOneOff(node: number): boolean {
    const { next } = this.#graph
    const isTarget = this.#isTarget
    const [position, child, mover] = [this.#position, this.#child, this.#mover]
    const taken = this.#taken[node]!
    const exits = this.#exits.filter((exit) => !(taken[exit >> 5]! & (1 << (exit & 31))))
    const ranks = new Map(
      exits
        .map((exit) => this.#sources[exit]!)
        .filter((square, rank, all) => rank === 0 || !isTarget[square] || isTarget[all[0]!])
        .map((square, rank) => [square, rank]),
    )
    this.#graph.budget.spend(20 * exits.length)
    const ways: { index: number; rank: number; keeper: number; distance: number }[] = []
    for (let index = 0; index < position.count; index++) {
      const box = position.boxes[index]!
      if (isTarget[box] && ranks.has(box))
        ways.push({ index, rank: ranks.get(box)!, keeper: position.keeper, distance: 0 })
      mover.findMoreMoves(position, box, this.#motion, this.#pruner.baseTables.live)
      for (let found = 0; found < mover.count; found++) {
        const boxSide = mover.boxSides[found]!
        const rank = ranks.get(boxSide >> 2)
        if (rank !== undefined)
          ways.push({ index, rank, keeper: next[boxSide]!, distance: mover.distances[found]! + this.#noise(box) })
      }
    }
    ways.sort(
      (a, b) =>
        (this.#first === 'shortest' ? a.distance - b.distance : 0) ||
        a.rank - b.rank ||
        (this.#first === 'nearest' ? 1 : -1) * (a.distance - b.distance),
    )
    return ways.some(({ index, rank, keeper }) => {
      const after = taken.slice()
      after[exits[rank]! >> 5]! |= 1 << (exits[rank]! & 31)
      this.#tree.load(node, child)
      child.remove(index)
      child.markReachable(keeper)
      return this.#visit(node, after, 0)
    })
  }

  #park(node: number): void {
    const [position, child, mover] = [this.#position, this.#child, this.#mover]
    this.#tree.load(node, child)
    for (let index = 0; index < position.count; index++) {
      const box = position.boxes[index]!
      mover.findMoreMoves(position, box, this.#motion, this.#pruner.baseTables.live)
      for (let found = 1; found < mover.count; found++) {
        const boxSide = mover.boxSides[found]!
        if (boxSide >> 2 === box) continue
        child.move(index, boxSide >> 2)
        child.markReachable(this.#graph.next[boxSide]!)
        this.#visit(node, this.#taken[node]!, this.#parkings[node]! + 1)
      }
      child.move(index, box)
    }
  }

  #visit(parent: number, taken: Int32Array, parkings: number): boolean {
    const child = this.#child
    const { goals, budget } = this.#graph
    const isTarget = this.#isTarget
    if (this.#tree.find(child) !== NONE || !this.#matching.exists(child, this.#pruner.baseTables.reach!, taken))
      return false
    const node = this.#tree.add(child, parent)
    budget.chargeBytes(32)
    this.#taken[node] = taken
    this.#parkings[node] = parkings
    let [packed, spread] = [0, 0]
    for (let index = 0; index < child.count; index++) {
      packed += isTarget[child.boxes[index]!]!
      spread += this.#distances[child.boxes[index]!]!
    }
    const rank = child.count * (goals.length + 1) + packed
    if (rank < this.#bestRank) [this.#best, this.#bestRank] = [node, rank]
    this.#cells.push(rank, node, (child.labelRegions() + parkings) * 1024 - spread)
    return true
  }
}
