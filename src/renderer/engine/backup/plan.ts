import type { Backup } from '#shared/stored/backup'
import { readReplay } from '#shared/stored/replay'
import { unknownResults, type Result } from '#shared/stored/results'
import type { SavedRun } from '#shared/stored/run'
import type { Settings } from '#shared/stored/settings'
import { fileOfRun, type Collected } from './collect'
import { isSameBytes, ITEM_KINDS, type Blobs, type Item, type ItemKind, type LibraryMerge, type Verdict } from './items'
import { mergeRuns } from './merge-runs'
import { mergeSettings, type SettingItem } from './merge-settings'

export type Counts = Record<ItemKind, Record<Verdict, number>>

/** A plan says what importing a backup would write, and what that would mean to the player. */
export interface ImportPlan {
  readonly counts: Counts
  readonly settingsLeftOut: readonly SettingItem[]
  readonly settings: Partial<Settings>
  readonly runs: readonly SavedRun[]
  readonly results: readonly Result[]
  readonly library: Blobs
  readonly replays: Blobs
  /** These files of ours cannot be used, and are set aside before the backup's take their places. */
  readonly displaced: readonly string[]
}

/** A replay's name says which run it is of, so the backup's takes the place of ours only if ours is damaged. */
function mergeReplays(ours: Blobs, theirs: Blobs): Pick<LibraryMerge, 'writes' | 'items'> {
  const all = [...theirs].filter(([key]) => key.startsWith('replays/'))
  const writes = new Map(
    all.filter(([key, bytes]) => {
      const own = ours.get(key)
      return !own || (!isSameBytes(own, bytes) && readReplay(own) === 'damaged')
    }),
  )
  return { writes, items: all.map(([key]) => ({ kind: 'replays', verdict: writes.has(key) ? 'added' : 'known' })) }
}

function countsOf(items: readonly Item[]): Counts {
  const none = { added: 0, known: 0, both: 0, 'left-out': 0 }
  const counts = Object.fromEntries(ITEM_KINDS.map((kind) => [kind, { ...none }])) as Counts
  for (const { kind, verdict } of items) counts[kind][verdict]++
  return counts
}

/**
 * Works out an import that takes nothing from `ours`. The plan for a backup that is partly imported holds just the
 * rest. `merges` are the games' own, of their parts of the library.
 */
export function planImport(
  { backup: ours, unread }: Collected,
  theirs: Backup,
  merges: readonly LibraryMerge[],
): ImportPlan {
  const isUnread = (file: string): boolean => unread.some((name) => file === name || file.startsWith(`${name}/`))
  const settings = mergeSettings(ours.settings, theirs.settings)
  const runs = mergeRuns(ours, theirs.runs, (key) => isUnread(fileOfRun(key)))
  const results = unknownResults(ours.results, theirs.results)
  const replays = mergeReplays(ours.blobs, theirs.blobs)
  const claimed = new Set(merges.flatMap(({ read }) => read))
  const unclaimed = [...theirs.blobs].filter(
    ([key]) => key.startsWith('library/') && !claimed.has(key) && !ours.blobs.has(key),
  )
  const counts = countsOf([settings, runs, replays, ...merges].flatMap(({ items }) => items))
  counts.results.added = results.length
  counts.results.known = theirs.results.length - results.length
  const library = new Map([...merges.flatMap(({ writes }) => [...writes]), ...unclaimed])
  const damaged = new Set(merges.flatMap((merge) => merge.damaged))
  return {
    counts,
    settingsLeftOut: settings.items.filter(({ verdict }) => verdict === 'left-out'),
    settings: settings.settings,
    runs: runs.runs,
    results,
    library,
    replays: replays.writes,
    displaced: [...library.keys()].filter((key) => damaged.has(key) || isUnread(key)),
  }
}
