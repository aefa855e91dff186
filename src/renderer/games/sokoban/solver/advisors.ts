import type { Cuts } from './cuts'
import { REACHED, type Floor } from './floor'
import { Hotspots } from './hotspots'
import type { Maze } from './maze'
import type { Progress } from './progress'
import type { Parts } from './search'

/** A bit for each advisor. Each speaks for the moves that better one feature. */
const [PACK, JOIN, OPEN_DOOR, UNBLOCK, RESCUE, EXPLORE] = [1, 2, 4, 8, 16, 32]
export const ALL_ADVISORS = PACK | JOIN | OPEN_DOOR | UNBLOCK | RESCUE | EXPLORE

/** All scores are below this. */
export const SCORE_RANGE = 2 ** 38

/** Adds a feature that matters less than those in `rank`, and that counts as far as `values` allows. */
const thenBy = (rank: number, feature: number, values: number): number => rank * values + Math.min(feature, values - 1)

const [REGION_VALUES, DOOR_VALUES] = [32, 16]

const cellOf = (stranded: number, left: number, regions: number, doors: number): number =>
  thenBy(thenBy(thenBy(Math.min(stranded, 15), left, 256), regions, REGION_VALUES), doors, DOOR_VALUES)

/** The part of a cell that says how far the packing has got. */
export const progressIn = (cell: number): number => Math.floor(cell / (REGION_VALUES * DOOR_VALUES))

/** 1 for each square on which a box stops the keeper getting from one of its sides to another close by. */
function doorsOf({ size, next, budget, isGoal }: Maze): Uint8Array {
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

/** Judges positions by their features, and moves by the features that they lead to, without making them. */
export class Advisors {
  /** The cell of the feature space that the position last read falls in. Lower is better. */
  cell = 0
  /** For the move last judged. A lower score is better. Helping nothing is one fault, and doing harm is another. */
  score = 0
  advice = 0
  faults = 0
  readonly #maze: Maze
  readonly #cuts: Cuts
  readonly #progress: Progress
  readonly #hotspots: Hotspots
  readonly #isDoor: Uint8Array
  #regions = 0
  #doors = 0
  #room = 0
  #box = 0

  constructor({ maze, hauler, motion, pruner }: Parts, progress: Progress) {
    this.#maze = maze
    this.#cuts = hauler.cuts
    this.#progress = progress
    this.#hotspots = new Hotspots(maze, hauler, motion, pruner.bare)
    this.#isDoor = doorsOf(maze)
  }

  read(floor: Floor, regionCount: number): void {
    this.#progress.read(floor)
    this.#hotspots.read(floor)
    this.#regions = regionCount
    this.#room = floor.ends[REACHED]!
    this.#doors = 0
    for (let index = 0; index < floor.count; index++) this.#doors += this.#isDoor[floor.boxes[index]!]!
    this.cell = cellOf(this.#progress.stranded, this.#progress.left, regionCount, this.#doors)
  }

  /** Names the box that has just been hauled. */
  lift(box: number): void {
    this.#box = box
    this.#progress.lift(box)
  }

  /** For a haul of that box, so many squares long. */
  judge(stance: number, length: number): void {
    const progress = this.#progress
    const cuts = this.#cuts
    const from = this.#box
    const to = stance >> 2
    const left = progress.leftWith(to)
    const stranded = progress.strandedWith(to)
    const regions = this.#regions - cuts.pieces[from]! + cuts.pieces[to]!
    const doors = this.#doors - this.#isDoor[from]! + this.#isDoor[to]!
    const clashes = this.#hotspots.totalWith(from, to)
    const room = cuts.roomBeside(to, this.#maze.next[stance]!)
    const cramp = 63 - Math.floor((63 * room) / this.#maze.size)
    const rank = thenBy(thenBy(cellOf(stranded, left, regions, doors), clashes, 64), cramp, 64)
    // Other things being equal, a box that is taken farther is more out of the way.
    this.score = thenBy(rank, Math.max(0, 31 - length), 32)

    const harms = left > progress.left || regions > this.#regions
    let advice = 0
    if (left < progress.left && stranded <= progress.stranded) advice |= PACK
    if (left <= progress.left && room > this.#room + 1) advice |= EXPLORE
    if (!harms) {
      if (regions < this.#regions) advice |= JOIN
      if (doors < this.#doors) advice |= OPEN_DOOR
      if (clashes < this.#hotspots.total) advice |= UNBLOCK
      if (stranded < progress.stranded) advice |= RESCUE
    }
    this.advice = advice
    this.faults = (advice === 0 ? 1 : 0) + (harms ? 1 : 0)
  }
}
