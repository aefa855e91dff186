import { signal, type ReadonlySignal } from '@preact/signals'
import type { Storage } from '#platform/platform'
import { journalEntry, readJournal, writeJournal, type SavedRun, type Snapshot } from '#shared/stored/run'
import { RESULTS_WRITE } from './records'
import type { WriteQueue } from './write-queue'

export interface Found {
  readonly run?: SavedRun
  readonly trouble?: 'damaged' | 'newer'
}

/** How much of a run its journal holds. */
interface Written {
  readonly id: string
  readonly inputs: number
  readonly snapshot?: Snapshot
}

/** The unfinished runs, each under its key. */
export class SavedRuns {
  readonly #keys = signal<readonly string[]>([])
  /** What the storage has yet to hear: a run, or `undefined` for its removal. */
  readonly #unsaved = new Map<string, SavedRun | undefined>()
  readonly #written = new Map<string, Written>()
  /** Keys whose runs belong to a newer version. */
  readonly #locked = new Set<string>()
  readonly #storage: Storage
  readonly #writes: WriteQueue

  constructor(storage: Storage, writes: WriteQueue) {
    this.#storage = storage
    this.#writes = writes
  }

  /** The most recently played first. */
  get keys(): ReadonlySignal<readonly string[]> {
    return this.#keys
  }

  get unsaved(): Map<string, SavedRun> {
    return new Map([...this.#unsaved].flatMap(([key, run]) => (run && !this.#locked.has(key) ? [[key, run]] : [])))
  }

  /** Takes in what is already stored. */
  adopt(keys: readonly string[]): void {
    this.#keys.value = [...new Set([...this.#keys.peek(), ...keys])]
  }

  /** Finds the longest run that any copy holds. A damaged journal is set aside, and that run written in its place. */
  async read(key: string): Promise<Found> {
    if (this.#unsaved.has(key)) return { run: this.#unsaved.get(key) }
    const copies = await this.#storage.readRun(key).catch(() => undefined)
    if (!copies) return {}
    const readings = copies.map(readJournal)
    if (readings.some(({ status }) => status === 'newer')) {
      this.lock(key)
      return { trouble: 'newer' }
    }

    const [main] = readings
    const runs = readings.flatMap(({ value }) => value ?? [])
    const sameRun = runs.filter(({ header }) => header.id === runs[0]?.header.id)
    const [run] = sameRun.sort((a, b) => b.log.length - a.log.length || b.time - a.time)
    this.#written.delete(key)
    if (!run) this.#unlist(key)
    if (!main || main.status === 'ok') return { run }
    this.setAside(key)
    if (run) this.save(key, run)
    return { run, trouble: 'damaged' }
  }

  /** Appends to the journal where it can, and so costs only what is new. */
  save(key: string, run: SavedRun): void {
    if (this.#keys.peek()[0] !== key) this.#keys.value = [key, ...this.#keys.peek().filter((other) => other !== key)]
    this.#queue(key, run, () => this.#write(key, run))
  }

  /** For a run that has been played on elsewhere. */
  replace(key: string, run: SavedRun): void {
    this.#written.delete(key)
    this.save(key, run)
  }

  remove(key: string): void {
    this.#unlist(key)
    this.#queue(key, undefined, async () => {
      this.#written.delete(key)
      await this.#storage.removeRun(key)
    })
  }

  setAside(key: string): void {
    this.#writes.add(`set aside ${key}`, () => {
      this.#written.delete(key)
      return this.#storage.setRunAside(key)
    })
    this.remove(key)
  }

  /** Leaves what is stored under this key untouched from now on. */
  lock(key: string): void {
    this.#locked.add(key)
    this.#unlist(key)
  }

  #unlist(key: string): void {
    this.#keys.value = this.#keys.peek().filter((other) => other !== key)
  }

  #queue(key: string, run: SavedRun | undefined, write: () => Promise<void>): void {
    this.#unsaved.set(key, run)
    if (this.#locked.has(key)) return
    const job = async (): Promise<void> => {
      await write()
      if (this.#unsaved.get(key) === run) this.#unsaved.delete(key)
    }
    // Until its result is safe, a finished run is all that there is of it.
    this.#writes.add(`run ${key}`, job, [`set aside ${key}`, ...(run ? [] : [RESULTS_WRITE])])
  }

  async #write(key: string, run: SavedRun): Promise<void> {
    const before = this.#written.get(key)
    this.#written.delete(key)
    const after = { id: run.header.id, inputs: run.log.length, snapshot: run.snapshot }
    const rewrite = (): Promise<void> => this.#storage.writeRun(key, writeJournal(run))
    if (before?.id === after.id) {
      const entry = journalEntry(run, before.inputs, before.snapshot === after.snapshot ? undefined : after.snapshot)
      await this.#storage.appendRun(key, entry).catch(rewrite)
    } else await rewrite()
    this.#written.set(key, after)
  }
}
