import { Floor, REACHED } from './floor'
import { Heap } from './heap'
import { marksOf, targetsOf } from './maze'
import { NONE, Positions } from './positions'
import type { Outcome, Parts, Search } from './search'
import { FAR, isVast, terrainOf } from './terrain'

/** What a push so far, and a region of floor, count for beside a push still to make. */
const [DEPTH_COST, REGION_COST] = [0.2, 4]

/** Single pushes or pulls, nearest the targets first. It is quick enough to see most of a small, tight level. */
export class BestFirst implements Search {
  readonly #parts: Parts
  readonly #floor: Floor
  readonly #child: Floor
  readonly #tree: Positions
  readonly #open: Heap
  /** For each target, the distance to it from each square. A vast level has none, and goes by the nearest target. */
  readonly #tables: Uint16Array[]
  /** For each box of the position in hand, the table of the target that it is given. */
  readonly #assigned: Uint16Array[] = []
  #depths = new Int32Array(0)

  constructor(parts: Parts) {
    const { maze, hauler, forest, motion, roots } = parts
    this.#parts = parts
    this.#floor = new Floor(maze)
    this.#child = new Floor(maze)
    this.#tree = new Positions(maze)
    this.#open = new Heap(maze.budget)
    hauler.cuts.survey(marksOf(maze, [0]), maze.start.keeper)
    this.#tables = isVast(maze)
      ? []
      : targetsOf(maze, motion).map((target) => terrainOf(maze, hauler, [target], motion).distances)
    forest.plant(motion, this.#tree)
    for (const root of roots) {
      this.#child.set(root)
      this.#queue(NONE, 0, 0)
    }
  }

  step(): Outcome {
    const { maze, hauler, forest, motion, pruner } = this.#parts
    const floor = this.#floor
    const child = this.#child
    if (this.#open.size === 0) return 'exhausted'
    const node = this.#open.pop()
    floor.walk(this.#tree.load(node, floor))
    if (!pruner.admits(floor)) return 'searching'
    const estimate = this.#assignTargets() + REGION_COST * pruner.regionCount
    this.#tree.load(node, child)
    for (let chosen = 0; chosen < pruner.movableCount; chosen++) {
      const box = pruner.movable[chosen]!
      const index = floor.boxes.indexOf(box)
      const distances = this.#assigned[index]!
      for (let stance = 4 * box; stance < 4 * box + 4; stance++) {
        const after = hauler.advance(stance, motion)
        const to = after >> 2
        if (floor.regions[maze.next[stance]!] !== REACHED || floor.blocked[to] || !pruner.live[after]) continue
        if (motion === 'pull' && floor.blocked[maze.next[after]!]) continue
        child.move(index, to)
        child.walk(maze.next[after]!)
        const solution = forest.join(motion, this.#tree, node, child)
        if (solution) return solution
        if (this.#tree.find(child) === NONE)
          this.#queue(node, this.#depths[node]! + 1, estimate + Math.sign(distances[to]! - distances[box]!))
      }
      child.move(index, box)
    }
    return 'searching'
  }

  #queue(parent: number, depth: number, estimate: number): void {
    const node = this.#tree.add(this.#child, parent)
    this.#depths = this.#parts.maze.budget.fit(this.#depths, node + 1)
    this.#depths[node] = depth
    this.#open.push(node, estimate + DEPTH_COST * depth)
  }

  /** Gives each box the nearest target that is left. Returns the sum of their distances. */
  #assignTargets(): number {
    const { boxes, count, maze } = this.#floor
    const tables = this.#tables
    const nearest = this.#parts.pruner.bare.distances
    let sum = 0
    maze.budget.spend(count + ((count * tables.length) >> 1))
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
      const distances = (this.#assigned[index] = table && table[box] !== FAR ? table : nearest)
      sum += distances[box]!
    }
    return sum
  }
}
