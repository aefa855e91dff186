import type { BoxMover } from './box-mover'
import { CorralDeadlocks } from './corral-deadlocks'
import { Corrals } from './corrals'
import { Freeze } from './freeze'
import { maskOf, targetsOf, type LevelGraph, type Motion } from './level-graph'
import { Matching } from './matching'
import type { MutablePosition } from './mutable-position'
import { NONE, PositionTable } from './position-table'
import { isHuge, reachOf, targetDistancesOf, wordsFor, type TargetDistances } from './target-distances'

/** The tables for all the sets of frozen boxes may hold this many box sides in all. */
const MAX_BOX_SIDES = 2_000_000

interface Tables extends TargetDistances {
  readonly reach: Int32Array | undefined
}

/** Decides which positions and moves a search can leave out without losing a solution. */
export class Pruner {
  /** These tables apply when no box is frozen. */
  readonly baseTables: Tables
  /**
   * `accepts` sets these to the box sides that are worth reaching and the squares of the boxes that are worth moving.
   */
  live: Uint8Array
  movable: Uint16Array
  movableCount = 0
  regionCount = 0
  readonly #graph: LevelGraph
  readonly #mover: BoxMover
  readonly #motion: Motion
  readonly #matching: Matching | undefined
  readonly #freeze: Freeze
  readonly #corrals: Corrals
  readonly #corralDeadlocks: CorralDeadlocks
  readonly #frozenSets: PositionTable
  readonly #frozenTables: Tables[] = []

  constructor(graph: LevelGraph, mover: BoxMover, motion: Motion) {
    this.#graph = graph
    this.#mover = mover
    this.#motion = motion
    this.baseTables = this.#tablesAmong(maskOf(graph, [0]), graph.start.keeper)
    this.#matching = isHuge(graph) ? undefined : new Matching(graph)
    this.#freeze = new Freeze(graph, this.baseTables.distances)
    this.#corrals = new Corrals(graph)
    this.#corralDeadlocks = new CorralDeadlocks(graph, this.baseTables)
    this.#frozenSets = new PositionTable(graph)
    this.live = this.baseTables.live
    this.movable = this.#corrals.chosen
  }

  /**
   * Returns false if the position is deadlocked. The position must have had `markReachable` called, and one that is
   * accepted is left with its regions labelled.
   */
  accepts(position: MutablePosition): boolean {
    const isPushing = this.#motion === 'push'
    if (isPushing && this.#freeze.isDeadlocked(position)) return false
    const { live, reach } = isPushing ? this.#tablesAmongFrozen(position.keeper) : this.baseTables
    if (reach && !this.#matching?.exists(position, reach)) return false
    this.live = live
    this.regionCount = position.labelRegions()
    if (!isPushing) {
      this.movable = position.boxes
      this.movableCount = position.count
      return true
    }
    this.movableCount = this.#corrals.choose(position, this.regionCount, live)
    return !this.#corralDeadlocks.isDeadlocked(position, this.regionCount)
  }

  /** Returns tables in which the boxes that are frozen on goals count as walls. */
  #tablesAmongFrozen(keeper: number): Tables {
    const { frozen } = this.#freeze
    if (frozen.count === 0 || !this.#matching) return this.baseTables
    frozen.markReachable(keeper)
    const known = this.#frozenSets.find(frozen)
    if (known !== NONE) return this.#frozenTables[known]!
    const { size, goals } = this.#graph
    if (this.#frozenTables.length * 4 * size * wordsFor(goals.length) > MAX_BOX_SIDES) return this.baseTables
    const tables = this.#tablesAmong(frozen.blocked, keeper)
    this.#frozenTables[this.#frozenSets.add(frozen, NONE)] = tables
    return tables
  }

  #tablesAmong(blocked: Uint8Array, keeper: number): Tables {
    const [graph, mover, motion] = [this.#graph, this.#mover, this.#motion]
    const targets = targetsOf(graph, motion)
    mover.cuts.analyse(blocked, keeper)
    const { live, distances } = targetDistancesOf(graph, mover, targets, motion)
    return { live, distances, reach: isHuge(graph) ? undefined : reachOf(graph, mover, targets, motion) }
  }
}
