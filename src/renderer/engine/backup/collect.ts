import type { Backup } from '#shared/stored/backup'
import type { SavedRun } from '#shared/stored/run'
import type { Stores } from './stores'

/** Reads all that the player has. `unread` names each file that could not be read, and so is missing from the backup. */
export async function collectBackup(
  { deviceSettings, profile }: Stores,
  onProgress?: (done: number) => void,
): Promise<{ backup: Backup; unread: string[] }> {
  const { preferences, milestones, records, savedRuns } = profile
  const runs = new Map<string, SavedRun>()
  const unreadRuns = new Set(savedRuns.lockedKeys)
  for (const { key } of savedRuns.summaries.peek()) {
    const { run, problem } = await savedRuns.peek(key).catch(() => ({ run: undefined, problem: 'damaged' }))
    if (run) runs.set(key, run)
    else if (problem) unreadRuns.add(key)
  }
  const { blobs, unread } = await profile.blobs.readAll(onProgress)
  const settings = { ...deviceSettings.chosen, ...preferences.chosen, ...milestones.chosen }
  return {
    backup: { madeAt: Date.now(), settings, results: records.all, runs, blobs },
    unread: [...Array.from(unreadRuns, (key) => `runs/${key}.jsonl`), ...unread],
  }
}
