import { Corrals } from './corrals'
import { Floor, REACHED, UNSEEN } from './floor'
import { Freeze } from './freeze'
import { Heap } from './heap'
import type { Maze } from './maze'
import { NONE, Positions } from './positions'
import type { Terrain } from './terrain'

const MOST_POSITIONS = 100
const MOST_BOXES = 10
/** A verdict is one of these, or else the number of the last trial to meet the position. */
const [DEAD, NOT_PROVED] = [-1, -2]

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

  /** Tries the corrals beside the box that has just been pushed, on a labelled floor. */
  isLost(floor: Floor, pushed: number): boolean {
    const { next } = this.#maze
    for (let link = 4 * pushed; link < 4 * pushed + 4; link++) {
      const region = floor.regions[next[link]!]!
      if (region > REACHED && this.#isolate(floor, region) && this.#isDead()) return true
    }
    return false
  }

  /** Copies the boxes round a region, and then the nearest that lean on them. */
  #isolate(floor: Floor, region: number): boolean {
    const child = this.#child
    child.clear()
    for (let index = floor.ends[region - 1]!; index < floor.ends[region]!; index++)
      this.#copyBoxesBeside(floor, floor.visited[index]!)
    if (child.count > 2 * MOST_BOXES) return false
    for (let index = 0; index < child.count && child.count < MOST_BOXES; index++) {
      const box = child.boxes[index]!
      this.#copyBoxesBeside(floor, box)
      for (let link = 4 * box; link < 4 * box + 4; link++) {
        const other = floor.regions[this.#maze.next[link]!]!
        if (other <= REACHED || other === region || floor.ends[other]! - floor.ends[other - 1]! > 6) continue
        for (let at = floor.ends[other - 1]!; at < floor.ends[other]!; at++)
          this.#copyBoxesBeside(floor, floor.visited[at]!)
      }
    }
    child.walk(floor.keeper)
    return !this.#isSettled()
  }

  #copyBoxesBeside({ blocked }: Floor, square: number): void {
    for (let link = 4 * square; link < 4 * square + 4; link++) {
      const other = this.#maze.next[link]!
      if (blocked[other] && !this.#child.blocked[other]) this.#child.add(other)
    }
  }

  #isDead(): boolean {
    const seen = this.#known.find(this.#child)
    if (seen !== NONE && this.#verdicts[seen]! < 0) return this.#verdicts[seen] === DEAD
    this.#trial++
    this.#open.clear()
    const met: number[] = []
    this.#meet(met)
    while (this.#open.size > 0) {
      const node = this.#open.pop()
      if (met.length <= MOST_POSITIONS && this.#expand(node, met)) continue
      this.#verdicts[met[0]!] = NOT_PROVED
      if (met.length <= MOST_POSITIONS) this.#verdicts[node] = NOT_PROVED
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
        if (this.#isSettled() || !this.#meet(met)) return false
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

  /** Queues the child, tightest corral first. False if it has been tried before without a proof. */
  #meet(met: number[]): boolean {
    const child = this.#child
    let node = this.#known.find(child)
    if (node === NONE) node = this.#known.add(child, NONE)
    this.#verdicts = this.#maze.budget.fit(this.#verdicts, node + 1)
    const verdict = this.#verdicts[node]!
    if (verdict < 0 || verdict === this.#trial) return verdict !== NOT_PROVED
    this.#verdicts[node] = this.#trial
    met.push(node)
    this.#open.push(node, child.count - child.ends[REACHED]!)
    return true
  }
}
