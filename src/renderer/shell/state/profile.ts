import { unsaved, type Stores } from '#engine/storage/backups'
import { Preferences } from '#engine/storage/preferences'
import { Records } from '#engine/storage/records'
import { SavedRuns } from '#engine/storage/saved-runs'
import { BlobStore } from '#engine/storage/blob-store'
import { WriteQueue } from '#engine/storage/write-queue'
import { platform } from '#platform/index'
import { detailsOf, reasonOf } from '#shared/errors'
import type { StoreNotice } from '#shared/ipc'
import { notify } from './notices'

function reportSaveFailure(error: unknown): void {
  platform.log(detailsOf(error))
  notify('error', 'saving', (messages) => messages.notices.saveFailed(reasonOf(error)))
}

const writes = new WriteQueue(reportSaveFailure, () =>
  notify('news', 'saving', (messages) => messages.notices.saveResumed),
)
export const preferences = new Preferences(platform.storage, writes)
export const records = new Records(platform.storage, writes)
export const savedRuns = new SavedRuns(platform.storage, writes)
export const blobs = new BlobStore(platform.storage, writes)
export const stores: Stores = { preferences, records, savedRuns, blobs }
export const { settings } = preferences

export function reportStoreNotice({ kind, store }: StoreNotice): void {
  notify('error', `${kind} ${store}`, (messages) => messages.notices[kind](messages.stores[store]))
}

/** If the storage cannot be had, the arcade opens empty and says so. */
export async function loadProfile(): Promise<void> {
  try {
    const profile = await platform.storage.load()
    preferences.adopt(profile.settings)
    records.adopt(profile.results)
    savedRuns.adopt(profile.runs)
    profile.notices.forEach(reportStoreNotice)
  } catch (error) {
    reportSaveFailure(error)
  }
}

/** For when the page may be about to end. */
export async function saveNow(): Promise<void> {
  platform.storage.keepPendingWrites?.(unsaved(stores))
  await writes.flush()
  platform.storage.keepPendingWrites?.(unsaved(stores))
}
