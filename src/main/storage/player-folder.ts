import type { StoredData, StoredResults, StoreName, StoreNotice } from '#shared/ipc'
import { SETTINGS_FORMAT, type Settings } from '#shared/stored/settings'
import { applyPatch, type SettingsPatch } from '#shared/stored/settings-patch'
import { BlobFiles } from './blob-files'
import { Records } from './records'
import { RunFiles } from './run-files'
import { StoreFile } from './store-file'

/** Holds all that one profile has stored in one folder. */
export class PlayerFolder {
  readonly records: Records
  readonly runs: RunFiles
  readonly blobs: BlobFiles
  readonly #settings: StoreFile<Partial<Settings>>
  readonly #unreported: StoreNotice[]

  constructor(folder: string) {
    this.#settings = new StoreFile(folder, 'settings', SETTINGS_FORMAT)
    this.records = new Records(folder, (page) => this.#unreported.push(...noticesOf('records', [page])))
    this.runs = new RunFiles(folder)
    this.blobs = new BlobFiles(folder)
    this.#unreported = noticesOf('settings', [this.#settings])
  }

  load(): StoredData {
    return {
      settings: this.#settings.value,
      runs: this.runs.summaries(),
      ...this.loadResults(0),
    }
  }

  loadResults(batch: number): StoredResults {
    const results = this.records.batch(batch)
    const nextBatch = batch + 1 < this.records.batchCount ? batch + 1 : undefined
    return { results, nextBatch, notices: this.#unreported.splice(0) }
  }

  saveSettings(patch: SettingsPatch): void {
    this.#settings.refresh()
    this.#settings.write(applyPatch(this.#settings.value, patch))
  }
}

export function noticesOf(store: StoreName, files: readonly Pick<StoreFile<unknown>, 'status'>[]): StoreNotice[] {
  return (['damaged', 'newer'] as const)
    .filter((kind) => files.some(({ status }) => status === kind))
    .map((kind) => ({ kind, store }))
}
