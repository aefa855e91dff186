import { Corrals } from './corrals'
import { Floor, REACHED, UNSEEN } from './floor'
import { Freeze } from './freeze'
import { Heap } from './heap'
import type { Maze } from './maze'
import { NONE, Positions } from './positions'
import type { Terrain } from './terrain'

/** A first trial may meet so many positions, and a later one so many for each time that the corral has come up. */
const [FIRST_LIMIT, LIMIT_PER_ASKING] = [40, 4]
/** Boxes beyond the fence are taken in until there are this many. A fence of twice as many is not tried. */
const ENOUGH_BOXES = 6
/** A neighbouring region up to this size is treated as part of the corral. */
const POCKET_SQUARES = 6
/** A verdict is one of these, or else the number of the last trial to meet the position. */
const [DEAD, OPENS] = [-1, -2]

/**
 * Proves that a corral can never be opened, by a small search with the other boxes taken off the board. Taking a box
 * off never makes a level harder, so the proof holds for the whole position. Verdicts are kept.
 */
export class CorralDeadlocks {
  readonly #maze: Maze
  readonly #live: Uint8Array
  readonly #floor: Floor
  readonly #child: Floor
  readonly #freeze: Freeze
  readonly #corrals: Corrals
  readonly #known: Positions
  readonly #open: Heap
  #verdicts = new Int32Array(0)
  /** How often each position has been asked about without a verdict. */
  #askings = new Int32Array(0)
  #parents = new Int32Array(0)
  #trial = 0

  constructor(maze: Maze, { live, distances }: Terrain) {
    this.#maze = maze
    this.#live = live
    this.#floor = new Floor(maze)
    this.#child = new Floor(maze)
    this.#freeze = new Freeze(maze, distances)
    this.#corrals = new Corrals(maze)
    this.#known = new Positions(maze)
    this.#open = new Heap(maze.budget)
  }

  /** For a labelled floor. */
  isLost(floor: Floor, regionCount: number): boolean {
    for (let region = REACHED + 1; region < REACHED + regionCount; region++)
      if (this.#isolate(floor, region) && this.#isDead()) return true
    return false
  }

  /** Copies the boxes round a region, and then the nearest that lean on them. False if they are not worth a trial. */
  #isolate(floor: Floor, region: number): boolean {
    const { regions, ends } = floor
    const child = this.#child
    child.clear()
    this.#copyFence(floor, region)
    if (child.count > 2 * ENOUGH_BOXES) return false
    for (let index = 0; index < child.count && child.count < ENOUGH_BOXES; index++) {
      const box = child.boxes[index]!
      this.#copyBoxesBeside(floor, box)
      for (let link = 4 * box; link < 4 * box + 4; link++) {
        const other = regions[this.#maze.next[link]!]!
        if (other > REACHED && other !== region && ends[other]! - ends[other - 1]! <= POCKET_SQUARES)
          this.#copyFence(floor, other)
      }
    }
    child.walk(floor.keeper)
    return !this.#isSettled()
  }

  #copyFence(floor: Floor, region: number): void {
    for (let index = floor.ends[region - 1]!; index < floor.ends[region]!; index++)
      this.#copyBoxesBeside(floor, floor.visited[index]!)
  }

  #copyBoxesBeside({ blocked }: Floor, square: number): void {
    for (let link = 4 * square; link < 4 * square + 4; link++) {
      const other = this.#maze.next[link]!
      if (blocked[other] && !this.#child.blocked[other]) this.#child.add(other)
    }
  }

  #isDead(): boolean {
    const root = this.#numberOfChild()
    if (this.#verdicts[root]! < 0) return this.#verdicts[root] === DEAD
    // A corral that keeps coming up is worth a longer trial, each time that its count doubles.
    const askings = ++this.#askings[root]!
    const limit = askings === 1 ? FIRST_LIMIT : askings * LIMIT_PER_ASKING
    if (askings > 1 && (askings & (askings - 1) || limit < 2 * FIRST_LIMIT)) return false
    const met: number[] = []
    this.#trial++
    this.#open.clear()
    this.#meet(NONE, met)
    while (this.#open.size > 0) {
      if (met.length > limit) return false
      const node = this.#open.pop()
      if (this.#expand(node, met)) continue
      for (let each = node; each !== NONE; each = this.#parents[each]!) this.#verdicts[each] = OPENS
      return false
    }
    for (const node of met) this.#verdicts[node] = DEAD
    return true
  }

  /** False if a push gets out of trouble. */
  #expand(node: number, met: number[]): boolean {
    const { next } = this.#maze
    const floor = this.#floor
    const child = this.#child
    floor.walk(this.#known.load(node, floor))
    const count = this.#corrals.choose(floor, floor.label(), this.#live)
    for (let index = 0; index < count; index++) {
      const box = this.#corrals.chosen[index]!
      for (let side = 0; side < 4; side++) {
        const to = next[4 * box + (side ^ 2)]!
        if (floor.regions[next[4 * box + side]!] !== REACHED || floor.blocked[to] || !this.#live[4 * to + side])
          continue
        this.#known.load(node, child)
        child.move(child.boxes.indexOf(box), to)
        if (this.#freeze.isLost(child)) continue
        child.walk(box)
        if (this.#dropFreeBoxes()) child.walk(box)
        if (this.#isSettled() || !this.#meet(node, met)) return false
      }
    }
    return true
  }

  /** Takes off the boxes that neither fence a corral nor touch another box. */
  #dropFreeBoxes(): boolean {
    const child = this.#child
    const before = child.count
    for (let index = before - 1; index >= 0; index--) {
      const first = 4 * child.boxes[index]!
      let isFree = true
      for (let link = first; link < first + 4; link++) {
        const other = this.#maze.next[link]!
        if (other !== 0 && child.regions[other] !== REACHED) isFree = false
      }
      if (isFree) child.remove(index)
    }
    return child.count < before
  }

  #isSettled(): boolean {
    const { boxes, count, regions } = this.#child
    if (!regions.includes(UNSEEN)) return true
    for (let index = 0; index < count; index++) if (!this.#maze.isGoal[boxes[index]!]) return false
    return true
  }

  /** Queues the child, fewest boxes and most room first. False if it is known to open. */
  #meet(parent: number, met: number[]): boolean {
    const node = this.#numberOfChild()
    const verdict = this.#verdicts[node]!
    if (verdict < 0 || verdict === this.#trial) return verdict !== OPENS
    this.#verdicts[node] = this.#trial
    this.#parents[node] = parent
    met.push(node)
    this.#open.push(node, this.#child.count * this.#maze.size - this.#child.ends[REACHED]!)
    return true
  }

  #numberOfChild(): number {
    const known = this.#known.find(this.#child)
    if (known !== NONE) return known
    const { budget } = this.#maze
    const node = this.#known.add(this.#child, NONE)
    this.#verdicts = budget.fit(this.#verdicts, node + 1)
    this.#askings = budget.fit(this.#askings, node + 1)
    this.#parents = budget.fit(this.#parents, node + 1)
    return node
  }
}
