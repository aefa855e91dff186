import type { Backup } from '#shared/stored/backup'
import { isDeviceBlob } from '#shared/stored/blobs'
import type { SavedRun } from '#shared/stored/run'
import { DEFAULT_DEVICE_SETTINGS } from '#shared/stored/settings'
import type { SavedRuns } from '../storage/saved-runs'
import type { Stores } from './stores'

const RUNS_FOLDER = 'runs'

export const fileOfRun = (key: string): string => `${RUNS_FOLDER}/${key}.jsonl`

export interface Collected {
  readonly backup: Backup
  /** These files and folders could not be read, and so are missing from the backup. */
  readonly unread: readonly string[]
}

async function collectRuns(savedRuns: SavedRuns): Promise<{ runs: Map<string, SavedRun>; unread: string[] }> {
  const runs = new Map<string, SavedRun>()
  const unread: string[] = []
  const keys = await savedRuns.keys().catch(() => {
    unread.push(RUNS_FOLDER)
    return savedRuns.summaries.peek().map(({ key }) => key)
  })
  for (const key of keys) {
    const { run, problem } = await savedRuns.peek(key).catch(() => ({ run: undefined, problem: 'damaged' }))
    if (run) runs.set(key, run)
    else if (problem) unread.push(fileOfRun(key))
  }
  return { runs, unread }
}

/** Reads all that the player has. What changes in play is read last, so that it is fresh. */
export async function collectBackup(
  { deviceSettings, profile }: Stores,
  onProgress?: (done: number) => void,
): Promise<Collected> {
  const { preferences, milestones, records, savedRuns } = profile
  const { blobs, unread: unreadBlobs } = await profile.blobs.readAll(onProgress)
  const { runs, unread: unreadRuns } = await collectRuns(savedRuns)
  const settings = { ...deviceSettings.chosen, ...preferences.chosen, ...milestones.chosen }
  return {
    backup: { madeAt: Date.now(), settings, results: records.all, runs, blobs },
    unread: [...unreadRuns, ...unreadBlobs],
  }
}

/** Returns a backup with only what belongs to the device, or with only what belongs to its profile. */
export function partOf(backup: Backup, owner: 'device' | 'profile'): Backup {
  const isDevice = owner === 'device'
  const settings = Object.entries(backup.settings).filter(([name]) => name in DEFAULT_DEVICE_SETTINGS === isDevice)
  return {
    ...backup,
    ...(isDevice && { results: [], runs: new Map() }),
    settings: Object.fromEntries(settings),
    blobs: new Map([...backup.blobs].filter(([key]) => isDeviceBlob(key) === isDevice)),
  }
}
