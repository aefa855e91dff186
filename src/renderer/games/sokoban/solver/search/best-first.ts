import { Heap } from '../core/heap'
import { maskOf, targetsOf } from '../core/level-graph'
import { MutablePosition, REACHED } from '../core/mutable-position'
import { NONE, PositionTable } from '../core/position-table'
import { isHuge, targetDistancesOf, UNREACHABLE } from '../core/target-distances'
import type { Outcome, Search, SearchContext } from './search'

/** These are the costs of a push already made and of a region of floor, where a push still to make costs 1. */
const [DEPTH_COST, REGION_COST] = [0.2, 4]

/** Searches by single pushes or pulls, nearest the targets first. It is quick enough to see most of a small level. */
export class BestFirst implements Search {
  readonly tree: PositionTable
  readonly #context: SearchContext
  readonly #position: MutablePosition
  readonly #child: MutablePosition
  readonly #open: Heap
  /**
   * Each target has a table of the distance to it from each square. A huge level has none, and uses the nearest target.
   */
  readonly #tables: Uint16Array[]
  /** Each box of the current position has the table of the target that it is assigned. */
  readonly #assigned: Uint16Array[] = []
  #depths = new Int32Array(0)

  constructor(context: SearchContext) {
    const { graph, mover, trees, motion, roots } = context
    this.#context = context
    this.#position = new MutablePosition(graph)
    this.#child = new MutablePosition(graph)
    this.tree = new PositionTable(graph)
    this.#open = new Heap(graph.budget)
    mover.cuts.analyse(maskOf(graph, [0]), graph.start.keeper)
    this.#tables = isHuge(graph)
      ? []
      : targetsOf(graph, motion).map((target) => targetDistancesOf(graph, mover, [target], motion).distances)
    trees.from(motion).trees.add(this.tree)
    for (const root of roots) {
      this.#child.set(root)
      this.#queue(NONE, 0, 0)
    }
  }

  step(): Outcome {
    const { graph, mover, trees, motion, pruner, roots } = this.#context
    const position = this.#position
    const child = this.#child
    if (this.#open.size === 0) return 'exhausted'
    const node = this.#open.pop()
    position.markReachable(this.tree.load(node, position))
    if (!pruner.accepts(position)) return 'searching'
    const estimate = this.#assignTargets() + REGION_COST * pruner.regionCount
    this.tree.load(node, child)
    for (let chosen = 0; chosen < pruner.movableCount; chosen++) {
      const box = pruner.movable[chosen]!
      const index = position.indexOf(box)
      const distances = this.#assigned[index]!
      for (let boxSide = 4 * box; boxSide < 4 * box + 4; boxSide++) {
        if (!mover.canMove(position, boxSide, motion, pruner.live)) continue
        const after = mover.advance(boxSide, motion)
        const to = after >> 2
        child.move(index, to)
        if (this.#keepsRegion(box, to)) child.keeper = Math.min(position.keeper, box)
        else child.markReachable(graph.next[after]!)
        const known = this.tree.find(child)
        // A root is still looked for at the other end, because a level may start solved.
        if (known >= roots.length) continue
        const solution = trees.findSolution(motion, this.tree, node, child)
        if (solution) return solution
        if (known === NONE)
          this.#queue(node, this.#depths[node]! + 1, estimate + Math.sign(distances[to]! - distances[box]!))
      }
      child.move(index, box)
    }
    return 'searching'
  }

  /**
   * Returns whether a look at the squares nearby shows that the keeper's region gains just the square that the box has
   * left, and loses no more than the one that it has gone to. That saves a pass over the floor.
   */
  #keepsRegion(from: number, to: number): boolean {
    const { regions, keeper, graph } = this.#position
    const { blocked } = this.#child
    const { next } = graph
    if (to === keeper) return false
    let arcs = 0
    for (let side = 0; side < 4; side++) {
      const left = next[4 * from + side]!
      if (left !== to && regions[left]! > REACHED) return false
      const one = next[4 * to + side]!
      const turn = (side + 1) & 3
      if (!blocked[one] && (blocked[next[4 * to + turn]!] || blocked[next[4 * one + turn]!])) arcs++
    }
    graph.budget.spend(12)
    return arcs <= 1
  }

  #queue(parent: number, depth: number, estimate: number): void {
    const { trees, motion } = this.#context
    const node = trees.from(motion).add(this.tree, this.#child, parent)
    this.#depths = this.#context.graph.budget.ensureLength(this.#depths, node + 1)
    this.#depths[node] = depth
    this.#open.push(node, estimate + DEPTH_COST * depth)
  }

  /** Gives each box the nearest target that is left. Returns the sum of their distances. */
  #assignTargets(): number {
    const { boxes, count, graph } = this.#position
    const tables = this.#tables
    const nearest = this.#context.pruner.baseTables.distances
    let sum = 0
    graph.budget.spend(count + ((count * tables.length) >> 1))
    for (let index = 0; index < count; index++) {
      const box = boxes[index]!
      let best = index
      for (let other = index + 1; other < tables.length; other++)
        if (tables[other]![box]! < tables[best]![box]!) best = other
      const table = tables[best]
      if (table) {
        tables[best] = tables[index]!
        tables[index] = table
      }
      const distances = (this.#assigned[index] = table && table[box] !== UNREACHABLE ? table : nearest)
      sum += distances[box]!
    }
    return sum
  }
}
