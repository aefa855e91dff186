import { signal, type ReadonlySignal } from '@preact/signals'
import type { PlayerStorage } from '#platform/platform'
import { journalEntry, readJournal, writeJournal, type SavedRun } from '#shared/stored/run'
import { RESULTS_WRITE } from './records'
import type { WriteQueue } from './write-queue'

export interface RunReading {
  readonly run?: SavedRun
  readonly problem?: 'damaged' | 'newer'
}

/** A save point counts a run's inputs instead of copying them, since a two-hour log would cost frames. */
interface SavePoint {
  readonly run: SavedRun
  readonly inputs: number
}

const runAt = ({ run, inputs }: SavePoint): SavedRun => ({ ...run, log: run.log.slice(0, inputs) })

/** Stores the unfinished runs, each under its key. */
export class SavedRuns {
  readonly #keys = signal<readonly string[]>([])
  /** The storage has yet to confirm these saves, of which `undefined` is a removal. */
  readonly #unsaved = new Map<string, SavePoint | undefined>()
  /** Each journal has been written up to this point. */
  readonly #written = new Map<string, SavePoint>()
  /** The runs under these keys belong to a newer version. */
  readonly #locked = new Set<string>()
  readonly #storage: PlayerStorage
  readonly #writes: WriteQueue

  constructor(storage: PlayerStorage, writes: WriteQueue) {
    this.#storage = storage
    this.#writes = writes
  }

  /** The most recently played run comes first. */
  get keys(): ReadonlySignal<readonly string[]> {
    return this.#keys
  }

  get unsaved(): Map<string, SavedRun> {
    return new Map(
      [...this.#unsaved].flatMap(([key, point]) => (point && !this.#locked.has(key) ? [[key, runAt(point)]] : [])),
    )
  }

  /** Takes in what is already stored. */
  adopt(keys: readonly string[]): void {
    this.#keys.value = [...new Set([...this.#keys.peek(), ...keys])]
  }

  /** Finds the longest run that any copy holds. A damaged journal is set aside, and that run written in its place. */
  async read(key: string): Promise<RunReading> {
    const point = this.#unsaved.get(key)
    if (this.#unsaved.has(key)) return { run: point && runAt(point) }
    const copies = await this.#storage.readRun(key).catch((error: unknown) => {
      // To go on as if there were no run would write over it.
      if (this.#keys.peek().includes(key)) throw error
      return []
    })
    const readings = copies.map(readJournal)
    if (readings.some(({ status }) => status === 'newer')) {
      this.lock(key)
      return { problem: 'newer' }
    }

    const [main] = readings
    const runs = readings.flatMap(({ value }) => value ?? [])
    const sameRun = runs.filter(({ header }) => header.id === runs[0]?.header.id)
    const [run] = sameRun.sort((a, b) => b.log.length - a.log.length || b.time - a.time)
    if (!run) this.#unlist(key)
    if (!main || main.status === 'ok') return { run }
    this.setAside(key)
    if (run) this.save(key, run)
    return { run, problem: 'damaged' }
  }

  /** Appends to the journal where it can, and so costs only what is new. */
  save(key: string, run: SavedRun): void {
    if (this.#keys.peek()[0] !== key) this.#keys.value = [key, ...this.#keys.peek().filter((other) => other !== key)]
    const point = { run, inputs: run.log.length }
    this.#queue(key, point, () => this.#write(key, point))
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

  #queue(key: string, point: SavePoint | undefined, write: () => Promise<void>): void {
    this.#unsaved.set(key, point)
    if (this.#locked.has(key)) return
    const job = async (): Promise<void> => {
      await write()
      if (this.#unsaved.get(key) === point) this.#unsaved.delete(key)
    }
    // Until its result is safe, a finished run is all that there is of it.
    this.#writes.add(`run ${key}`, job, [`set aside ${key}`, ...(point ? [] : [RESULTS_WRITE])])
  }

  async #write(key: string, point: SavePoint): Promise<void> {
    const before = this.#written.get(key)
    this.#written.delete(key)
    const { header, log, time, snapshot } = point.run
    const rewrite = (): Promise<void> => this.#storage.writeRun(key, writeJournal(runAt(point)))
    // The header must be the very same object, since a run that was read back may have come from elsewhere.
    if (before?.run.header === header) {
      const inputs = log.slice(before.inputs, point.inputs)
      const entry = {
        from: before.inputs,
        inputs,
        time,
        snapshot: snapshot === before.run.snapshot ? undefined : snapshot,
      }
      await this.#storage.appendRun(key, journalEntry(entry)).catch(rewrite)
    } else await rewrite()
    this.#written.set(key, point)
  }
}
