import type { StoredData, StoreNotice } from '#shared/ipc'
import type { Backup } from '#shared/stored/backup'
import { readDocument, writeDocument, type Format } from '#shared/stored/document'
import { RESULTS_FORMAT, type Result } from '#shared/stored/results'
import { writeJournal } from '#shared/stored/run'
import { SETTINGS_FORMAT, type Settings } from '#shared/stored/settings'
import { uniqueId } from '#shared/unique-id'
import { openDatabase, partsOf, type Database } from './database'
import { finishPendingWrites, storePendingWrites } from './pending-writes'
import type { PlayerStorage } from './platform'

export class BrowserStorage implements PlayerStorage {
  readonly #writer = uniqueId()
  readonly #tabs = new BroadcastChannel('quarterless-results')
  #opening?: Promise<Database>
  #askedToPersist = false

  onOtherTabsResults(listener: (results: readonly Result[]) => void): void {
    this.#tabs.addEventListener('message', ({ data }) => listener(readDocument(RESULTS_FORMAT, data).value ?? []))
  }

  async load(): Promise<StoredData> {
    await finishPendingWrites((unsaved) => this.#saveLate(unsaved))
    const notices: StoreNotice[] = []
    const [settings = {}] = await this.#readAll('settings', SETTINGS_FORMAT, (kind) =>
      notices.push({ kind, store: 'settings' }),
    )
    const results = await this.#readAll('results', RESULTS_FORMAT, (kind) => notices.push({ kind, store: 'records' }))
    const runs = await (await this.#database()).getAll('runs')
    return {
      settings,
      results: results.flat(),
      runs: runs.sort((a, b) => b.savedAt - a.savedAt).map(({ key }) => key),
      notices,
    }
  }

  async saveSettings(changes: Partial<Settings>): Promise<void> {
    const { store, done } = (await this.#database()).transaction('settings', 'readwrite')
    const write = async (): Promise<void> => {
      const { value } = readDocument(SETTINGS_FORMAT, await store.get('settings'))
      // There is no value if a newer version wrote the settings.
      if (value) await store.put(writeDocument(SETTINGS_FORMAT, { ...value, ...changes }), 'settings')
    }
    await Promise.all([write(), done])
  }

  async addResults(results: Result[]): Promise<void> {
    const { store, done } = (await this.#database()).transaction('results', 'readwrite')
    await Promise.all([...results.map((result) => store.put(writeDocument(RESULTS_FORMAT, [result]), result.id)), done])
    this.#tabs.postMessage(writeDocument(RESULTS_FORMAT, results))
  }

  async readRun(key: string): Promise<string[]> {
    const parts = await (await this.#database()).getAll('journals', partsOf(key))
    return parts.length > 0 ? [parts.join('')] : []
  }

  writeRun(key: string, journal: string): Promise<void> {
    // This waits until there is something to keep, since Firefox puts the question to the player.
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {})
    this.#askedToPersist = true
    return this.#replaceRun(key, journal)
  }

  removeRun(key: string): Promise<void> {
    return this.#replaceRun(key, undefined)
  }

  async appendRun(key: string, entry: string): Promise<void> {
    const transaction = (await this.#database()).transaction(['runs', 'journals'], 'readwrite')
    const runs = transaction.objectStore('runs')
    const write = async (): Promise<void> => {
      const run = await runs.get(key)
      if (run?.writer !== this.#writer) throw new Error('Another tab has saved this run')
      await Promise.all([
        transaction.objectStore('journals').put(entry, [key, run.parts]),
        runs.put({ ...run, parts: run.parts + 1, savedAt: Date.now() }),
      ])
    }
    await Promise.all([write(), transaction.done])
  }

  async setRunAside(key: string): Promise<void> {
    await (await this.#database()).add('damaged', { name: key, data: await this.readRun(key) })
    await this.removeRun(key)
  }

  async listBlobs(): Promise<string[]> {
    return (await this.#database()).getAllKeys('shelf')
  }

  async readBlob(key: string): Promise<Uint8Array | undefined> {
    return (await this.#database()).get('shelf', key)
  }

  async writeBlob(key: string, bytes: Uint8Array | undefined): Promise<void> {
    const database = await this.#database()
    await (bytes ? database.put('shelf', bytes, key) : database.delete('shelf', key))
  }

  async setBlobAside(key: string): Promise<void> {
    await (await this.#database()).add('damaged', { name: key, data: await this.readBlob(key) })
    await this.writeBlob(key, undefined)
  }

  keepPendingWrites(unsaved: Backup): void {
    storePendingWrites(this.#writer, unsaved)
  }

  async #saveLate({ madeAt, settings, results, runs, blobs }: Backup): Promise<void> {
    for (const [key, bytes] of blobs) await this.writeBlob(key, bytes)
    await this.saveSettings(settings)
    await this.addResults([...results])
    for (const [key, run] of runs) {
      const stored = await (await this.#database()).get('runs', key)
      if (!stored || stored.savedAt <= madeAt) await this.writeRun(key, writeJournal(run))
    }
  }

  async #replaceRun(key: string, journal: string | undefined): Promise<void> {
    const transaction = (await this.#database()).transaction(['runs', 'journals'], 'readwrite')
    const [runs, journals] = [transaction.objectStore('runs'), transaction.objectStore('journals')]
    const steps: Promise<unknown>[] = [journals.delete(partsOf(key)), runs.delete(key)]
    if (journal !== undefined) {
      steps.push(
        journals.put(journal, [key, 0]),
        runs.put({ key, writer: this.#writer, parts: 1, savedAt: Date.now() }),
      )
    }

    await Promise.all([...steps, transaction.done])
  }

  /** Reads each document of a store. A damaged one is set aside, and replaced by its valid parts. */
  async #readAll<T>(
    name: 'settings' | 'results',
    format: Format<T>,
    notify: (kind: StoreNotice['kind']) => void,
  ): Promise<T[]> {
    const database = await this.#database()
    const { store } = database.transaction(name)
    const [keys, documents] = await Promise.all([store.getAllKeys(), store.getAll()])
    const values: T[] = []
    for (const [index, data] of documents.entries()) {
      const { status, value } = readDocument(format, data)
      if (status !== 'ok') notify(status)
      if (status === 'newer') continue
      values.push(value)
      if (status === 'damaged') {
        await database.add('damaged', { name, data })
        await database.put(name, writeDocument(format, value), keys[index])
      }
    }
    return values
  }

  /** A database that could not be opened, or has been closed under us, is tried again at the next use. */
  #database(): Promise<Database> {
    const forget = (): void => (this.#opening = undefined)
    if (!this.#opening) {
      this.#opening = openDatabase()
      this.#opening.then((database) => database.addEventListener('close', forget), forget)
    }
    return this.#opening
  }
}
