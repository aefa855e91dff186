import { Floor, REACHED } from './floor'
import { Freeze } from './freeze'
import { Heap } from './heap'
import type { Maze } from './maze'
import { NONE, Positions } from './positions'
import type { Terrain } from './terrain'
import { Walker } from './walker'

/** The positions within a few pushes of a solution, and the pushes between them. Position 0 is the start. */
export class Vicinity {
  readonly #maze: Maze
  readonly #live: Uint8Array
  readonly #freeze: Freeze
  readonly #floor: Floor
  readonly #child: Floor
  readonly #walker: Walker
  readonly #positions: Positions
  #expanded = 0
  /** The links out of a position run from its entry to the next one's. */
  #firstLinks = new Int32Array(1)
  /** For each link: the push's stance, and the position that it leads to, or `NONE` if it wins. */
  #stances = new Int32Array(0)
  #targets = new Int32Array(0)
  #linkCount = 0

  constructor(maze: Maze, { live, distances }: Terrain) {
    this.#maze = maze
    this.#live = live
    this.#freeze = new Freeze(maze, distances)
    this.#floor = new Floor(maze)
    this.#child = new Floor(maze)
    this.#walker = new Walker(maze)
    this.#positions = new Positions(maze)
  }

  /** Takes in the positions of a solution. */
  seed(pushes: readonly number[]): void {
    const floor = this.#floor
    floor.set(this.#maze.start)
    for (const stance of pushes) {
      this.#numberOf(floor)
      floor.move(floor.boxes.indexOf(stance >> 2), this.#maze.next[stance ^ 2]!)
      floor.walk(stance >> 2)
    }
  }

  /** Spreads breadth first until so many positions have their links. Returns whether that is all that there are. */
  widen(count: number): boolean {
    while (this.#expanded < Math.min(count, this.#positions.count)) this.#expand(this.#expanded++)
    return this.#expanded === this.#positions.count
  }

  /** The solution with the fewest pushes, and of those the fewest moves, by Dijkstra's method over the links. */
  shortest(): number[] {
    const { budget, next, start } = this.#maze
    const useful = this.#linksOfFewestPushes()
    const moves = budget.array(Int32Array, this.#linkCount)
    const previous = budget.array(Int32Array, this.#linkCount)
    const open = new Heap(budget)
    let [link, node, keeper] = [NONE, 0, start.keeper]
    while (node !== NONE) {
      this.#positions.load(node, this.#floor)
      this.#walker.measure(this.#floor, keeper)
      for (let out = this.#firstLinks[node]!; out < this.#firstLinks[node + 1]!; out++) {
        const total = (link === NONE ? 0 : moves[link]!) + this.#walker.steps[next[this.#stances[out]!]!]!
        if (!useful[out] || (moves[out] !== 0 && total >= moves[out]!)) continue
        moves[out] = total
        previous[out] = link
        open.push(out, total)
      }
      link = open.pop()
      node = this.#targets[link]!
      keeper = this.#stances[link]! >> 2
    }
    const pushes: number[] = []
    for (; link !== NONE; link = previous[link]!) pushes.push(this.#stances[link]!)
    return pushes.reverse()
  }

  /** 1 for each link that is part of a solution with the fewest pushes. */
  #linksOfFewestPushes(): Uint8Array {
    const { budget } = this.#maze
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
    const { next, budget, isGoal } = this.#maze
    const [floor, child] = [this.#floor, this.#child]
    floor.walk(this.#positions.load(node, floor))
    this.#positions.load(node, child)
    let loose = floor.count
    for (let index = 0; index < floor.count; index++) loose -= isGoal[floor.boxes[index]!]!
    for (let index = 0; index < floor.count; index++) {
      const box = floor.boxes[index]!
      for (let stance = 4 * box; stance < 4 * box + 4; stance++) {
        const to = next[stance ^ 2]!
        if (floor.regions[next[stance]!] !== REACHED || floor.blocked[to] || !this.#live[4 * to + (stance & 3)])
          continue
        child.move(index, to)
        if (this.#freeze.isLost(child)) continue
        child.walk(box)
        this.#link(stance, loose + isGoal[box]! - isGoal[to]! === 0 ? NONE : this.#numberOf(child))
      }
      child.move(index, box)
    }
    this.#firstLinks = budget.fit(this.#firstLinks, node + 2)
    this.#firstLinks[node + 1] = this.#linkCount
  }

  #link(stance: number, target: number): void {
    this.#stances = this.#maze.budget.fit(this.#stances, this.#linkCount + 1)
    this.#targets = this.#maze.budget.fit(this.#targets, this.#linkCount + 1)
    this.#stances[this.#linkCount] = stance
    this.#targets[this.#linkCount++] = target
  }

  #numberOf(floor: Floor): number {
    const known = this.#positions.find(floor)
    return known === NONE ? this.#positions.add(floor, NONE) : known
  }
}
