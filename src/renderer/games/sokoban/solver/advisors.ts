import type { CutVertices } from './cut-vertices'
import { Hotspots } from './hotspots'
import type { LevelGraph } from './level-graph'
import { REACHED, type MutablePosition } from './mutable-position'
import type { Progress } from './progress'
import type { SearchContext } from './search'

/** Each advisor has a bit, and recommends the moves that improve one feature. */
const [PACKING, CONNECTIVITY, DOORWAYS, HOTSPOTS, OUT_OF_PLAN, EXPLORER] = [1, 2, 4, 8, 16, 32]
export const ALL_ADVISORS = PACKING | CONNECTIVITY | DOORWAYS | HOTSPOTS | OUT_OF_PLAN | EXPLORER

/** All scores are below this. */
export const SCORE_RANGE = 2 ** 38

/** Adds a feature that matters less than those in `rank`, and that counts as far as `values` allows. */
const thenBy = (rank: number, feature: number, values: number): number => rank * values + Math.min(feature, values - 1)

const [REGION_VALUES, DOOR_VALUES] = [32, 16]

const cellOf = (outOfPlan: number, left: number, regions: number, doors: number): number =>
  thenBy(thenBy(thenBy(Math.min(outOfPlan, 15), left, 256), regions, REGION_VALUES), doors, DOOR_VALUES)

/** Returns the part of a cell that says how far the packing has got. */
export const progressIn = (cell: number): number => Math.floor(cell / (REGION_VALUES * DOOR_VALUES))

/** Returns 1 for each square on which a box stops the keeper getting from one of its sides to another close by. */
function doorsOf({ size, next, budget, isGoal }: LevelGraph): Uint8Array {
  const doors = budget.array(Uint8Array, size)
  for (let square = 1; square < size; square++) {
    let arcs = 0
    for (let side = 0; side < 4; side++) {
      const [one, turn] = [next[4 * square + side]!, (side + 1) & 3]
      if (one !== 0 && (next[4 * square + turn] === 0 || next[4 * one + turn] === 0)) arcs++
    }
    doors[square] = Number(arcs > 1 && !isGoal[square])
  }
  return doors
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
  readonly #graph: LevelGraph
  readonly #cuts: CutVertices
  readonly #progress: Progress
  readonly #hotspots: Hotspots
  readonly #isDoor: Uint8Array
  #regions = 0
  #doors = 0
  #room = 0
  #box = 0

  constructor({ graph, mover, motion, pruner }: SearchContext, progress: Progress) {
    this.#graph = graph
    this.#cuts = mover.cuts
    this.#progress = progress
    this.#hotspots = new Hotspots(graph, mover, motion, pruner.baseTables)
    this.#isDoor = doorsOf(graph)
  }

  read(position: MutablePosition, regionCount: number): void {
    this.#progress.read(position)
    this.#hotspots.read(position)
    this.#regions = regionCount
    this.#room = position.ends[REACHED]!
    this.#doors = 0
    for (let index = 0; index < position.count; index++) this.#doors += this.#isDoor[position.boxes[index]!]!
    this.cell = cellOf(this.#progress.outOfPlan, this.#progress.left, regionCount, this.#doors)
  }

  /** Selects the box whose moves the mover has just found. */
  selectBox(box: number): void {
    this.#box = box
    this.#progress.selectBox(box)
  }

  /** Evaluates a move of the selected box that ends at `boxSide` and is `length` squares long. */
  evaluate(boxSide: number, length: number): void {
    const progress = this.#progress
    const cuts = this.#cuts
    const from = this.#box
    const to = boxSide >> 2
    const left = progress.leftWith(to)
    const outOfPlan = progress.outOfPlanWith(to)
    const regions = this.#regions - cuts.regionsAround[from]! + cuts.regionsAround[to]!
    const doors = this.#doors - this.#isDoor[from]! + this.#isDoor[to]!
    const conflicts = this.#hotspots.totalWith(from, to)
    const room = cuts.roomBeside(to, this.#graph.next[boxSide]!)
    const confinement = 63 - Math.floor((63 * room) / this.#graph.size)
    const rank = thenBy(thenBy(cellOf(outOfPlan, left, regions, doors), conflicts, 64), confinement, 64)
    // Other things being equal, a box that is taken farther is more out of the way.
    this.score = thenBy(rank, Math.max(0, 31 - length), 32)

    const harms = left > progress.left || regions > this.#regions
    let advice = 0
    if (left < progress.left && outOfPlan <= progress.outOfPlan) advice |= PACKING
    if (left <= progress.left && room > this.#room + 1) advice |= EXPLORER
    if (!harms) {
      if (regions < this.#regions) advice |= CONNECTIVITY
      if (doors < this.#doors) advice |= DOORWAYS
      if (conflicts < this.#hotspots.total) advice |= HOTSPOTS
      if (outOfPlan < progress.outOfPlan) advice |= OUT_OF_PLAN
    }
    this.advice = advice
    this.penalty = (advice === 0 ? 1 : 0) + (harms ? 1 : 0)
  }
}
