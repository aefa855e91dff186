import { CorralDeadlocks } from './corral-deadlocks'
import { Corrals } from './corrals'
import type { Floor } from './floor'
import { Freeze } from './freeze'
import type { Hauler } from './hauler'
import { Matching } from './matching'
import { marksOf, targetsOf, type Maze, type Motion } from './maze'
import { NONE, Positions } from './positions'
import { isVast, reachOf, terrainOf, wordsFor, type Terrain } from './terrain'

/** What the tables for all the sets of frozen boxes may take, in stances. */
const MOST_STANCES = 2_000_000

interface Tables extends Terrain {
  readonly reach: Int32Array | undefined
}

/** Everything that may be left out of a search without losing a solution. */
export class Pruner {
  /** With no box frozen. */
  readonly bare: Tables
  /** For the position that `admits` last passed: the stances worth taking, and the squares of the boxes worth moving. */
  live: Uint8Array
  movable: Uint16Array
  movableCount = 0
  regionCount = 0
  readonly #maze: Maze
  readonly #hauler: Hauler
  readonly #motion: Motion
  readonly #matching: Matching | undefined
  readonly #freeze: Freeze
  readonly #corrals: Corrals
  readonly #corralDeadlocks: CorralDeadlocks
  readonly #frozenSets: Positions
  readonly #frozenTables: Tables[] = []

  constructor(maze: Maze, hauler: Hauler, motion: Motion) {
    this.#maze = maze
    this.#hauler = hauler
    this.#motion = motion
    this.bare = this.#tablesAmong(marksOf(maze, [0]), maze.start.keeper)
    this.#matching = isVast(maze) ? undefined : new Matching(maze)
    this.#freeze = new Freeze(maze, this.bare.distances)
    this.#corrals = new Corrals(maze)
    this.#corralDeadlocks = new CorralDeadlocks(maze, this.bare)
    this.#frozenSets = new Positions(maze)
    this.live = this.bare.live
    this.movable = this.#corrals.chosen
  }

  /** False if the position is lost. The floor has been walked, and is left labelled. */
  admits(floor: Floor): boolean {
    const isPushing = this.#motion === 'push'
    if (isPushing && this.#freeze.isLost(floor)) return false
    const { live, reach } = isPushing ? this.#tablesAmongFrozen(floor.keeper) : this.bare
    if (reach && !this.#matching?.exists(floor, reach)) return false
    this.live = live
    this.regionCount = floor.label()
    if (!isPushing) {
      this.movable = floor.boxes
      this.movableCount = floor.count
      return true
    }
    this.movableCount = this.#corrals.choose(floor, this.regionCount, live)
    return !this.#corralDeadlocks.isLost(floor, this.regionCount)
  }

  /** Boxes that are frozen on goals are as good as walls. */
  #tablesAmongFrozen(keeper: number): Tables {
    const { frozen } = this.#freeze
    if (frozen.count === 0 || !this.#matching) return this.bare
    frozen.walk(keeper)
    const known = this.#frozenSets.find(frozen)
    if (known !== NONE) return this.#frozenTables[known]!
    const { size, goals } = this.#maze
    if (this.#frozenTables.length * 4 * size * wordsFor(goals.length) > MOST_STANCES) return this.bare
    const tables = this.#tablesAmong(frozen.blocked, keeper)
    this.#frozenTables[this.#frozenSets.add(frozen, NONE)] = tables
    return tables
  }

  #tablesAmong(blocked: Uint8Array, keeper: number): Tables {
    const [maze, hauler, motion] = [this.#maze, this.#hauler, this.#motion]
    const targets = targetsOf(maze, motion)
    hauler.cuts.survey(blocked, keeper)
    const { live, distances } = terrainOf(maze, hauler, targets, motion)
    return { live, distances, reach: isVast(maze) ? undefined : reachOf(maze, hauler, targets, motion) }
  }
}
