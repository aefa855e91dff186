import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb'

type Abortable = Pick<IDBTransaction, 'abort'>

/**
 * Runs every transaction on one database. Safari keeps the locks of a page that it has frozen in its back-forward
 * cache, and the next launch would wait for them for ever. So a transaction gives way then, and runs on the way back.
 */
export class Connection<Schema extends DBSchema> {
  readonly #open: () => Promise<IDBPDatabase<Schema>>
  /** Each of these interrupts a transaction that is under way. */
  readonly #interrupts = new Set<() => void>()
  #opening?: Promise<IDBPDatabase<Schema>>
  #pageReturned?: Promise<unknown>

  constructor(open: () => Promise<IDBPDatabase<Schema>>) {
    this.#open = open
    // This captures, so that it comes before the listener that saves.
    addEventListener('pagehide', ({ persisted }) => persisted && this.#giveWay(), { capture: true })
  }

  /** Resolves with what `work` gives, once its transaction has committed. `work` may be called more than once. */
  async transact<const Names extends StoreNames<Schema>[], Mode extends 'readonly' | 'readwrite', T>(
    names: Names,
    mode: Mode,
    work: (transaction: IDBPTransaction<Schema, Names, Mode>) => Promise<T>,
  ): Promise<T> {
    await this.#pageReturned
    const transaction = (await this.#database()).transaction(names, mode)
    const working = work(transaction)
    const wasAborted = await this.#waitOrAbort(transaction, Promise.allSettled([working, transaction.done]))
    // Firefox never resumes code whose promise settles while the page is frozen, so the outcome is awaited only after.
    await this.#pageReturned
    if (wasAborted) return this.transact(names, mode, work)
    const [result] = await Promise.all([working, transaction.done])
    return result
  }

  /** Waits until a transaction has ended or the page is frozen, and resolves with whether it was aborted for that. */
  #waitOrAbort(transaction: Abortable, ended: Promise<unknown>): Promise<boolean> {
    return new Promise((resolve) => {
      const stopWaiting = (wasAborted: boolean): void => {
        this.#interrupts.delete(interrupt)
        resolve(wasAborted)
      }
      const interrupt = (): void => stopWaiting(tryToAbort(transaction))
      this.#interrupts.add(interrupt)
      void ended.then(() => stopWaiting(false))
    })
  }

  /** A database that could not be opened, or has been closed under us, is tried again at the next use. */
  #database(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => (this.#opening = undefined)
    if (!this.#opening) {
      this.#opening = this.#open()
      this.#opening.then((database) => database.addEventListener('close', forget), forget)
    }
    return this.#opening
  }

  #giveWay(): void {
    this.#pageReturned = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }))
    for (const interrupt of this.#interrupts) interrupt()
  }
}

/** A transaction that is committing already cannot be aborted, but it needs nothing more from the page. */
function tryToAbort(transaction: Abortable): boolean {
  try {
    transaction.abort()
    return true
  } catch {
    return false
  }
}
