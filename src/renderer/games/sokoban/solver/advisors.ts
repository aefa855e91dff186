import { REACHED, type Floor } from './floor'
import type { Hauler } from './hauler'
import type { Hotspots } from './hotspots'
import type { Maze } from './maze'
import type { Progress } from './plan'

/** A bit for each advisor. Each speaks for the moves that better one feature. */
const [PACK, JOIN, OPEN_DOOR, UNBLOCK, RESCUE, EXPLORE] = [1, 2, 4, 8, 16, 32]
export const ALL_ADVISORS = 63

/** All scores are below this. */
export const SCORE_RANGE = 2 ** 38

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
  /** For the move last judged: lower is better, and the advisors that speak for it. */
  score = 0
  advice = 0
  readonly #maze: Maze
  readonly #hauler: Hauler
  readonly #progress: Progress
  readonly #hotspots: Hotspots
  readonly #distances: Uint16Array
  readonly #isDoor: Uint8Array
  #floor: Floor | undefined
  #regions = 0
  #doors = 0
  #distance = 0
  #box = 0

  constructor(maze: Maze, hauler: Hauler, progress: Progress, hotspots: Hotspots, distances: Uint16Array) {
    this.#maze = maze
    this.#hauler = hauler
    this.#progress = progress
    this.#hotspots = hotspots
    this.#distances = distances
    this.#isDoor = doorsOf(maze)
  }

  read(floor: Floor, regionCount: number): void {
    const progress = this.#progress
    progress.read(floor)
    this.#hotspots.read(floor)
    this.#floor = floor
    this.#regions = regionCount
    this.#doors = this.#distance = 0
    for (let index = 0; index < floor.count; index++) {
      this.#doors += this.#isDoor[floor.boxes[index]!]!
      this.#distance += this.#distances[floor.boxes[index]!]!
    }
    this.cell = cellOf(progress.stranded, progress.left, regionCount, 0)
  }

  /** Names the box that has just been hauled. */
  lift(box: number): void {
    this.#box = box
    this.#progress.lift(box)
  }

  judge(stance: number): void {
    const progress = this.#progress
    const { cuts } = this.#hauler
    const floor = this.#floor!
    const from = this.#box
    const to = stance >> 2
    const keeper = this.#maze.next[stance]!
    const left = progress.leftWith(to)
    const stranded = progress.strandedWith(to)
    const regions = this.#regions - cuts.pieces[from]! + cuts.pieces[to]!
    const doors = this.#doors - this.#isDoor[from]! + this.#isDoor[to]!
    const clashes = this.#hotspots.totalWith(from, to)
    const room = cuts.roomBeside(to, keeper)
    const distance = this.#distance - this.#distances[from]! + this.#distances[to]!
    const cramp = 63 - Math.floor((63 * room) / this.#maze.size)
    this.score =
      ((cellOf(stranded, left, regions, doors) * 64 + Math.min(clashes, 63)) * 64 + cramp) * 32 +
      Math.min(31, distance >> 4)
    let advice = 0
    if (left < progress.left && stranded <= progress.stranded) advice |= PACK
    if (left <= progress.left) {
      if (regions < this.#regions) advice |= JOIN
      if (regions <= this.#regions) {
        if (doors < this.#doors) advice |= OPEN_DOOR
        if (clashes < this.#hotspots.total) advice |= UNBLOCK
        if (stranded < progress.stranded) advice |= RESCUE
      }
      if (room > floor.ends[REACHED]! + 1) advice |= EXPLORE
    }
    this.advice = advice
  }
}

function cellOf(stranded: number, left: number, regions: number, doors: number): number {
  return ((Math.min(stranded, 15) * 256 + Math.min(left, 255)) * 32 + Math.min(regions, 31)) * 16 + Math.min(doors, 15)
}
