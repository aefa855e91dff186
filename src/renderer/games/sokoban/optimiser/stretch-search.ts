import { Heap } from '../solver/core/heap'
import type { LevelGraph } from '../solver/core/level-graph'
import type { LayoutFilter } from './layout-filter'
import { DEAD, type LowerBound } from './lower-bound'
import type { Measure } from './metrics'
import { NO_NODE, NodeTable } from './node-table'
import type { Push, Stretch } from './stretch'

interface SearchOptions {
  readonly measure: Measure
  readonly bound: LowerBound
  /** With a filter, the search keeps to its layouts. */
  readonly filter?: LayoutFilter
  readonly maxNodes: number
  /** The search looks only for a gain in the measure itself, which leaves it far fewer positions to try. */
  readonly ignoresTies?: boolean
}

/** One unit of the chosen measure costs this much, which outweighs any amount of the other measure. */
const WEIGHT = 2 ** 22

/** Looks for a cheaper way from a stretch's first position to its last, by A*. */
export class StretchSearch {
  /** This is the best way so far, which begins as the stretch's own pushes. */
  best: readonly Push[]
  readonly #graph: LevelGraph
  readonly #stretch: Stretch
  readonly #options: SearchOptions
  readonly #nodes: NodeTable
  readonly #open: Heap
  readonly #boxes: Uint16Array
  readonly #blocked: Uint8Array
  /** Each square has one more than the keeper's steps to it, or 0. */
  readonly #steps: Uint16Array
  readonly #queue: Uint16Array
  readonly #moveCost: number
  readonly #pushCost: number
  #bestCost: number

  constructor(graph: LevelGraph, stretch: Stretch, options: SearchOptions) {
    this.#graph = graph
    this.#stretch = stretch
    this.#options = options
    this.#nodes = new NodeTable(stretch.targets.length)
    this.#open = new Heap(graph.budget)
    this.#boxes = Uint16Array.from(stretch.start.boxes)
    this.#blocked = stretch.walls.slice()
    this.#steps = new Uint16Array(graph.size)
    this.#queue = new Uint16Array(graph.size)
    const tieCost = options.ignoresTies ? 0 : 1
    this.#moveCost = options.measure === 'moves' ? WEIGHT : tieCost
    this.#pushCost = options.measure === 'pushes' ? WEIGHT : tieCost
    this.best = stretch.pushes
    this.#bestCost = this.#costOf(this.best)
  }

