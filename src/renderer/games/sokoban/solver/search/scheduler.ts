import { OutOfBudget, type Budget } from '../budget'
import type { GraphPosition } from '../core/level-graph'
import type { Outcome, Search } from './search'

/** A search does this much work in a round for each of its shares. */
const SHARE_OF_WORK = 10_000
/** Searches are dropped to keep this much of the memory free, since an array that grows needs room to double. */
const SPARE_MEMORY = 0.4

export interface PortfolioEntry {
  readonly shares: number
  /** The search joins in once its shares have earned this much work, which it then does at once. */
  readonly firstTurn: number
  /** A search is created at its first turn, so that an easy level is solved before the costly tables are made. */
  readonly create: () => Search
}

export interface Portfolio {
  /** The entries are in the order in which they join in. */
  readonly entries: readonly PortfolioEntry[]
  /** Returns the memory that belongs to no one search. */
  readonly sharedBytes: () => number
  readonly forget: (search: Search) => void
}

interface Task {
  readonly entry: PortfolioEntry
  search?: Search
  credit: number
  bytes: number
}

function takeTurn(budget: Budget, task: Task, sharedBytes: () => number): Outcome {
  const end = budget.work + task.credit
  const bytesBefore = budget.bytesUsed - sharedBytes()
  const search = (task.search ??= task.entry.create())
  let outcome: Outcome = 'searching'
  while (outcome === 'searching' && budget.work < end) outcome = search.step()
  // A step that overran is paid for in the next round.
  task.credit = end - budget.work
  task.bytes += budget.bytesUsed - sharedBytes() - bytesBefore
  return outcome
}

/**
 * Runs the searches in turns until one has the answer: a solution, or undefined if there is none. When memory runs
 * short, the search that holds the most is dropped, and the others go on.
 */
export function runPortfolio(budget: Budget, { entries, sharedBytes, forget }: Portfolio): GraphPosition[] | undefined {
  const tasks = new Set(entries.map((entry): Task => ({ entry, credit: 0, bytes: 0 })))
  for (;;) {
    for (const task of tasks) {
      task.credit += task.entry.shares * SHARE_OF_WORK
      if (task.credit <= (task.search ? 0 : task.entry.firstTurn)) continue
      const outcome = takeTurn(budget, task, sharedBytes)
      if (outcome !== 'searching') return outcome === 'exhausted' ? undefined : outcome
      if (tasks.size === 1 || budget.bytesUsed < (1 - SPARE_MEMORY) * budget.maxBytes) continue
      const largest = [...tasks].reduce((one, other) => (other.bytes > one.bytes ? other : one))
      // What is left to free is not worth the searches that it would cost.
      if (!largest.search || sharedBytes() > budget.maxBytes / 2) throw new OutOfBudget()
      tasks.delete(largest)
      forget(largest.search)
      budget.chargeBytes(-largest.bytes)
    }
  }
}
