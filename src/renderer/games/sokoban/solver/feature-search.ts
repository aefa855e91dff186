import { ALL_ADVISORS, SCORE_RANGE, type Advisors } from './advisors'
import { Cells } from './cells'
import { Floor } from './floor'
import type { Hauler } from './hauler'
import type { Maze, Motion, Position } from './maze'
import { NONE, Positions } from './positions'
import type { Pruner } from './pruner'
import type { Forest, Outcome, Search } from './search'

/** A node's untried moves lie from `FIRST` to `END`, with the next to try last. `ADVISORS` have yet to have their way. */
const [FIRST, END, WEIGHT, CELL, ADVISORS, FIELDS] = [0, 1, 2, 3, 4, 5]

export interface Parts {
  readonly maze: Maze
  readonly hauler: Hauler
  readonly forest: Forest
  readonly motion: Motion
  readonly pruner: Pruner
  readonly roots: readonly Position[]
}

/**
 * Feature-space search, after Shoham and Schaeffer. A move takes one box anywhere that it can go. It weighs nothing if
 * it is an advisor's best, and otherwise 1. Each cell of the feature space in turn tries its lightest line.
 */
export class FeatureSearch implements Search {
  readonly #parts: Parts
  readonly #advisors: Advisors
  readonly #floor: Floor
  readonly #tree: Positions
  readonly #cells: Cells
  #nodes = new Int32Array(0)
  /** A move is the box's index times 2 ** 18, plus the stance that it ends in. */
  #moves = new Int32Array(0)
  #scores = new Float64Array(0)
  #advice = new Uint8Array(0)
  #moveCount = 0

  constructor(parts: Parts, advisors: Advisors) {
    const { maze, forest, motion, pruner, roots } = parts
    this.#parts = parts
    this.#advisors = advisors
    this.#floor = new Floor(maze)
    this.#tree = new Positions(maze)
    this.#cells = new Cells(maze.budget)
    forest.plant(motion, this.#tree)
    for (const root of roots) {
      this.#floor.set(root)
      const node = this.#tree.add(this.#floor, NONE)
      if (pruner.admits(this.#floor, 0)) this.#expand(node, 0, Infinity)
    }
  }

  step(): Outcome {
    const { maze, forest, motion, pruner } = this.#parts
    const floor = this.#floor
    const tree = this.#tree
    const parent = this.#cells.pop()
    if (parent === NONE) return 'exhausted'
    const record = FIELDS * parent
    const last = --this.#nodes[record + END]!
    const move = this.#moves[last]!
    const advice = this.#advice[last]! & this.#nodes[record + ADVISORS]!
    const stance = move & 0x3ffff
    tree.load(parent, floor)
    floor.move(move >>> 18, stance >> 2)
    floor.walk(maze.next[stance]!)
    const solution = forest.join(motion, tree, parent, floor)
    if (solution) return solution
    if (tree.find(floor) === NONE) {
      const node = tree.add(floor, parent)
      // An advisor whose move is lost gets to name another.
      if (pruner.admits(floor, stance >> 2)) {
        this.#nodes[record + ADVISORS]! &= ~advice
        this.#expand(node, this.#nodes[record + WEIGHT]! + (advice ? 0 : 1), this.#nodes[record + CELL]!)
      }
    } else this.#nodes[record + ADVISORS]! &= ~advice
    this.#queue(parent)
    return 'searching'
  }

  /** Lists the moves from the floor's position, which the pruner has just admitted. */
  #expand(node: number, weight: number, parentCell: number): void {
    const { maze, hauler, motion, pruner } = this.#parts
    const floor = this.#floor
    const advisors = this.#advisors
    const first = this.#moveCount
    advisors.read(floor, pruner.regionCount)
    for (let chosen = 0; chosen < pruner.movableCount; chosen++) {
      const box = pruner.movable[chosen]!
      hauler.haul(floor, box, motion, pruner.live)
      if (hauler.count > 1) this.#listHauls(box)
    }
    const nodes = (this.#nodes = maze.budget.fit(this.#nodes, FIELDS * (node + 1)))
    nodes[FIELDS * node + FIRST] = first
    nodes[FIELDS * node + END] = this.#moveCount
    nodes[FIELDS * node + WEIGHT] = weight
    // A step back stays in the cell that it came from, or there would be a cell for every way to spoil a position.
    nodes[FIELDS * node + CELL] = Math.min(advisors.cell, parentCell)
    nodes[FIELDS * node + ADVISORS] = ALL_ADVISORS
    this.#queue(node)
  }

  #listHauls(box: number): void {
    const { maze, hauler } = this.#parts
    const advisors = this.#advisors
    const index = this.#floor.boxes.indexOf(box)
    const length = this.#moveCount + hauler.count
    this.#moves = maze.budget.fit(this.#moves, length)
    this.#scores = maze.budget.fit(this.#scores, length)
    this.#advice = maze.budget.fit(this.#advice, length)
    maze.budget.spend(4 * hauler.count)
    advisors.lift(box)
    for (let found = 1; found < hauler.count; found++) {
      const stance = hauler.stances[found]!
      if (stance >> 2 === box) continue
      advisors.judge(stance)
      this.#moves[this.#moveCount] = (index << 18) | stance
      this.#scores[this.#moveCount] = advisors.score
      this.#advice[this.#moveCount++] = advisors.advice
    }
  }

  /** Puts the node's best untried move last, and queues the node by it. */
  #queue(node: number): void {
    const record = FIELDS * node
    const moves = this.#moves
    const scores = this.#scores
    const advice = this.#advice
    const first = this.#nodes[record + FIRST]!
    const last = this.#nodes[record + END]! - 1
    if (last < first) return
    const advisors = this.#nodes[record + ADVISORS]!
    let best = first
    let lowest = Infinity
    for (let each = first; each <= last; each++) {
      const priority = scores[each]! + (advice[each]! & advisors ? 0 : SCORE_RANGE)
      if (priority >= lowest) continue
      best = each
      lowest = priority
    }
    this.#parts.maze.budget.spend((last - first) >> 2)
    swap(moves, best, last)
    swap(scores, best, last)
    swap(advice, best, last)
    this.#cells.push(this.#nodes[record + CELL]!, node, lowest + this.#nodes[record + WEIGHT]! * SCORE_RANGE)
  }
}

function swap(array: Int32Array | Float64Array | Uint8Array, one: number, other: number): void {
  const held = array[one]!
  array[one] = array[other]!
  array[other] = held
}
