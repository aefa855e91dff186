import type { BoxMover } from '../core/box-mover'
import { maskOf, targetsOf, type LevelGraph, type Motion } from '../core/level-graph'
import { MutablePosition } from '../core/mutable-position'
import type { Pruner } from './pruner'
import { Subsearches } from './subsearches'

/**
 * A subsearch may visit this many positions for each time that its boxes have come up, and no more than `MAX_LIMIT`.
 */
const LIMIT_PER_QUERY = 40
const MAX_LIMIT = 2000
/** After an analysis, the searches do this many times its work before the next one. */
const [PAUSE_AFTER_FAILURE, PAUSE_AFTER_SUCCESS] = [12, 1]
/** An easy level is solved before there is anything to learn. */
const FIRST_ANALYSIS = 1e6
/** Of the positions that one proof has visited, this many become patterns. */
const PATTERNS_PER_PROOF = 12

/**
 * Learns deadlocks from the positions that the searches are spending their time on. A subsearch plays an easier game,
 * in which a box vanishes once it has a clear way to a target. If even that is lost, the boxes that matter are a
 * pattern.
 */
export class DeadlockLearner {
  readonly #graph: LevelGraph
  readonly #mover: BoxMover
  readonly #motion: Motion
  readonly #pruner: Pruner
  readonly #isTarget: Uint8Array
  readonly #subsearches: Subsearches
  readonly #position: MutablePosition
  readonly #child: MutablePosition
  #nextAnalysis = FIRST_ANALYSIS

  constructor(graph: LevelGraph, mover: BoxMover, motion: Motion, pruner: Pruner) {
    this.#graph = graph
    this.#mover = mover
    this.#motion = motion
    this.#pruner = pruner
    this.#isTarget = maskOf(graph, targetsOf(graph, motion))
    this.#subsearches = new Subsearches(graph, (node) => this.#expand(node))
    this.#position = new MutablePosition(graph)
    this.#child = new MutablePosition(graph)
  }

  /** Analyses the position, if it is time for an analysis. */
  offer({ boxes, count }: MutablePosition, keeper: number): void {
    const { budget } = this.#graph
    if (budget.work < this.#nextAnalysis) return
    const before = budget.work
    const hasLearned = this.#analyse([...boxes.subarray(0, count)], keeper)
    this.#nextAnalysis = budget.work + (budget.work - before) * (hasLearned ? PAUSE_AFTER_SUCCESS : PAUSE_AFTER_FAILURE)
  }

  #analyse(boxes: readonly number[], keeper: number): boolean {
    const subsearches = this.#subsearches
    const first = this.#rootFor(boxes, keeper)
    if (first === undefined) return false
    const limit = Math.min(MAX_LIMIT, LIMIT_PER_QUERY * subsearches.countQuery(first))
    if (!subsearches.isDead(first, limit)) return false
    let root = first
    let proof = [root, ...subsearches.seen.slice(1)]
    for (const box of subsearches.known.positionOf(first).boxes) {
      const kept = subsearches.known.positionOf(root).boxes
      const smaller = kept.includes(box)
        ? this.#rootFor(
            kept.filter((other) => other !== box),
            keeper,
          )
        : undefined
      if (smaller === undefined || !subsearches.isDead(smaller, limit)) continue
      root = smaller
      proof = [root, ...subsearches.seen.slice(1)]
    }
    const { patterns } = this.#pruner
    for (const node of proof.slice(0, PATTERNS_PER_PROOF)) {
      this.#child.markReachable(subsearches.known.load(node, this.#child))
      if (!patterns.matches(this.#child, this.#child.keeper)) patterns.add(this.#child)
    }
    return true
  }

  #rootFor(boxes: readonly number[], keeper: number): number | undefined {
    this.#child.set({ boxes, keeper })
    return this.#clearsAway() ? undefined : this.#subsearches.numberOf(this.#child)
  }

  #expand(node: number): boolean {
    const { next } = this.#graph
    const pruner = this.#pruner
    const position = this.#position
    const child = this.#child
    position.markReachable(this.#subsearches.known.load(node, position))
    if (!pruner.accepts(position)) return true
    for (let link = 0; link < 4 * pruner.movableCount; link++) {
      const boxSide = 4 * pruner.movable[link >> 2]! + (link & 3)
      if (!this.#mover.canMove(position, boxSide, this.#motion, pruner.live)) continue
      const after = this.#mover.advance(boxSide, this.#motion)
      this.#subsearches.known.load(node, child)
      child.move(child.indexOf(boxSide >> 2), after >> 2)
      child.markReachable(next[after]!)
      if (this.#clearsAway() || !this.#subsearches.visit(child, node)) return false
    }
    return true
  }

  /** Takes off the child every box that can be taken to a target. Returns whether all that are left are on targets. */
  #clearsAway(): boolean {
    const child = this.#child
    for (;;) {
      this.#mover.cuts.analyse(child.blocked, child.keeper)
      const leaving: number[] = []
      for (let index = child.count - 1; index >= 0; index--)
        if (this.#canLeave(child.boxes[index]!)) leaving.push(index)
      if (leaving.length === 0) return child.boxes.subarray(0, child.count).every((box) => this.#isTarget[box])
      for (const index of leaving) child.remove(index)
      child.markReachable(child.keeper)
    }
  }

  #canLeave(box: number): boolean {
    const mover = this.#mover
    mover.findMoreMoves(this.#child, box, this.#motion, this.#pruner.baseTables.live)
    for (let found = 1; found < mover.count; found++) if (this.#isTarget[mover.boxSides[found]! >> 2]) return true
    return false
  }
}
