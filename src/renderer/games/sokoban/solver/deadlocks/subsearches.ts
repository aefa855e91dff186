import { Heap } from '../core/heap'
import type { LevelGraph } from '../core/level-graph'
import { REACHED, type MutablePosition } from '../core/mutable-position'
import { NONE, PositionTable } from '../core/position-table'

/** A verdict is one of these, or else the number of the last subsearch to visit the position. */
const DEAD = -1
const ALIVE = -2

/** Runs small searches that try to prove a few boxes deadlocked, and keeps their verdicts. */
export class Subsearches {
  readonly known: PositionTable
  /** This lists the positions that the last subsearch visited. All are dead if it succeeded. */
  readonly seen: number[] = []
  readonly #graph: LevelGraph
  readonly #expand: (node: number) => boolean
  readonly #open: Heap
  #verdicts = new Int32Array(0)
  #queries = new Int32Array(0)
  #parents = new Int32Array(0)
  #subsearch = 0

  /** `expand` calls `visit` for each child of a position, and returns false as soon as it finds a way out. */
  constructor(graph: LevelGraph, expand: (node: number) => boolean) {
    this.#graph = graph
    this.#expand = expand
    this.known = new PositionTable(graph)
    this.#open = new Heap(graph.budget)
  }

  numberOf(position: MutablePosition): number {
    const known = this.known.find(position)
    if (known !== NONE) return known
    const { budget } = this.#graph
    const node = this.known.add(position, NONE)
    this.#verdicts = budget.ensureLength(this.#verdicts, node + 1)
    this.#queries = budget.ensureLength(this.#queries, node + 1)
    this.#parents = budget.ensureLength(this.#parents, node + 1)
    return node
  }

  /** Counts one more query about a position, and returns how many there have been. */
  countQuery(node: number): number {
    return ++this.#queries[node]!
  }

  /** Returns whether the position is proved dead, by an earlier subsearch or by one that visits `limit` at most. */
  isDead(root: number, limit: number): boolean {
    const { seen } = this
    if (limit === 0) return this.#verdicts[root] === DEAD
    seen.length = 0
    if (this.#verdicts[root]! < 0) return this.#verdicts[root] === DEAD
    this.#subsearch++
    this.#open.clear()
    this.#queue(root, NONE, 0)
    while (this.#open.size > 0) {
      if (seen.length > limit) return false
      const node = this.#open.pop()
      if (this.#expand(node)) continue
      for (let each = node; each !== NONE; each = this.#parents[each]!) this.#verdicts[each] = ALIVE
      return false
    }
    for (const node of seen) this.#verdicts[node] = DEAD
    return true
  }

  /** Queues a child, with fewest boxes and most room first. Returns false if it is known to have a way out. */
  visit(child: MutablePosition, parent: number): boolean {
    const node = this.numberOf(child)
    const verdict = this.#verdicts[node]!
    if (verdict < 0 || verdict === this.#subsearch) return verdict !== ALIVE
    this.#queue(node, parent, child.count * this.#graph.size - child.ends[REACHED]!)
    return true
  }

  #queue(node: number, parent: number, priority: number): void {
    this.#verdicts[node] = this.#subsearch
    this.#parents[node] = parent
    this.seen.push(node)
    this.#open.push(node, priority)
  }
}
