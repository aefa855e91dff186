import * as v from 'valibot'
import { readBackup, writeBackup, type Backup } from '#shared/stored/backup'

const prefixOf = (storageName: string): string => `${storageName}-unsaved-`

// A closing tab does not live to finish an IndexedDB write, but `localStorage` takes one at once. What a tab has yet
// to save waits there, and goes into the database when its profile is next opened.

export function storePendingWrites(storageName: string, tab: string, unsaved: Backup): void {
  const key = prefixOf(storageName) + tab
  const empty =
    Object.keys(unsaved.settings).length + unsaved.results.length + unsaved.runs.size + unsaved.blobs.size === 0
  try {
    if (empty) localStorage.removeItem(key)
    else localStorage.setItem(key, [...writeBackup(unsaved)].join(''))
  } catch {
    // Without `localStorage`, only the last moment of play is lost.
  }
}

/** Each tab's pending writes are dropped once `save` has taken them. */
export async function finishPendingWrites(
  storageName: string,
  save: (unsaved: Backup) => Promise<void>,
): Promise<void> {
  for (const key of pendingKeys(prefixOf(storageName))) {
    const reading = readBackup(v.safeParse(v.pipe(v.string(), v.parseJson()), localStorage.getItem(key)).output)
    if ('backup' in reading) await save(reading.backup)
    if ('backup' in reading || reading.problem !== 'newer') localStorage.removeItem(key)
  }
}

function pendingKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix))
  } catch {
    return []
  }
}
