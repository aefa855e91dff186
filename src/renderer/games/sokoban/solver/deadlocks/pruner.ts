import type { BoxMover } from '../core/box-mover'
import { maskOf, targetsOf, type LevelGraph, type Motion } from '../core/level-graph'
import type { MutablePosition } from '../core/mutable-position'
import { NONE, PositionTable } from '../core/position-table'
import { isHuge, reachableTargetsOf, targetDistancesOf, wordsFor, type TargetDistances } from '../core/target-distances'
import { CorralDeadlocks } from './corral-deadlocks'
import { Corrals } from './corrals'
import { DeadPatterns } from './dead-patterns'
import { DeadlockLearner } from './deadlock-learner'
import { Matching } from './matching'
import { StuckBoxes } from './stuck-boxes'

/** The tables for all the sets of stuck boxes may hold this many box sides in all. */
const MAX_BOX_SIDES = 2_000_000

interface Tables extends TargetDistances {
  readonly reach: Int32Array | undefined
}

/** Decides which positions and moves a search can leave out without losing a solution. */
export class Pruner {
  /** These tables apply when no box is stuck. */
  readonly baseTables: Tables
  /**
   * `accepts` sets these to the box sides that are worth reaching and the squares of the boxes that are worth moving.
   */
  live: Uint8Array
  movable: Uint16Array
  movableCount = 0
  regionCount = 0
  /** This is the memory that the pruner has taken for what it has learned. */
  bytes = 0
  readonly patterns: DeadPatterns
  readonly #learner: DeadlockLearner
  readonly #graph: LevelGraph
  readonly #mover: BoxMover
  readonly #motion: Motion
  readonly #matching: Matching | undefined
  readonly #stuckBoxes: StuckBoxes
  readonly #isTarget: Uint8Array
  readonly #corrals: Corrals
  readonly #corralDeadlocks: CorralDeadlocks
  readonly #stuckSets: PositionTable
  readonly #stuckTables: Tables[] = []
  #boxSides = 0

  constructor(graph: LevelGraph, mover: BoxMover, motion: Motion) {
    this.#graph = graph
    this.#mover = mover
    this.#motion = motion
    this.baseTables = this.#tablesAmong(maskOf(graph, [0]), graph.start.keeper)
    this.#matching = isHuge(graph) ? undefined : new Matching(graph)
    this.#stuckBoxes = new StuckBoxes(graph, motion, this.baseTables.live)
    this.#isTarget = maskOf(graph, targetsOf(graph, motion))
    this.#corrals = new Corrals(graph)
    this.#corralDeadlocks = new CorralDeadlocks(graph, this.baseTables)
    this.#stuckSets = new PositionTable(graph)
    this.patterns = new DeadPatterns(graph)
    this.#learner = new DeadlockLearner(graph, mover, motion, this)
    this.live = this.baseTables.live
    this.movable = this.#corrals.chosen
  }

  /**
   * Returns false if the position is deadlocked. The position must have had `markReachable` called, and one that is
   * accepted is left with its regions labelled.
   */
  accepts(position: MutablePosition): boolean {
    const { budget } = this.#graph
    const before = budget.bytesUsed
    const isAlive = this.#isAlive(position)
    this.bytes += budget.bytesUsed - before
    return isAlive
  }

  /**
   * Returns false if a position that was once accepted has since turned out to be deadlocked. Now and then it looks
   * into one closely, which spoils what `accepts` has set and what the mover has found.
   */
  stillAccepts(position: MutablePosition, keeper: number): boolean {
    if (this.patterns.matches(position, keeper)) return false
    const { budget } = this.#graph
    const others = budget.bytesUsed - this.bytes
    this.#learner.offer(position, keeper)
    this.bytes = budget.bytesUsed - others
    return true
  }

  #isAlive(position: MutablePosition): boolean {
    const { stuck } = this.#stuckBoxes
    if (this.patterns.matches(position, position.keeper)) return false
    this.regionCount = position.labelRegions()
    this.#stuckBoxes.find(position, this.regionCount)
    for (let index = 0; index < stuck.count; index++) if (!this.#isTarget[stuck.boxes[index]!]) return false
    const { live, reach } = this.#tablesAmongStuck(position.keeper)
    if (reach && !this.#matching?.exists(position, reach)) return false
    this.live = live
    if (this.#motion === 'pull') {
      this.movable = position.boxes
      this.movableCount = position.count
      return true
    }
    this.movableCount = this.#corrals.choose(position, this.regionCount, live)
    return !this.#corralDeadlocks.isDeadlocked(position, this.regionCount)
  }

  /** Returns tables in which the stuck boxes count as walls. */
  #tablesAmongStuck(keeper: number): Tables {
    const { stuck } = this.#stuckBoxes
    if (stuck.count === 0 || !this.#matching) return this.baseTables
    // The keeper's own square is tried first, since that saves a pass over the floor.
    stuck.keeper = keeper
    const known = this.#stuckSets.find(stuck)
    if (known !== NONE) return this.#stuckTables[known]!
    stuck.markReachable(keeper)
    const tables = this.#stuckTables[this.#stuckSets.find(stuck)] ?? this.#newTables(stuck)
    stuck.keeper = keeper
    if (this.#stuckSets.find(stuck) === NONE) this.#stuckTables[this.#stuckSets.add(stuck, NONE)] = tables
    return tables
  }

  #newTables(stuck: MutablePosition): Tables {
    const { size, goals } = this.#graph
    this.#boxSides += 4 * size * wordsFor(goals.length)
    const tables = this.#boxSides > MAX_BOX_SIDES ? this.baseTables : this.#tablesAmong(stuck.blocked, stuck.keeper)
    this.#stuckTables[this.#stuckSets.add(stuck, NONE)] = tables
    return tables
  }

  #tablesAmong(blocked: Uint8Array, keeper: number): Tables {
    const [graph, mover, motion] = [this.#graph, this.#mover, this.#motion]
    const targets = targetsOf(graph, motion)
    mover.cuts.analyse(blocked, keeper)
    const { live, distances } = targetDistancesOf(graph, mover, targets, motion)
    return { live, distances, reach: isHuge(graph) ? undefined : reachableTargetsOf(graph, mover, targets, motion) }
  }
}
