import { scramble } from '../../rules/scramble'
import { stepsApart, type GraphPosition } from '../core/level-graph'
import { MutablePosition } from '../core/mutable-position'
import { NONE, PositionTable } from '../core/position-table'
import type { Progress } from '../packing/progress'
import type { Outcome, Search, SearchContext } from '../search/search'
import { Advisors, PACKING, progressIn, regionsIn, SCORE_RANGE } from './advisors'
import { FeatureCells } from './feature-cells'
import { MORE_MOVES, MoveLists } from './move-lists'
import { Novelty } from './novelty'
import type { Leader, Strategy } from './strategies'

/** `FROM` and `TO` are the squares of the move that led to a node. */
const WEIGHT = 0
const CELL = 1
const FROM = 2
const TO = 3
const FIELDS = 4
/** A move has a box side in its low bits, and the box's index above them. */
const BOX_SIDE_BITS = 18
/** A box is far from a move if it is more than this many steps from both its ends. */
const NEARBY = 3
/** Repeats are counted in a table with this many entries for each square. Moves that share an entry do no harm. */
const REPEATS_PER_SQUARE = 256

/**
 * Runs a feature-space search (FESS), after Shoham and Schaeffer. A move takes one box anywhere that it can go, and
 * weighs nothing if it is an advisor's best. Each cell of the feature space, at its turn, tries its lightest line.
 */
export class FeatureSearch implements Search {
  readonly tree: PositionTable
  readonly #context: SearchContext
  readonly #strategy: Strategy
  readonly #advisors: Advisors
  readonly #novelty: Novelty | undefined
  readonly #repeats: Uint16Array | undefined
  readonly #position: MutablePosition
  readonly #cells: FeatureCells
  readonly #lists: MoveLists
  readonly #leaders = { best: { node: 0, rank: Infinity }, open: { node: 0, rank: Infinity } }
  #nodes = new Int32Array(0)

