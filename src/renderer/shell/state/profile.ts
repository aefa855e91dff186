import { unsaved, type Stores } from '#engine/profile/backups'
import { Preferences } from '#engine/profile/preferences'
import { Records } from '#engine/profile/records'
import { SavedRuns } from '#engine/profile/saved-runs'
import { Shelf } from '#engine/profile/shelf'
import { WriteQueue } from '#engine/profile/write-queue'
import { platform } from '#platform/index'
import { detailsOf, reasonOf } from '#shared/errors'
import type { StoreNotice } from '#shared/ipc'
import { tell } from './notices'

function reportSaveFailure(error: unknown): void {
  platform.log(detailsOf(error))
  tell('error', 'saving', (words) => words.notices.saveFailed(reasonOf(error)))
}

const writes = new WriteQueue(reportSaveFailure, () => tell('news', 'saving', (words) => words.notices.saveResumed))
export const preferences = new Preferences(platform.storage, writes)
export const records = new Records(platform.storage, writes)
export const savedRuns = new SavedRuns(platform.storage, writes)
export const shelf = new Shelf(platform.storage, writes)
export const stores: Stores = { preferences, records, savedRuns, shelf }
export const { settings } = preferences

export function reportStoreNotice({ kind, store }: StoreNotice): void {
  tell('error', `${kind} ${store}`, (words) => words.notices[kind](words.stores[store]))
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
  platform.storage.stash?.(unsaved(stores))
  await writes.flush()
  platform.storage.stash?.(unsaved(stores))
}
