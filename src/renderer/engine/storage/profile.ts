import { computed, signal } from '@preact/signals'
import type { PlayerStorage } from '#platform/platform'
import type { StoredData, StoredResults, StoreName } from '#shared/ipc'
import { DEFAULT_PREFERENCES, NO_MILESTONES, type Milestones, type Preferences } from '#shared/stored/settings'
import { patchSetting } from '#shared/stored/settings-patch'
import { BlobStore } from './blob-store'
import { Records } from './records'
import { SavedRuns } from './saved-runs'
import { SettingsStore } from './settings-store'
import { WriteQueue } from './write-queue'

/** A profile is all that belongs to one player: their preferences, and their progress in the four stores after them. */
export class Profile {
  readonly writes = new WriteQueue()
  readonly preferences: SettingsStore<Preferences>
  readonly milestones: SettingsStore<Milestones>
  readonly records: Records
  readonly savedRuns: SavedRuns
  readonly blobs: BlobStore

  /** What these stores hold on the disk could not be read, and so is in no backup. */
  readonly unreadStores = new Set<StoreName>()
  /** This batch of stored results has yet to be read. */
  readonly nextBatch = signal<number | undefined>(undefined)
  readonly hasAllResults = computed(() => this.nextBatch.value === undefined)

  /** The first profile's storage is also the device's. */
  constructor(storage: PlayerStorage, device = storage) {
    this.preferences = new SettingsStore(DEFAULT_PREFERENCES, storage, this.writes)
    this.milestones = new SettingsStore(NO_MILESTONES, storage, this.writes)
    this.records = new Records(storage, this.writes)
    this.savedRuns = new SavedRuns(storage, this.writes)
    this.blobs = new BlobStore(storage, this.writes, device)
  }

  /** Takes in what is already stored. */
  adopt(stored: StoredData): void {
    this.preferences.adopt(patchSetting(stored.settings))
    this.milestones.adopt(patchSetting(stored.settings))
    this.savedRuns.adopt(stored.runs)
    this.adoptResults(stored)
  }

  adoptResults({ results, nextBatch, notices }: StoredResults): void {
    for (const { kind, store } of notices) if (kind === 'newer') this.unreadStores.add(store)
    this.records.adopt(results)
    this.nextBatch.value = nextBatch
  }
}