  /** Returns whether the search ended, so that no way among its layouts is better than `best`. */
  run(): boolean {
    const [nodes, open] = [this.#nodes, this.#open]
    open.push(nodes.add(this.#hashOfBoxes(), this.#stretch.start.keeper, this.#boxes), 0)
    while (open.size > 0 && nodes.count < this.#options.maxNodes) {
      const node = open.pop()
      if (nodes.close(node)) this.#expand(node)
    }
    if (open.size > 0) this.#rejoin()
    return open.size === 0
  }

  #expand(node: number): void {
    const { next, keys, budget } = this.#graph
    const { filter, bound, ignoresTies } = this.#options
    const { nearest, matched } = bound
    const nodes = this.#nodes
    const boxes = this.#boxes
    const blocked = this.#blocked
    const steps = this.#steps
    const minPushCost = this.#moveCost + this.#pushCost
    const cost = this.#costAt(node)
    nodes.load(node, boxes)
    let nearestSum = 0
    let matchedSum = bound.matchedBase
    for (let box = 0; box < boxes.length; box++) {
      nearestSum += nearest[boxes[box]!]!
      matchedSum += matched[boxes[box]!]!
    }
    if (cost + minPushCost * Math.max(nearestSum, matchedSum) >= this.#bestCost) return
    for (let box = 0; box < boxes.length; box++) blocked[boxes[box]!] = 1
    budget.spend(this.#measureWalks(nodes.keeperOf(node)) + 8 * boxes.length)

    for (let box = 0; box < boxes.length; box++) {
      const from = boxes[box]!
      for (let boxSide = 4 * from; boxSide < 4 * from + 4; boxSide++) {
        const moves = steps[next[boxSide]!]!
        const to = next[boxSide ^ 2]!
        if (moves === 0 || blocked[to] || nearest[to] === DEAD) continue
        const hash = nodes.hashOf(node) ^ keys[from]! ^ keys[to]!
        const nearestLeft = nearestSum + nearest[to]! - nearest[from]!
        const left = Math.max(nearestLeft, matchedSum + matched[to]! - matched[from]!)
        const childCost = cost + moves * this.#moveCost + this.#pushCost
        const estimate = childCost + minPushCost * left
        if (estimate >= this.#bestCost || (filter && !filter.has(hash))) continue
        if (nearestLeft === 0 && (this.#stretch.isLast || from === this.#stretch.pushes.at(-1)!.boxSide >> 2)) {
          this.#offer([...nodes.wayTo(node), { boxSide, moves }])
          continue
        }
        blocked[from] = 0
        blocked[(boxes[box] = to)] = 1
        if (!this.#isStuck(to)) {
          let child = nodes.find(hash, from, blocked)
          if (child === NO_NODE || childCost < this.#costAt(child)) {
            if (child === NO_NODE) child = nodes.add(hash, from, boxes)
            nodes.link(child, node, boxSide, nodes.movesOf(node) + moves)
            // Of equal estimates, the one nearest to the end comes first.
            this.#open.push(child, estimate + (ignoresTies ? left : 0))
          }
        }
        blocked[to] = 0
        blocked[(boxes[box] = from)] = 1
      }
    }
    for (let box = 0; box < boxes.length; box++) blocked[boxes[box]!] = 0
  }

  /** Fills in the steps, and returns how many squares the keeper can reach. */
  #measureWalks(keeper: number): number {
    const { next } = this.#graph
    const blocked = this.#blocked
    const steps = this.#steps.fill(0)
    const queue = this.#queue
    let tail = 1
    queue[0] = keeper
    steps[keeper] = 1
    for (let head = 0; head < tail; head++) {
      const square = queue[head]!
      for (let link = 4 * square; link < 4 * square + 4; link++) {
        const other = next[link]!
        if (blocked[other]! | steps[other]!) continue
        steps[other] = steps[square]! + 1
        queue[tail++] = other
      }
    }
    return tail
  }

  /** Returns whether a box is in a full block of two by two squares, in which a box is off the targets. */
  #isStuck(box: number): boolean {
    const { next } = this.#graph
    const blocked = this.#blocked
    for (let side = 0; side < 4; side++) {
      const turned = (side + 1) & 3
      const one = next[4 * box + side]!
      const other = next[4 * box + turned]!
      if (!blocked[one] || !blocked[other]) continue
      const corner = one === 0 ? next[4 * other + side]! : next[4 * one + turned]!
      if (!blocked[corner]) continue
      if (this.#isLoose(box) || this.#isLoose(one) || this.#isLoose(other) || this.#isLoose(corner)) return true
    }
    return false
  }

  #isLoose(square: number): boolean {
    return !this.#stretch.walls[square] && this.#options.bound.nearest[square] !== 0
  }

  /** A search that was cut short may still know a cheaper way to one of the stretch's own positions. */
  #rejoin(): void {
    const { pushes, start } = this.#stretch
    const { next, keys } = this.#graph
    const blocked = this.#blocked
    this.#boxes.set(start.boxes)
    for (const box of start.boxes) blocked[box] = 1
    let [hash, cost, bestGain, bestNode, rest] = [this.#hashOfBoxes(), 0, 0, NO_NODE, 0]
    pushes.forEach(({ boxSide, moves }, index) => {
      const [from, to] = [boxSide >> 2, next[boxSide ^ 2]!]
      blocked[from] = 0
      blocked[to] = 1
      hash ^= keys[from]! ^ keys[to]!
      cost += moves * this.#moveCost + this.#pushCost
      const node = this.#nodes.find(hash, from, blocked)
      const gain = node === NO_NODE ? 0 : cost - this.#costAt(node)
      if (gain > bestGain) [bestGain, bestNode, rest] = [gain, node, index + 1]
    })
    if (bestNode !== NO_NODE) this.#offer([...this.#nodes.wayTo(bestNode), ...pushes.slice(rest)])
  }

  #offer(way: readonly Push[]): void {
    const cost = this.#costOf(way)
    if (cost < this.#bestCost) [this.best, this.#bestCost] = [way, cost]
  }

  #hashOfBoxes(): number {
    return this.#boxes.reduce((hash, box) => hash ^ this.#graph.keys[box]!, 0)
  }

  #costAt(node: number): number {
    return this.#nodes.movesOf(node) * this.#moveCost + this.#nodes.pushesOf(node) * this.#pushCost
  }

  #costOf(way: readonly Push[]): number {
    return way.reduce((sum, { moves }) => sum + moves * this.#moveCost + this.#pushCost, 0)
  }
}
