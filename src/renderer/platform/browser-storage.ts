import * as v from 'valibot'
import type { Push, StoredData, StoreNotice } from '#shared/ipc'
import type { Backup } from '#shared/stored/backup'
import { readDocument, writeDocument, type Format } from '#shared/stored/document'
import { RESULTS_FORMAT, type Result } from '#shared/stored/results'
import { SETTINGS_FORMAT } from '#shared/stored/settings'
import { applyPatch, patchSetting, SettingsPatchSchema, type SettingsPatch } from '#shared/stored/settings-patch'
import { uniqueId } from '#shared/unique-id'
import { BrowserRuns } from './browser-runs'
import { databaseOf, keepDamaged, storageNameOf, type Database } from './database'
import { finishPendingWrites, storePendingWrites } from './pending-writes'
import type { PlayerStorage } from './platform'

/** Keeps one profile's data, in a database of its own. */
export class BrowserStorage implements PlayerStorage {
  readonly #tab = uniqueId()
  readonly #name: string
  readonly #resultsChannel: BroadcastChannel
  readonly #settingsChannel: BroadcastChannel
  readonly #database: Database
  readonly #runs: BrowserRuns
  #askedToPersist = false

  /** `push` hears what other tabs store. They may be of another version, so what they send is checked. */
  constructor(profile: string, push: (push: Push) => void) {
    this.#name = storageNameOf(profile)
    this.#database = databaseOf(profile)
    this.#runs = new BrowserRuns(this.#database)
    this.#resultsChannel = new BroadcastChannel(`${this.#name}-results`)
    this.#resultsChannel.addEventListener('message', ({ data }) =>
      push({ type: 'results', profile, results: readDocument(RESULTS_FORMAT, data).value ?? [] }),
    )
    this.#settingsChannel = new BroadcastChannel(`${this.#name}-settings`)
    this.#settingsChannel.addEventListener('message', ({ data }) => {
      const patch = v.safeParse(SettingsPatchSchema, data)
      if (patch.success) push({ type: 'settings', profile, patch: patch.output })
    })
  }

  async load(): Promise<StoredData> {
    await finishPendingWrites(this.#name, (unsaved) => this.#saveLate(unsaved))
    const notices: StoreNotice[] = []
    const [settings = {}] = await this.#readAll('settings', SETTINGS_FORMAT, (kind) =>
      notices.push({ kind, store: 'settings' }),
    )
    const results = await this.#readAll('results', RESULTS_FORMAT, (kind) => notices.push({ kind, store: 'records' }))
    return { settings, results: results.flat(), runs: await this.#runs.summaries(), notices }
  }

  async saveSettings(patch: SettingsPatch): Promise<void> {
    await this.#database.transact(['settings'], 'readwrite', async ({ store }) => {
      const { value } = readDocument(SETTINGS_FORMAT, await store.get('settings'))
      // There is no value if a newer version wrote the settings.
      if (value) await store.put(writeDocument(SETTINGS_FORMAT, applyPatch(value, patch)), 'settings')
    })
    this.#settingsChannel.postMessage(patch)
  }

  async addResults(results: Result[]): Promise<void> {
    await this.#database.transact(['results'], 'readwrite', ({ store }) =>
      Promise.all(results.map((result) => store.put(writeDocument(RESULTS_FORMAT, [result]), result.id))),
    )
    this.#resultsChannel.postMessage(writeDocument(RESULTS_FORMAT, results))
  }

  listRuns(): Promise<string[]> {
    return this.#database.transact(['runs'], 'readonly', ({ store }) => store.getAllKeys())
  }

  readRun(key: string, purpose: 'to-play' | 'to-compare'): Promise<string[]> {
    return this.#runs.read(key, purpose)
  }

  writeRun(key: string, journal: string): Promise<boolean> {
    // This waits until there is something to keep, since Firefox puts the question to the player.
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {})
    this.#askedToPersist = true
    return this.#runs.write(key, journal)
  }

  appendRun(key: string, entry: string): Promise<boolean> {
    return this.#runs.append(key, entry)
  }

  removeRun(key: string): Promise<void> {
    return this.#runs.remove(key)
  }

  setRunAside(key: string): Promise<void> {
    return this.#runs.setAside(key)
  }

  listBlobs(): Promise<string[]> {
    return this.#database.transact(['shelf'], 'readonly', ({ store }) => store.getAllKeys())
  }

  readBlob(key: string): Promise<Uint8Array | undefined> {
    return this.#database.transact(['shelf'], 'readonly', ({ store }) => store.get(key))
  }

  async writeBlob(key: string, bytes: Uint8Array | undefined): Promise<void> {
    await this.#database.transact(['shelf'], 'readwrite', async ({ store }) => {
      await (bytes ? store.put(bytes, key) : store.delete(key))
    })
  }

  async setBlobAside(key: string): Promise<void> {
    await keepDamaged(this.#database, key, await this.readBlob(key))
    await this.writeBlob(key, undefined)
  }

  keepPendingWrites(unsaved: Backup): void {
    storePendingWrites(this.#name, this.#tab, unsaved)
  }

  async #saveLate({ settings, results, runs, blobs }: Backup): Promise<void> {
    for (const [key, bytes] of blobs) await this.writeBlob(key, bytes)
    await this.saveSettings(patchSetting(settings))
    await this.addResults([...results])
    for (const [key, run] of runs) await this.#runs.saveLate(key, run)
  }

  /** Reads each document of a store. A damaged one is set aside, and replaced by its valid parts. */
  async #readAll<T>(
    name: 'settings' | 'results',
    format: Format<T>,
    notify: (kind: StoreNotice['kind']) => void,
  ): Promise<T[]> {
    const [keys, documents] = await this.#database.transact([name], 'readonly', ({ store }) =>
      Promise.all([store.getAllKeys(), store.getAll()]),
    )
    const values: T[] = []
    for (const [index, data] of documents.entries()) {
      const { status, value } = readDocument(format, data)
      if (status !== 'ok') notify(status)
      if (status === 'newer') continue
      values.push(value)
      if (status === 'damaged') {
        await keepDamaged(this.#database, name, data)
        await this.#database.transact([name], 'readwrite', ({ store }) =>
          store.put(writeDocument(format, value), keys[index]),
        )
      }
    }
    return values
  }
}
