import { Advisors, progressIn, SCORE_RANGE } from './advisors'
import { FeatureCells } from './feature-cells'
import { MoveLists } from './move-lists'
import { MutablePosition } from './mutable-position'
import { Novelty } from './novelty'
import { NONE, PositionTable } from './position-table'
import type { Progress } from './progress'
import type { Outcome, SearchContext, Search } from './search'

const [WEIGHT, CELL, FIELDS] = [0, 1, 2]
/** A move has a box side in its low bits, and the box's index above them. */
const BOX_SIDE_BITS = 18

/**
 * A `novelty` search forgets a line's weight when it takes the keeper somewhere new, and weighs aimless moves more.
 * That gets through crowded rooms, and a `plain` one does better where the order of packing is the difficulty.
 */
export type Strategy = 'novelty' | 'plain'

/**
 * Runs a feature-space search (FESS), after Shoham and Schaeffer. A move takes one box anywhere that it can go, and
 * weighs nothing if it is an advisor's best. Each cell of the feature space in turn tries its lightest line.
 */
export class FeatureSearch implements Search {
  readonly #context: SearchContext
  readonly #advisors: Advisors
  readonly #novelty: Novelty | undefined
  readonly #position: MutablePosition
  readonly #tree: PositionTable
  readonly #cells: FeatureCells
  readonly #lists: MoveLists
  #nodes = new Int32Array(0)

  constructor(context: SearchContext, progress: Progress, strategy: Strategy) {
    const { graph, trees, motion, pruner, roots } = context
    this.#context = context
    this.#advisors = new Advisors(context, progress)
    this.#novelty = strategy === 'novelty' ? new Novelty() : undefined
    this.#position = new MutablePosition(graph)
    this.#tree = new PositionTable(graph)
    this.#cells = new FeatureCells(graph.budget)
    this.#lists = new MoveLists(graph.budget)
    trees.register(motion, this.#tree)
    for (const root of roots) {
      this.#position.set(root)
      const node = this.#tree.add(this.#position, NONE)
      if (pruner.accepts(this.#position)) this.#expand(node, 0, Infinity)
    }
  }

  step(): Outcome {
    const { graph, trees, motion, pruner } = this.#context
    const position = this.#position
    const tree = this.#tree
    const lists = this.#lists
    const parent = this.#cells.pop()
    if (parent === NONE) return 'exhausted'
    const move = lists.take(parent)
    const boxSide = move & ((1 << BOX_SIDE_BITS) - 1)
    tree.load(parent, position)
    position.move(move >>> BOX_SIDE_BITS, boxSide >> 2)
    position.markReachable(graph.next[boxSide]!)
    const solution = trees.findSolution(motion, tree, parent, position)
    if (solution) return solution
    if (tree.find(position) !== NONE) lists.retireAdvisors(parent)
    else {
      const node = tree.add(position, parent)
      // An advisor whose move turns out to be a deadlock gets to recommend another.
      if (pruner.accepts(position)) {
        lists.retireAdvisors(parent)
        this.#expand(node, this.#nodes[FIELDS * parent + WEIGHT]! + lists.weight, this.#nodes[FIELDS * parent + CELL]!)
      }
    }
    this.#queue(parent)
    return 'searching'
  }

  /** Lists the moves from the current position, which the pruner has just accepted. */
  #expand(node: number, weight: number, parentCell: number): void {
    const { graph, mover, motion, pruner } = this.#context
    const position = this.#position
    this.#advisors.read(position, pruner.regionCount)
    // A step back stays in the cell that it came from, or there would be a cell for every way to spoil a position.
    const cell = Math.min(this.#advisors.cell, parentCell)
    this.#nodes = graph.budget.ensureLength(this.#nodes, FIELDS * (node + 1))
    this.#nodes[FIELDS * node + CELL] = cell
    this.#nodes[FIELDS * node + WEIGHT] = this.#novelty?.reachesNewSquare(position, progressIn(cell)) ? 0 : weight
    for (let chosen = 0; chosen < pruner.movableCount; chosen++) {
      const box = pruner.movable[chosen]!
      mover.findMoves(position, box, motion, pruner.live)
      if (mover.count > 1) this.#listMoves(box)
    }
    this.#lists.close(node)
    this.#queue(node)
  }

  #listMoves(box: number): void {
    const { graph, mover } = this.#context
    const advisors = this.#advisors
    const index = this.#position.boxes.indexOf(box)
    graph.budget.spend(4 * mover.count)
    advisors.selectBox(box)
    for (let found = 1; found < mover.count; found++) {
      const boxSide = mover.boxSides[found]!
      if (boxSide >> 2 === box) continue
      advisors.evaluate(boxSide, mover.distances[found]!)
      const weight = this.#novelty ? 1 + advisors.penalty : 1
      this.#lists.add((index << BOX_SIDE_BITS) | boxSide, advisors.score, advisors.advice, weight)
    }
  }

  #queue(node: number): void {
    const priority = this.#lists.prepare(node) + SCORE_RANGE * this.#nodes[FIELDS * node + WEIGHT]!
    if (priority < Infinity) this.#cells.push(this.#nodes[FIELDS * node + CELL]!, node, priority)
  }
}
