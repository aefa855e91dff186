import type { Backup } from '#shared/stored/backup'
import { unknownResults } from '#shared/stored/results'
import type { SavedRun } from '#shared/stored/run'
import type { Preferences } from './preferences'
import type { Records } from './records'
import type { SavedRuns } from './saved-runs'

import type { Shelf } from './shelf'

export interface Stores {
  readonly shelf: Shelf
  readonly preferences: Preferences
  readonly records: Records
  readonly savedRuns: SavedRuns
}

export async function everything({ preferences, records, savedRuns, shelf }: Stores): Promise<Backup> {
  const runs = new Map<string, SavedRun>()
  for (const key of savedRuns.keys.peek()) {
    const { run } = await savedRuns.read(key)
    if (run) runs.set(key, run)
  }
  const files = new Map<string, Uint8Array>()
  for (const key of await shelf.keys()) {
    const bytes = await shelf.read(key)
    if (bytes) files.set(key, bytes)
  }
  return { madeAt: Date.now(), settings: preferences.chosen, results: records.all, runs, shelf: files }
}

export const unsaved = ({ preferences, records, savedRuns, shelf }: Stores): Backup => ({
  madeAt: Date.now(),
  settings: preferences.unsaved,
  results: records.unsaved,
  runs: savedRuns.unsaved,
  shelf: shelf.unsaved,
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
    shelf: new Map([...theirs.shelf].filter(([key]) => !ours.shelf.has(key))),
  }
}

/** Whether `later` is `earlier` played on, or `earlier` has not been begun. */
function continues(later: SavedRun, earlier: SavedRun): boolean {
  if (later.header.id !== earlier.header.id) return earlier.log.length === 0 && earlier.time === 0
  const further = later.time > earlier.time || later.log.length > earlier.log.length
  return further && earlier.log.every((input, index) => input.join() === later.log[index]?.join())
}

export function takeIn(
  { preferences, records, savedRuns, shelf }: Stores,
  { settings, results, runs, shelf: files }: Backup,
): void {
  for (const [key, bytes] of files) shelf.write(key, bytes)
  preferences.change(settings)
  records.add(results)
  // The most recently played is listed first, and must be saved last.
  for (const [key, run] of [...runs].reverse()) savedRuns.save(key, run)
}
