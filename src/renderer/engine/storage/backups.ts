import type { Backup } from '#shared/stored/backup'
import { unknownResults } from '#shared/stored/results'
import type { SavedRun } from '#shared/stored/run'
import type { Preferences } from './preferences'
import type { Records } from './records'
import type { SavedRuns } from './saved-runs'

import type { BlobStore } from './blob-store'

export interface Stores {
  readonly blobs: BlobStore
  readonly preferences: Preferences
  readonly records: Records
  readonly savedRuns: SavedRuns
}

export async function fullBackup({ preferences, records, savedRuns, blobs }: Stores): Promise<Backup> {
  const runs = new Map<string, SavedRun>()
  for (const key of savedRuns.keys.peek()) {
    const { run } = await savedRuns.read(key)
    if (run) runs.set(key, run)
  }
  const files = new Map<string, Uint8Array>()
  for (const key of await blobs.keys()) {
    const bytes = await blobs.read(key)
    if (bytes) files.set(key, bytes)
  }
  return { madeAt: Date.now(), settings: preferences.chosen, results: records.all, runs, blobs: files }
}

export const unsaved = ({ preferences, records, savedRuns, blobs }: Stores): Backup => ({
  madeAt: Date.now(),
  settings: preferences.unsaved,
  results: records.unsaved,
  runs: savedRuns.unsaved,
  blobs: blobs.unsaved,
})

/** The part of `theirs` that adds to `ours` and takes nothing from it. */
export function additions(ours: Backup, theirs: Backup): Backup {
  const finished = new Set(ours.results.map(({ id }) => id.split('-')[0]))
  const runs = [...theirs.runs].filter(([key, run]) => {
    const own = ours.runs.get(key)
    return own ? continues(run, own) : !finished.has(run.header.id)
  })
  return {
    madeAt: theirs.madeAt,
    settings: Object.fromEntries(Object.entries(theirs.settings).filter(([name]) => !(name in ours.settings))),
    results: unknownResults(ours.results, theirs.results),
    runs: new Map(runs),
    blobs: new Map([...theirs.blobs].filter(([key]) => !ours.blobs.has(key))),
  }
}

/** Whether `later` is `earlier` played on, or `earlier` has not been begun. */
function continues(later: SavedRun, earlier: SavedRun): boolean {
  if (later.header.id !== earlier.header.id) return earlier.log.length === 0 && earlier.time === 0
  const further = later.time > earlier.time || later.log.length > earlier.log.length
  return further && earlier.log.every((input, index) => input.join() === later.log[index]?.join())
}

export function importAdditions(
  { preferences, records, savedRuns, blobs }: Stores,
  { settings, results, runs, blobs: files }: Backup,
): void {
  for (const [key, bytes] of files) blobs.write(key, bytes)
  preferences.change(settings)
  records.add(results)
  // The most recently played is listed first, and must be saved last.
  for (const [key, run] of [...runs].reverse()) savedRuns.save(key, run)
}
