import { signal } from '@preact/signals'
import type { PlayerStorage } from '#platform/platform'
import { nextOrder } from '#shared/stored/order'
import { modeKey, orderOf, tableKey, type RecordTable, type Result } from '#shared/stored/results'
import { follow } from '../follow'
import type { Ranking } from '../mode'
import { bestFirst, canBeRecord } from '../ranking'
import type { WriteQueue } from './write-queue'

/** A result is written under this name in the queue, as are any that were added with it. */
export const writeNameOf = ({ id }: Result): string => `result ${id}`

function addTo(groups: Map<string, Result[]>, key: string, result: Result): void {
  const group = groups.get(key)
  if (group) group.push(result)
  else groups.set(key, [result])
}

/** Holds every finished run. A component that reads from here follows new results. */
export class Records {
  readonly #byId = new Map<string, Result>()
  readonly #byTable = new Map<string, Result[]>()
  readonly #byMode = new Map<string, Result[]>()
  readonly #dailies: Result[] = []
  readonly #revision = signal(0)
  readonly #unsaved = new Set<Result>()
  readonly #storage: PlayerStorage
  readonly #writes: WriteQueue
  #highestOrder = 0

  constructor(storage: PlayerStorage, writes: WriteQueue) {
    this.#storage = storage
    this.#writes = writes
  }

  get all(): Result[] {
    return [...this.#byId.values()]
  }

  /** A result with this order comes after all that there are. */
  get nextOrder(): number {
    return nextOrder(this.#highestOrder)
  }

  /** Takes in what is already stored, and returns those that were new. */
  adopt(results: readonly Result[]): Result[] {
    const added = results.filter((result) => !this.#byId.has(result.id) && this.#byId.set(result.id, result))
    for (const result of added) {
      addTo(this.#byTable, tableKey(result), result)
      addTo(this.#byMode, modeKey(result), result)
      if (result.day !== undefined) this.#dailies.push(result)
      this.#highestOrder = Math.max(this.#highestOrder, orderOf(result))
    }
    this.#revision.value = this.#byId.size
    return added
  }

  /** Each call is a write of its own, so a result that cannot be stored holds up no later one. */
  add(results: readonly Result[]): void {
    const added = this.adopt(results)
    if (!added[0]) return
    for (const result of added) this.#unsaved.add(result)
    this.#writes.add(writeNameOf(added[0]), async () => {
      await this.#storage.addResults(added)
      for (const result of added) this.#unsaved.delete(result)
    })
  }

  get unsaved(): Result[] {
    return [...this.#unsaved]
  }

  get dailies(): readonly Result[] {
    follow(this.#revision)
    return this.#dailies
  }

  inTable(table: RecordTable): readonly Result[] {
    return this.#byTable.get(tableKey(table)) ?? []
  }

  /** Returns all results of one mode, either for one player or for any two. */
  of(modeRef: Pick<RecordTable, 'game' | 'mode' | 'players'>): readonly Result[] {
    follow(this.#revision)
    return this.#byMode.get(modeKey(modeRef)) ?? []
  }

  /** An assisted result is returned only if there is no unaided one. */
  best(table: RecordTable, ranking: Ranking): Result | undefined {
    follow(this.#revision)
    let best: Result | undefined
    for (const result of this.inTable(table)) {
      if (canBeRecord(result, ranking) && (!best || bestFirst(result, best, ranking) < 0)) best = result
    }
    return best
  }
}
