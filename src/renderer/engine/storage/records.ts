import { signal } from '@preact/signals'
import type { PlayerStorage } from '#platform/platform'
import { tableKey, type RecordTable, type Result } from '#shared/stored/results'
import { follow } from '../follow'
import type { Ranking } from '../mode'
import type { WriteQueue } from './write-queue'

/** Results are written under this name in the queue. */
export const RESULTS_WRITE = 'results'

/** This is the stored name of the assist, and of the slot, of a run that was taken over in the middle of another. */
export const TAKEOVER = 'practice'

/** Returns how far `a` is ahead of `b`, which is negative if it is behind. */
export function lead(a: Result, b: Result, { by, best }: Ranking): number {
  const difference = (a.values[by] ?? 0) - (b.values[by] ?? 0)
  return best === 'highest' ? difference : -difference
}

/** Returns whether a result can be a record. Giving up early must not be the quickest time. */
export const counts = (result: Result, { best }: Ranking): boolean =>
  (best === 'highest' || result.outcome === 'won') && !result.assists?.includes(TAKEOVER)

/** Holds every finished run. A component that reads from here follows new results. */
export class Records {
  readonly #byId = new Map<string, Result>()
  readonly #byTable = new Map<string, Result[]>()
  readonly #revision = signal(0)
  readonly #unsaved = new Set<Result>()
  readonly #storage: PlayerStorage
  readonly #writes: WriteQueue

  constructor(storage: PlayerStorage, writes: WriteQueue) {
    this.#storage = storage
    this.#writes = writes
  }

  get all(): Result[] {
    return [...this.#byId.values()]
  }

  /** Takes in what is already stored, and returns those that were new. */
  adopt(results: readonly Result[]): Result[] {
    const added = results.filter((result) => !this.#byId.has(result.id) && this.#byId.set(result.id, result))
    for (const result of added) {
      const key = tableKey(result)
      const table = this.#byTable.get(key)
      if (table) table.push(result)
      else this.#byTable.set(key, [result])
    }
    this.#revision.value = this.#byId.size
    return added
  }

  add(results: readonly Result[]): void {
    for (const result of this.adopt(results)) this.#unsaved.add(result)
    this.#writes.add(RESULTS_WRITE, async () => {
      const { unsaved } = this
      await this.#storage.addResults(unsaved)
      for (const result of unsaved) this.#unsaved.delete(result)
    })
  }

  get unsaved(): Result[] {
    return [...this.#unsaved]
  }

  get dailies(): Result[] {
    follow(this.#revision)
    return this.all.filter(({ day }) => day !== undefined)
  }

  inTable(table: RecordTable): readonly Result[] {
    return this.#byTable.get(tableKey(table)) ?? []
  }

  /** Returns all results of one mode. */
  of({ game, mode }: Pick<Result, 'game' | 'mode'>): Result[] {
    follow(this.#revision)
    return this.all.filter((result) => result.game === game && result.mode === mode)
  }

  best(table: RecordTable, ranking: Ranking): Result | undefined {
    follow(this.#revision)
    let best: Result | undefined
    for (const result of this.inTable(table)) {
      if (counts(result, ranking) && (!best || lead(result, best, ranking) > 0)) best = result
    }
    return best
  }
}
