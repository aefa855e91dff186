import { Budget } from '../../solver/budget'

/** The clock is only a guard, since work is what ends a search. */
const LIMITS = { seconds: 10, megabytes: 200 }
/** Setting a search up costs about this much work, which its budget does not count. */
const SET_UP_WORK = 15_000

/** An allowance is the work that one part of a review may do, over all of its searches. */
export class Allowance {
  readonly total: number
  readonly #perSearch: number
  #spent = 0

  constructor(total: number, perSearch = total) {
    this.total = total
    this.#perSearch = perSearch
  }

  /** This is the share that has been used, from 0 to 1. */
  get used(): number {
    return Math.min(1, this.#spent / this.total)
  }

  get isSpent(): boolean {
    return this.#spent >= this.total
  }

  /** The next search may do this much work. */
  get nextLimit(): number {
    return Math.min(this.#perSearch, this.total - this.#spent)
  }

  spend(work: number): void {
    this.#spent += work
  }

  /** Runs a search and charges for it. Returns nothing if no work is left. */
  search<T>(run: (budget: Budget) => T, limit = Infinity): T | undefined {
    if (this.isSpent) return undefined
    const budget = new Budget({ ...LIMITS, work: Math.min(limit, this.nextLimit) })
    const result = run(budget)
    this.spend(budget.work + SET_UP_WORK)
    return result
  }
}
