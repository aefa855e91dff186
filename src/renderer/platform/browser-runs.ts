import { readJournal, readSummary, writeJournal, type RunSummary, type SavedRun } from '#shared/stored/run'
import { copyOfRun, includesRun } from '#shared/stored/run-copies'
import { uniqueId } from '#shared/unique-id'
import { keepDamaged, partsOf, type Database, type RunRecord } from './database'
import type { PlayerStorage } from './platform'

const stampOf = (record: RunRecord | undefined): string | undefined => record && `${record.writer} ${record.parts}`

const endOfFirstLine = (journal: string): number => journal.indexOf('\n') + 1

/** Stores unfinished runs in the browser's database, a part of the journal to each save. */
export class BrowserRuns {
  readonly #database: Database
  /** Each journal had this stamp when this tab last listed, played or wrote it. */
  readonly #stamps = new Map<string, string | undefined>()

  constructor(database: Database) {
    this.#database = database
  }

  summaries(): Promise<RunSummary[]> {
    return this.#database.transact(['runs', 'journals'], 'readonly', async (transaction) => {
      const records = await transaction.objectStore('runs').getAll()
      return Promise.all(
        records.map(async (record) => {
          this.#stamps.set(record.key, stampOf(record))
          const start = (await transaction.objectStore('journals').get([record.key, 0])) ?? ''
          return readSummary(record.key, start.slice(0, endOfFirstLine(start)), record.savedAt)
        }),
      )
    })
  }

  async read(key: string, purpose: Parameters<PlayerStorage['readRun']>[1]): Promise<string[]> {
    const [record, parts] = await this.#database.transact(['runs', 'journals'], 'readonly', (transaction) =>
      Promise.all([transaction.objectStore('runs').get(key), transaction.objectStore('journals').getAll(partsOf(key))]),
    )
    if (purpose === 'to-play') this.#stamps.set(key, stampOf(record))
    return parts.length > 0 ? [parts.join('')] : []
  }

  /** The first line is a part of its own, so that a launch reads no more than that. */
  write(key: string, journal: string): Promise<boolean> {
    const at = endOfFirstLine(journal)
    return this.#change(key, 'replace', [journal.slice(0, at), journal.slice(at)])
  }

  append(key: string, entry: string): Promise<boolean> {
    return this.#change(key, 'append', [entry])
  }

  async remove(key: string): Promise<void> {
    await this.#change(key, 'replace', [])
  }

  async setAside(key: string): Promise<void> {
    await keepDamaged(this.#database, key, await this.read(key, 'to-play'))
    await this.remove(key)
  }

  /** Stores a run that a closed tab had no time to, without writing over what another has played since. */
  async saveLate(key: string, run: SavedRun): Promise<void> {
    const [journal = ''] = await this.read(key, 'to-play')
    const { value: stored, status } = readJournal(journal)
    if (stored && includesRun(stored, run)) return
    const isFree = status !== 'newer' && (!stored || includesRun(run, stored))
    const placed = isFree ? { key, run } : copyOfRun(key, run)
    await this.write(placed.key, writeJournal(placed.run))
  }

  /** Resolves with whether the journal was this tab's to change. */
  async #change(key: string, how: 'replace' | 'append', parts: readonly string[]): Promise<boolean> {
    const written = await this.#database.transact(['runs', 'journals'], 'readwrite', async (transaction) => {
      const [runs, journals] = [transaction.objectStore('runs'), transaction.objectStore('journals')]
      const stored = await runs.get(key)
      if (stored && stampOf(stored) !== this.#stamps.get(key)) return undefined
      const kept = how === 'append' ? stored : { writer: uniqueId(), parts: 0 }
      if (!kept) throw new Error('The journal has gone')
      const record = { key, writer: kept.writer, parts: kept.parts + parts.length, savedAt: Date.now() }
      await Promise.all([
        how === 'replace' && journals.delete(partsOf(key)),
        ...parts.map((part, index) => journals.put(part, [key, kept.parts + index])),
        record.parts > 0 ? runs.put(record) : runs.delete(key),
      ])
      return record
    })
    if (written) this.#stamps.set(key, stampOf(written))
    return written !== undefined
  }
}
