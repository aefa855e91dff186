import type { Backup } from '#shared/stored/backup'
import type { Input } from '#shared/stored/input'
import { unknownResults } from '#shared/stored/results'
import type { SavedRun } from '#shared/stored/run'
import type { DeviceSettings } from '#shared/stored/settings'
import type { Profile } from './profile'
import type { SettingsStore } from './settings-store'

/** A backup holds the device's settings as well as the profile. */
export interface Stores {
  readonly deviceSettings: SettingsStore<DeviceSettings>
  readonly profile: Profile
}

export async function fullBackup({ deviceSettings, profile }: Stores): Promise<Backup> {
  const { preferences, milestones, records, savedRuns, blobs } = profile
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
  const settings = { ...deviceSettings.chosen, ...preferences.chosen, ...milestones.chosen }
  return { madeAt: Date.now(), settings, results: records.all, runs, blobs: files }
}

/** Returns all that the storage has yet to confirm. */
export const unsavedPart = ({ deviceSettings, profile }: Stores): Backup => ({
  madeAt: Date.now(),
  settings: { ...deviceSettings.unsaved, ...profile.preferences.unsaved, ...profile.milestones.unsaved },
  results: profile.records.unsaved,
  runs: profile.savedRuns.unsaved,
  blobs: profile.blobs.unsaved,
})

/** Returns the part of `theirs` that adds to `ours` and takes nothing from it. */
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

/** Returns whether `later` is `earlier` played on, or `earlier` has not been begun. */
function continues(later: SavedRun, earlier: SavedRun): boolean {
  if (later.header.id !== earlier.header.id) return earlier.log.length === 0 && earlier.time === 0
  const further = later.time > earlier.time || later.log.length > earlier.log.length
  return further && earlier.log.every((input, index) => isSameInput(input, later.log[index]))
}

const isSameInput = (a: Input, b: Input | undefined): boolean =>
  a.time === b?.time && a.player === b.player && a.action === b.action && a.args.join() === b.args.join()

export function importAdditions({ deviceSettings, profile }: Stores, { settings, results, runs, blobs }: Backup): void {
  const { preferences, milestones, records, savedRuns } = profile
  for (const [key, bytes] of blobs) profile.blobs.write(key, bytes)
  for (const store of [deviceSettings, preferences, milestones]) store.change(settings)
  records.add(results)
  // The most recently played run is listed first, and must be saved last.
  for (const [key, run] of [...runs].reverse()) savedRuns.save(key, run)
}
