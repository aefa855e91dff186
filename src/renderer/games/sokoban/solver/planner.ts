import { Cells } from './cells'
import { Floor } from './floor'
import type { Hauler } from './hauler'
import { Matching } from './matching'
import type { Maze, Position } from './maze'
import { NONE, Positions } from './positions'
import type { Pruner } from './pruner'
import type { Parts } from './search'
import { wordsFor } from './terrain'

/** A plan that is not whole after this much work is used as it is. */
const MOST_WORK = 1e7

/** Which box is taken off first, of those that can get to the same start. */
export type First = 'nearest' | 'farthest'

/**
 * Finds an order in which to fill the goals, by pulling boxes out of the solved board. A box that gets to a square
 * where one starts is taken off, and uses that start up. When none can, a box is parked to make room.
 */
export class Planner {
  readonly #maze: Maze
  readonly #hauler: Hauler
  readonly #first: First
  readonly #backward: Pruner
  readonly #floor: Floor
  readonly #child: Floor
  readonly #matching: Matching
  readonly #tree: Positions
  readonly #cells: Cells
  /** For each position, a bit for each start that is used up, and how many parkings led to it. */
  readonly #taken: Int32Array[] = []
  readonly #parkings: number[] = []
  /** The starts' numbers, farthest from the goals first: those boxes are likely to be the last to come. */
  readonly #exits: readonly number[]
  readonly #distances: Uint16Array
  #best = NONE
  #bestRank = Infinity

  constructor({ maze, hauler, pruner: backward }: Parts, forward: Pruner, first: First) {
    const { boxes } = maze.start
    const { distances } = forward.bare
    this.#maze = maze
    this.#hauler = hauler
    this.#first = first
    this.#backward = backward
    this.#floor = new Floor(maze)
    this.#child = new Floor(maze)
    this.#matching = new Matching(maze)
    this.#tree = new Positions(maze)
    this.#cells = new Cells(maze.budget)
    this.#distances = distances
    this.#exits = [...boxes.keys()].sort((a, b) => distances[boxes[b]!]! - distances[boxes[a]!]!)
  }

  /** Positions from the emptiest that was found to the solved one, each a box or a haul away from the last. */
  plan(ends: readonly Position[]): Position[] {
    const { budget, goals } = this.#maze
    const limit = budget.work + MOST_WORK
    for (const end of ends) {
      this.#child.set(end)
      this.#meet(NONE, new Int32Array(wordsFor(goals.length)), 0)
    }
    while (this.#bestRank > 0 && budget.work < limit) {
      const node = this.#cells.pop()
      if (node === NONE) break
      this.#floor.walk(this.#tree.load(node, this.#floor))
      if (!this.#takeOneOff(node)) this.#park(node)
    }
    return this.#best === NONE ? ends.slice(0, 1) : this.#tree.ancestry(this.#best)
  }

  #takeOneOff(node: number): boolean {
    const { start, next, isGoal } = this.#maze
    const [floor, child, hauler] = [this.#floor, this.#child, this.#hauler]
    const taken = this.#taken[node]!
    const exits = this.#exits.filter((exit) => !(taken[exit >> 5]! & (1 << (exit & 31))))
    const ranks = new Map(
      exits
        .map((exit) => start.boxes[exit]!)
        .filter((square, rank, all) => rank === 0 || !isGoal[square] || isGoal[all[0]!])
        .map((square, rank) => [square, rank]),
    )
    const ways: { index: number; rank: number; keeper: number; distance: number }[] = []
    for (let index = 0; index < floor.count; index++) {
      const box = floor.boxes[index]!
      if (isGoal[box] && ranks.has(box)) ways.push({ index, rank: ranks.get(box)!, keeper: floor.keeper, distance: 0 })
      hauler.haul(floor, box, 'pull', this.#backward.bare.live)
      for (let found = 0; found < hauler.count; found++) {
        const stance = hauler.stances[found]!
        const rank = ranks.get(stance >> 2)
        if (rank !== undefined) ways.push({ index, rank, keeper: next[stance]!, distance: hauler.distances[found]! })
      }
    }
    ways.sort((a, b) => a.rank - b.rank || (this.#first === 'nearest' ? 1 : -1) * (a.distance - b.distance))
    return ways.some(({ index, rank, keeper }) => {
      const after = taken.slice()
      after[exits[rank]! >> 5]! |= 1 << (exits[rank]! & 31)
      this.#tree.load(node, child)
      child.remove(index)
      child.walk(keeper)
      return this.#meet(node, after, 0)
    })
  }

  #park(node: number): void {
    const [floor, child, hauler] = [this.#floor, this.#child, this.#hauler]
    this.#tree.load(node, child)
    for (let index = 0; index < floor.count; index++) {
      const box = floor.boxes[index]!
      hauler.haul(floor, box, 'pull', this.#backward.bare.live)
      for (let found = 1; found < hauler.count; found++) {
        const stance = hauler.stances[found]!
        if (stance >> 2 === box) continue
        child.move(index, stance >> 2)
        child.walk(this.#maze.next[stance]!)
        this.#meet(node, this.#taken[node]!, this.#parkings[node]! + 1)
      }
      child.move(index, box)
    }
  }

  #meet(parent: number, taken: Int32Array, parkings: number): boolean {
    const child = this.#child
    const { isGoal, goals, budget } = this.#maze
    if (this.#tree.find(child) !== NONE || !this.#matching.exists(child, this.#backward.bare.reach!, taken))
      return false
    const node = this.#tree.add(child, parent)
    budget.claim(32)
    this.#taken[node] = taken
    this.#parkings[node] = parkings
    let [packed, spread] = [0, 0]
    for (let index = 0; index < child.count; index++) {
      packed += isGoal[child.boxes[index]!]!
      spread += this.#distances[child.boxes[index]!]!
    }
    const rank = child.count * (goals.length + 1) + packed
    if (rank < this.#bestRank) [this.#best, this.#bestRank] = [node, rank]
    this.#cells.push(rank, node, (child.label() + parkings) * 1024 - spread)
    return true
  }
}
