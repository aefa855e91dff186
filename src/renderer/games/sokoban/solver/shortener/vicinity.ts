import { Heap } from '../core/heap'
import type { LevelGraph } from '../core/level-graph'
import { MutablePosition, REACHED } from '../core/mutable-position'
import { PathFinder } from '../core/path-finder'
import { NONE, PositionTable } from '../core/position-table'
import type { TargetDistances } from '../core/target-distances'
import { Freeze } from '../deadlocks/freeze'

/** Holds the positions within a few pushes of a solution, and the pushes between them. Position 0 is the start. */
export class Vicinity {
  readonly #graph: LevelGraph
  readonly #live: Uint8Array
  readonly #freeze: Freeze
  readonly #position: MutablePosition
  readonly #child: MutablePosition
  readonly #pathFinder: PathFinder
  readonly #positions: PositionTable
  #expanded = 0
  /** The links out of a position run from its entry to the next one's. */
  #firstLinks = new Int32Array(1)
  /** Each link has its push's box side, and the position that it leads to, which is `NONE` if the push wins. */
  #boxSides = new Int32Array(0)
  #targets = new Int32Array(0)
  #linkCount = 0

  constructor(graph: LevelGraph, { live, distances }: TargetDistances) {
    this.#graph = graph
    this.#live = live
    this.#freeze = new Freeze(graph, distances)
    this.#position = new MutablePosition(graph)
    this.#child = new MutablePosition(graph)
    this.#pathFinder = new PathFinder(graph)
    this.#positions = new PositionTable(graph)
  }

  /** Adds the positions of a solution. */
  seed(pushes: readonly number[]): void {
    const position = this.#position
    position.set(this.#graph.start)
    for (const boxSide of pushes) {
      this.#numberOf(position)
      position.move(position.boxes.indexOf(boxSide >> 2), this.#graph.next[boxSide ^ 2]!)
      position.markReachable(boxSide >> 2)
    }
  }

  /** Expands breadth first until `count` positions have their links. Returns whether no position is left to expand. */
  widen(count: number): boolean {
    while (this.#expanded < Math.min(count, this.#positions.count)) this.#expand(this.#expanded++)
    return this.#expanded === this.#positions.count
  }

  /**
   * Returns the solution with the fewest pushes, and of those the fewest moves, by Dijkstra's method over the links.
   */
  shortest(): number[] {
    const { budget, next, start } = this.#graph
    const useful = this.#linksOfFewestPushes()
    const moves = budget.array(Int32Array, this.#linkCount)
    const previous = budget.array(Int32Array, this.#linkCount)
    const open = new Heap(budget)
    let [link, node, keeper] = [NONE, 0, start.keeper]
    while (node !== NONE) {
      this.#positions.load(node, this.#position)
      this.#pathFinder.measure(this.#position, keeper)
      for (let out = this.#firstLinks[node]!; out < this.#firstLinks[node + 1]!; out++) {
        const total = (link === NONE ? 0 : moves[link]!) + this.#pathFinder.steps[next[this.#boxSides[out]!]!]!
        if (!useful[out] || (moves[out] !== 0 && total >= moves[out]!)) continue
        moves[out] = total
        previous[out] = link
        open.push(out, total)
      }
      link = open.pop()
      node = this.#targets[link]!
      keeper = this.#boxSides[link]! >> 2
    }
    const pushes: number[] = []
    for (; link !== NONE; link = previous[link]!) pushes.push(this.#boxSides[link]!)
    return pushes.reverse()
  }

  /** Returns 1 for each link that is part of a solution with the fewest pushes. */
  #linksOfFewestPushes(): Uint8Array {
    const { budget } = this.#graph
    const [firstLinks, targets] = [this.#firstLinks, this.#targets]
    const depths = budget.array(Int32Array, this.#expanded).fill(-1, 1)
    const queue = [0]
    let winningDepth = Infinity
    for (const node of queue) {
      if (depths[node]! > winningDepth) break
      budget.spend(10)
      for (let link = firstLinks[node]!; link < firstLinks[node + 1]!; link++) {
        const target = targets[link]!
        if (target === NONE) winningDepth = depths[node]!
        else if (target < this.#expanded && depths[target] === -1) {
          depths[target] = depths[node]! + 1
          queue.push(target)
        }
      }
    }
    const useful = budget.array(Uint8Array, this.#linkCount)
    const leadsOn = budget.array(Uint8Array, this.#positions.count)
    for (const node of queue.reverse()) {
      if (depths[node]! > winningDepth) continue
      budget.spend(10)
      for (let link = firstLinks[node]!; link < firstLinks[node + 1]!; link++) {
        const target = targets[link]!
        if (target === NONE || (leadsOn[target] && depths[target] === depths[node]! + 1))
          useful[link] = leadsOn[node] = 1
      }
    }
    return useful
  }

  #expand(node: number): void {
    const { next, budget, isGoal } = this.#graph
    const [position, child] = [this.#position, this.#child]
    position.markReachable(this.#positions.load(node, position))
    this.#positions.load(node, child)
    let loose = position.count
    for (let index = 0; index < position.count; index++) loose -= isGoal[position.boxes[index]!]!
    for (let index = 0; index < position.count; index++) {
      const box = position.boxes[index]!
      for (let boxSide = 4 * box; boxSide < 4 * box + 4; boxSide++) {
        const to = next[boxSide ^ 2]!
        if (position.regions[next[boxSide]!] !== REACHED || position.blocked[to] || !this.#live[4 * to + (boxSide & 3)])
          continue
        child.move(index, to)
        if (this.#freeze.isDeadlocked(child)) continue
        child.markReachable(box)
        this.#link(boxSide, loose + isGoal[box]! - isGoal[to]! === 0 ? NONE : this.#numberOf(child))
      }
      child.move(index, box)
    }
    this.#firstLinks = budget.ensureLength(this.#firstLinks, node + 2)
    this.#firstLinks[node + 1] = this.#linkCount
  }

  #link(boxSide: number, target: number): void {
    this.#boxSides = this.#graph.budget.ensureLength(this.#boxSides, this.#linkCount + 1)
    this.#targets = this.#graph.budget.ensureLength(this.#targets, this.#linkCount + 1)
    this.#boxSides[this.#linkCount] = boxSide
    this.#targets[this.#linkCount++] = target
  }

  #numberOf(position: MutablePosition): number {
    const known = this.#positions.find(position)
    return known === NONE ? this.#positions.add(position, NONE) : known
  }
}
