import { Advisors, progressIn, SCORE_RANGE } from './advisors'
import { Cells } from './cells'
import { Floor } from './floor'
import { MoveLists } from './move-lists'
import { Novelty } from './novelty'
import { NONE, Positions } from './positions'
import type { Progress } from './progress'
import type { Outcome, Parts, Search } from './search'

const [WEIGHT, CELL, FIELDS] = [0, 1, 2]
/** A move is a stance in its low bits, and the box's index above them. */
const STANCE_BITS = 18

/**
 * A `curious` search forgets a line's weight when it takes the keeper somewhere new, and weighs aimless moves more.
 * That gets through crowded rooms, and a `steady` one does better where the order of packing is the difficulty.
 */
export type Temper = 'curious' | 'steady'

/**
 * Feature-space search, after Shoham and Schaeffer. A move takes one box anywhere that it can go, and weighs nothing if
 * it is an advisor's best. Each cell of the feature space in turn tries its lightest line.
 */
export class FeatureSearch implements Search {
  readonly #parts: Parts
  readonly #advisors: Advisors
  readonly #novelty: Novelty | undefined
  readonly #floor: Floor
  readonly #tree: Positions
  readonly #cells: Cells
  readonly #lists: MoveLists
  #nodes = new Int32Array(0)

  constructor(parts: Parts, progress: Progress, temper: Temper) {
    const { maze, forest, motion, pruner, roots } = parts
    this.#parts = parts
    this.#advisors = new Advisors(parts, progress)
    this.#novelty = temper === 'curious' ? new Novelty() : undefined
    this.#floor = new Floor(maze)
    this.#tree = new Positions(maze)
    this.#cells = new Cells(maze.budget)
    this.#lists = new MoveLists(maze.budget)
    forest.plant(motion, this.#tree)
    for (const root of roots) {
      this.#floor.set(root)
      const node = this.#tree.add(this.#floor, NONE)
      if (pruner.admits(this.#floor)) this.#expand(node, 0, Infinity)
    }
  }

  step(): Outcome {
    const { maze, forest, motion, pruner } = this.#parts
    const floor = this.#floor
    const tree = this.#tree
    const lists = this.#lists
    const parent = this.#cells.pop()
    if (parent === NONE) return 'exhausted'
    const move = lists.take(parent)
    const stance = move & ((1 << STANCE_BITS) - 1)
    tree.load(parent, floor)
    floor.move(move >>> STANCE_BITS, stance >> 2)
    floor.walk(maze.next[stance]!)
    const solution = forest.join(motion, tree, parent, floor)
    if (solution) return solution
    if (tree.find(floor) !== NONE) lists.satisfy(parent)
    else {
      const node = tree.add(floor, parent)
      // An advisor whose move turns out to be lost gets to name another.
      if (pruner.admits(floor)) {
        lists.satisfy(parent)
        this.#expand(node, this.#nodes[FIELDS * parent + WEIGHT]! + lists.weight, this.#nodes[FIELDS * parent + CELL]!)
      }
    }
    this.#queue(parent)
    return 'searching'
  }

  /** Lists the moves from the floor's position, which the pruner has just admitted. */
  #expand(node: number, weight: number, parentCell: number): void {
    const { maze, hauler, motion, pruner } = this.#parts
    const floor = this.#floor
    this.#advisors.read(floor, pruner.regionCount)
    // A step back stays in the cell that it came from, or there would be a cell for every way to spoil a position.
    const cell = Math.min(this.#advisors.cell, parentCell)
    this.#nodes = maze.budget.fit(this.#nodes, FIELDS * (node + 1))
    this.#nodes[FIELDS * node + CELL] = cell
    this.#nodes[FIELDS * node + WEIGHT] = this.#novelty?.breaksGround(floor, progressIn(cell)) ? 0 : weight
    for (let chosen = 0; chosen < pruner.movableCount; chosen++) {
      const box = pruner.movable[chosen]!
      hauler.haul(floor, box, motion, pruner.live)
      if (hauler.count > 1) this.#listHauls(box)
    }
    this.#lists.close(node)
    this.#queue(node)
  }

  #listHauls(box: number): void {
    const { maze, hauler } = this.#parts
    const advisors = this.#advisors
    const index = this.#floor.boxes.indexOf(box)
    maze.budget.spend(4 * hauler.count)
    advisors.lift(box)
    for (let found = 1; found < hauler.count; found++) {
      const stance = hauler.stances[found]!
      if (stance >> 2 === box) continue
      advisors.judge(stance, hauler.distances[found]!)
      const weight = this.#novelty ? 1 + advisors.faults : 1
      this.#lists.add((index << STANCE_BITS) | stance, advisors.score, advisors.advice, weight)
    }
  }

  #queue(node: number): void {
    const priority = this.#lists.prepare(node) + SCORE_RANGE * this.#nodes[FIELDS * node + WEIGHT]!
    if (priority < Infinity) this.#cells.push(this.#nodes[FIELDS * node + CELL]!, node, priority)
  }
}
