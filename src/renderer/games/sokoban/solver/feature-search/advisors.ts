import { scramble } from '../../rules/scramble'
import type { BoxMover } from '../core/box-mover'
import type { LevelGraph } from '../core/level-graph'
import { REACHED, type MutablePosition } from '../core/mutable-position'
import type { Progress } from '../packing/progress'
import type { SearchContext } from '../search/search'
import type { Hotspots } from './hotspots'
import { Stranding } from './stranding'
import type { Strategy } from './strategies'

/** Each advisor has a bit, and recommends the moves that improve one feature. */
export const PACKING = 1
const CONNECTIVITY = 2
const DOORWAYS = 4
const HOTSPOTS = 8
const OUT_OF_PLAN = 16
const EXPLORER = 32
export const ADVISOR_COUNT = 6
export const ALL_ADVISORS = (1 << ADVISOR_COUNT) - 1

/** All scores are below this. */
export const SCORE_RANGE = 2 ** 39

/** A cell holds its features in bits, the most important highest. A feature that does not fit is capped. */
const cellOf = (outOfPlan: number, left: number, regions: number, last: number): number =>
  (Math.min(outOfPlan, 15) << 18) | (Math.min(left, 255) << 10) | (Math.min(regions, 31) << 5) | Math.min(last, 31)

/** Returns the part of a cell that says how far the packing has got. */
export const progressIn = (cell: number): number => cell >> 10

export const regionsIn = (cell: number): number => (cell >> 5) & 31

/** Returns 1 for each square on which a box stops the keeper getting from one of its sides to another close by. */
function doorsOf({ size, next, budget }: LevelGraph, targets: readonly number[]): Uint8Array {
  const doors = budget.array(Uint8Array, size)
  for (let square = 1; square < size; square++) {
    let arcs = 0
    for (let side = 0; side < 4; side++) {
      const [one, turn] = [next[4 * square + side]!, (side + 1) & 3]
      if (one !== 0 && (next[4 * square + turn] === 0 || next[4 * one + turn] === 0)) arcs++
    }
    doors[square] = Number(arcs > 1)
  }
  for (const target of targets) doors[target] = 0
  return doors
}

/** Counts the free squares beside boxes that the keeper cannot get to. */
function hiddenSides({ boxes, count, regions, graph }: MutablePosition): number {
  let sides = 0
  for (let link = 0; link < 4 * count; link++)
    if (regions[graph.next[4 * boxes[link >> 2]! + (link & 3)]!]! > REACHED) sides++
  return sides
}

function sumOver({ boxes, count }: MutablePosition, values: Uint8Array | Uint16Array): number {
  let sum = 0
  for (let index = 0; index < count; index++) sum += values[boxes[index]!]!
  return sum
}

/** Rates positions by their features, and moves by the features that they lead to, without making the moves. */
export class Advisors {
  /** The position last read falls in this cell of the feature space. A lower cell is better. */
  cell = 0
  /**
   * These describe the move last evaluated. A lower score is better. The penalty is one for helping nothing, and one
   * more for doing harm.
   */
  score = 0
  advice = 0
  penalty = 0
  readonly #mover: BoxMover
  readonly #strategy: Strategy
  readonly #progress: Progress
  readonly #hotspots: Hotspots
  readonly #stranding: Stranding | undefined
  readonly #isDoor: Uint8Array
  readonly #distances: Uint16Array
  /** This turns a number of squares into 64ths of the floor. */
  readonly #roomScale: number
  #firstDistance = 0
  #stranded = 0
  #regions = 0
  #doors = 0
  #room = 0
  #box = 0

  constructor(context: SearchContext, strategy: Strategy, progress: Progress, targets: readonly number[]) {
    const { graph, mover, pruner } = context
    this.#mover = mover
    this.#strategy = strategy
    this.#progress = progress
    this.#hotspots = context.hotspots()
    this.#stranding = strategy.countsStranded ? new Stranding(context, targets) : undefined
    this.#isDoor = doorsOf(graph, targets)
    this.#distances = pruner.baseTables.distances
    this.#roomScale = strategy.tieBreak === 'longest' || strategy.tieBreak === 'shortest' ? 63 / graph.size : 0
  }

  read(position: MutablePosition, regionCount: number): void {
    const progress = this.#progress
    progress.read(position)
    this.#hotspots.read(position)
    this.#stranded = this.#stranding?.count(position) ?? 0
    this.#regions = regionCount
    this.#room = position.ends[REACHED]!
    this.#doors = sumOver(position, this.#isDoor)
    this.cell = cellOf(progress.outOfPlan, progress.left + this.#stranded, regionCount, this.#lastFeature(position))
  }

  /** Selects the box whose moves the mover has just found. */
  selectBox(box: number): void {
    this.#box = box
    this.#progress.selectBox(box)
  }

  /** Evaluates one of the moves that the mover has found for the selected box. */
  evaluate(found: number): void {
    const progress = this.#progress
    const mover = this.#mover
    const from = this.#box
    const to = mover.boxSides[found]! >> 2
    progress.tryOn(to)
    const { leftAfter, outOfPlanAfter } = progress
    const moreRegions = mover.regions[found]! - mover.regions[0]!
    const moreDoors = this.#isDoor[to]! - this.#isDoor[from]!
    const conflicts = this.#hotspots.totalWith(from, to)
    const room = mover.rooms[found]!
    const confinement = 63 - ((room * this.#roomScale) | 0)
    this.score =
      cellOf(outOfPlanAfter, leftAfter + this.#stranded, this.#regions + moreRegions, this.#doors + moreDoors) *
        2 ** 17 +
      ((Math.min(conflicts, 63) << 11) | (confinement << 5) | this.#tieBreak(to, mover.distances[found]!))

    const harms = leftAfter > progress.left || moreRegions > 0
    let advice = 0
    if (leftAfter < progress.left && outOfPlanAfter <= progress.outOfPlan) advice |= PACKING
    if (leftAfter <= progress.left && room > this.#room + 1) advice |= EXPLORER
    if (!harms) {
      if (moreRegions < 0) advice |= CONNECTIVITY
      if (moreDoors < 0) advice |= DOORWAYS
      if (conflicts < this.#hotspots.total) advice |= HOTSPOTS
      if (outOfPlanAfter < progress.outOfPlan) advice |= OUT_OF_PLAN
    }
    this.advice = advice
    this.penalty = (advice === 0 ? 1 : 0) + (harms ? 1 : 0)
  }

  /** Returns a number from 0 to 31. */
  #tieBreak(to: number, length: number): number {
    const { tieBreak, seed } = this.#strategy
    if (tieBreak === 'longest') return Math.max(0, 31 - length)
    if (tieBreak === 'shortest') return Math.min(31, length)
    if (tieBreak === 'random') return scramble(seed ^ (this.#box << 14) ^ to) >>> 27
    return Math.max(0, Math.min(31, 16 + this.#distances[to]! - this.#distances[this.#box]!))
  }

  #lastFeature(position: MutablePosition): number {
    const { lastFeature } = this.#strategy
    if (lastFeature === 'none') return 0
    if (lastFeature === 'doorways') return this.#doors
    if (lastFeature === 'hotspots') return Math.floor(2 * Math.sqrt(this.#hotspots.total))
    if (lastFeature === 'hidden-sides') return hiddenSides(position) >> 1
    const distance = sumOver(position, this.#distances)
    this.#firstDistance ||= distance + 1
    return Math.floor((31 * distance) / this.#firstDistance)
  }
}
