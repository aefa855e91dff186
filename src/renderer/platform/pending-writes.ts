import * as v from 'valibot'
import { readBackup, writeBackup, type Backup } from '#shared/stored/backup'

const PREFIX = 'quarterless-unsaved-'

// A closing tab does not live to finish an IndexedDB write, but `localStorage` takes one at once. What a tab has yet
// to save waits there, and the next launch moves it in. Without `localStorage`, only that last moment is at risk.

export function storePendingWrites(tab: string, unsaved: Backup): void {
  const empty =
    Object.keys(unsaved.settings).length + unsaved.results.length + unsaved.runs.size + unsaved.blobs.size === 0
  try {
    if (empty) localStorage.removeItem(PREFIX + tab)
    else localStorage.setItem(PREFIX + tab, [...writeBackup(unsaved)].join(''))
  } catch {
    return
  }
}

/** Each tab's pending writes are dropped once `save` has taken them. */
export async function finishPendingWrites(save: (unsaved: Backup) => Promise<void>): Promise<void> {
  for (const key of pendingKeys()) {
    const reading = readBackup(v.safeParse(v.pipe(v.string(), v.parseJson()), localStorage.getItem(key)).output)
    if ('backup' in reading) await save(reading.backup)
    if ('backup' in reading || reading.problem !== 'newer') localStorage.removeItem(key)
  }
}

function pendingKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))
  } catch {
    return []
  }
}
