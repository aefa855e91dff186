import type { PlayerStorage } from '#platform/platform'
import { journalEntry, readJournal, writeJournal, type SavedRun } from '#shared/stored/run'
import { includesRun } from '#shared/stored/run-copies'

export interface RunReading {
  readonly run?: SavedRun
  readonly problem?: 'damaged' | 'newer'
}

/** A save point counts a run's inputs instead of copying them, since a two-hour log would cost frames. */
export interface SavePoint {
  readonly run: SavedRun
  readonly inputs: number
}

export const runAt = ({ run, inputs }: SavePoint): SavedRun => ({ ...run, log: run.log.slice(0, inputs) })

/** Reads and writes the journals of unfinished runs, one request at a time. */
export class Journals {
  /** Each journal has been written up to this point. */
  readonly #written = new Map<string, SavePoint>()
  readonly #storage: PlayerStorage

  constructor(storage: PlayerStorage) {
    this.#storage = storage
  }

  /** Finds the longest run that any copy holds. The problem is the main copy's. */
  async read(key: string, purpose: 'to-play' | 'to-compare'): Promise<RunReading> {
    if (purpose === 'to-play') this.#written.delete(key)
    const readings = [...new Set(await this.#storage.readRun(key, purpose))].map(readJournal)
    if (readings.some(({ status }) => status === 'newer')) return { problem: 'newer' }
    const runs = readings.flatMap(({ value }) => value ?? [])
    const sameRun = runs.filter(({ header }) => header.id === runs[0]?.header.id)
    const [run] = sameRun.sort((a, b) => b.log.length - a.log.length || b.time - a.time)
    return readings[0]?.status === 'damaged' ? { run, problem: 'damaged' } : { run }
  }

  /** Resolves with false, and writes nothing, if that would lose what another window has played. */
  async write(key: string, point: SavePoint): Promise<boolean> {
    const before = this.#written.get(key)
    this.#written.delete(key)
    const isWritten = (await this.#append(key, before, point)) || (await this.#rewrite(key, runAt(point)))
    if (isWritten) this.#written.set(key, point)
    return isWritten
  }

  remove(key: string): Promise<void> {
    this.#written.delete(key)
    return this.#storage.removeRun(key)
  }

  setAside(key: string): Promise<void> {
    this.#written.delete(key)
    return this.#storage.setRunAside(key)
  }

  /** An entry costs only what is new. Resolves with whether one could be added. */
  async #append(key: string, before: SavePoint | undefined, point: SavePoint): Promise<boolean> {
    const { header, log, time, snapshot, order } = point.run
    // The header must be the very same object, since a run that was read back may have come from elsewhere.
    if (before?.run.header !== header || before.run.order !== order) return false
    const entry = {
      from: before.inputs,
      inputs: log.slice(before.inputs, point.inputs),
      time,
      snapshot: snapshot === before.run.snapshot ? undefined : snapshot,
    }
    return this.#storage.appendRun(key, journalEntry(entry)).catch(() => false)
  }

  async #rewrite(key: string, run: SavedRun): Promise<boolean> {
    const journal = writeJournal(run)
    if (await this.#storage.writeRun(key, journal)) return true
    const { run: theirs } = await this.read(key, 'to-compare')
    if (!theirs || !includesRun(run, theirs)) return false
    await this.#storage.readRun(key, 'to-play')
    return this.#storage.writeRun(key, journal)
  }
}