  constructor(context: SearchContext, strategy: Strategy, progress: Progress, targets: readonly number[]) {
    const { graph, trees, motion, pruner, roots } = context
    const { budget, size } = graph
    this.#context = context
    this.#strategy = strategy
    this.#advisors = new Advisors(context, strategy, progress, targets)
    this.#novelty = strategy.novelty === 'none' ? undefined : new Novelty(strategy.novelty === 'boxes')
    this.#repeats = strategy.weighsRepeats ? budget.array(Uint16Array, REPEATS_PER_SQUARE * size) : undefined
    this.#position = new MutablePosition(graph)
    this.tree = new PositionTable(graph)
    this.#cells = new FeatureCells(budget, strategy.greed)
    this.#lists = new MoveLists(budget)
    trees.from(motion).trees.add(this.tree)
    for (const root of roots) {
      this.#position.set(root)
      const node = this.#addNode(NONE, 0, 0)
      if (!pruner.accepts(this.#position)) continue
      this.#advisors.read(this.#position, pruner.regionCount)
      this.#expand(node, 0, this.#advisors.cell)
    }
  }

  /** Returns the positions from a leader back to its root. */
  lineTo(leader: Leader): GraphPosition[] {
    return this.tree.ancestry(this.#leaders[leader].node)
  }

  /** Adds a line that runs from one of the roots, as if each of its moves had been advised. */
  inherit(line: readonly GraphPosition[]): void {
    const { pruner } = this.#context
    const position = this.#position
    let parent = NONE
    for (const each of line) {
      position.set(each)
      let node = this.tree.find(position)
      if (node === NONE) {
        node = this.#addNode(parent, 0, 0)
        if (!pruner.accepts(position)) return
        this.#advisors.read(position, pruner.regionCount)
        this.#expand(node, 0, this.#advisors.cell)
      }
      parent = node
    }
  }

  step(): Outcome {
    const { graph, trees, motion, pruner } = this.#context
    const position = this.#position
    const { tree } = this
    const parent = this.#cells.pop()
    if (parent === NONE) return 'exhausted'
    if (!pruner.stillAccepts(position, tree.load(parent, position))) return 'searching'
    const move = this.#lists.take(parent)
    if (move === MORE_MOVES) return this.#listAgain(parent)
    const boxSide = move & ((1 << BOX_SIDE_BITS) - 1)
    const from = position.boxes[move >>> BOX_SIDE_BITS]!
    position.move(move >>> BOX_SIDE_BITS, boxSide >> 2)
    position.markReachable(graph.next[boxSide]!)
    const solution = trees.findSolution(motion, tree, parent, position)
    if (solution) return solution
    if (tree.find(position) !== NONE) this.#lists.retireAdvisors(parent)
    else {
      const node = this.#addNode(parent, from, boxSide >> 2)
      // An advisor whose move turns out to be a deadlock gets to recommend another.
      if (pruner.accepts(position)) this.#accept(node, parent)
    }
    this.#queue(parent)
    return 'searching'
  }

  #addNode(parent: number, from: number, to: number): number {
    const { trees, motion } = this.#context
    const node = trees.from(motion).add(this.tree, this.#position, parent)
    this.#nodes = this.#context.graph.budget.ensureLength(this.#nodes, FIELDS * (node + 1))
    this.#nodes[FIELDS * node + FROM] = from
    this.#nodes[FIELDS * node + TO] = to
    return node
  }

  #accept(node: number, parent: number): void {
    const nodes = this.#nodes
    const advisors = this.#advisors
    const parentCell = nodes[FIELDS * parent + CELL]!
    let weight = nodes[FIELDS * parent + WEIGHT]! + this.#lists.weight
    advisors.read(this.#position, this.#context.pruner.regionCount)
    // Stranding shows only once a move is made, so a box that was packed badly costs its advisor nothing.
    const isSetback = this.#lists.advice & PACKING && progressIn(advisors.cell) > progressIn(parentCell)
    if (isSetback && this.#strategy.countsStranded) weight++
    else this.#lists.retireAdvisors(parent)
    const cell = this.#strategy.stepsBack ? advisors.cell : Math.min(advisors.cell, parentCell)
    if (this.#repeats) {
      const move = (nodes[FIELDS * node + FROM]! << 16) ^ nodes[FIELDS * node + TO]!
      const entry = (scramble(move ^ scramble(progressIn(cell))) >>> 1) % this.#repeats.length
      weight += (32 - Math.clz32(this.#repeats[entry]!++)) >> 1
    }
    this.#expand(node, weight, cell)
  }

  /** Lists the moves from the current position, which the advisors have just read. */
  #expand(node: number, weight: number, cell: number): void {
    this.#nodes[FIELDS * node + CELL] = cell
    this.#nodes[FIELDS * node + WEIGHT] = this.#novelty?.isNew(this.#position, progressIn(cell)) ? 0 : weight
    const own = this.#advisors.cell
    this.#offerLeader(this.#leaders.best, node, own)
    this.#offerLeader(this.#leaders.open, node, (regionsIn(own) << 22) | own)
    this.#listMoves(node)
    this.#lists.shorten()
    this.#lists.close(node)
    this.#queue(node)
  }

  #offerLeader(leader: { node: number; rank: number }, node: number, rank: number): void {
    if (rank < leader.rank) Object.assign(leader, { node, rank })
  }

  /** Gives a node its whole list of moves. Those that it has tried lead to known positions, which are passed over. */
  #listAgain(node: number): Outcome {
    const { pruner } = this.#context
    const position = this.#position
    position.markReachable(this.tree.load(node, position))
    if (!pruner.accepts(position)) return 'searching'
    this.#advisors.read(position, pruner.regionCount)
    this.#listMoves(node)
    this.#lists.close(node, 0)
    this.#queue(node)
    return 'searching'
  }

  #listMoves(node: number): void {
    const { graph, mover, motion, pruner } = this.#context
    const position = this.#position
    const from = this.#nodes[FIELDS * node + FROM]!
    const to = this.#nodes[FIELDS * node + TO]!
    const weighsFar = this.#strategy.weighsFar && to !== 0
    mover.cuts.analyse(position.blocked, position.keeper)
    for (let chosen = 0; chosen < pruner.movableCount; chosen++) {
      const box = pruner.movable[chosen]!
      mover.findMoreMoves(position, box, motion, pruner.live)
      if (mover.count <= 1) continue
      const isFar = weighsFar && stepsApart(graph, box, from) > NEARBY && stepsApart(graph, box, to) > NEARBY
      this.#listMovesOf(box, isFar ? 2 : 1)
    }
  }

  #listMovesOf(box: number, weight: number): void {
    const { graph, mover } = this.#context
    const { weighsAimless } = this.#strategy
    const advisors = this.#advisors
    const lists = this.#lists
    const index = this.#position.indexOf(box)
    graph.budget.spend(6 * mover.count)
    advisors.selectBox(box)
    for (let found = 1; found < mover.count; found++) {
      const boxSide = mover.boxSides[found]!
      if (boxSide >> 2 === box) continue
      advisors.evaluate(found)
      const penalty = weighsAimless ? advisors.penalty : 0
      lists.add((index << BOX_SIDE_BITS) | boxSide, advisors.score, advisors.advice, weight + penalty)
    }
  }

  #queue(node: number): void {
    const priority = this.#lists.prepare(node) + SCORE_RANGE * this.#nodes[FIELDS * node + WEIGHT]!
    if (priority < Infinity) this.#cells.push(this.#nodes[FIELDS * node + CELL]!, node, priority)
  }
}
