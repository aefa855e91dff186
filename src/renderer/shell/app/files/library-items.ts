import type { Blobs, Item, ItemKind } from '#engine/backup/items'
import { STAR_FILES } from '../replays/replay-keys'
import { drillIdsIn } from '../review/drill-schedule'
import { REVIEWED_RUNS } from '../review/habits'

type ListIds = (blobs: Blobs) => Iterable<string>

const IDS: readonly (readonly [ItemKind, ListIds])[] = [
  ['stars', (blobs) => [...blobs.keys()].filter((key) => key.startsWith(STAR_FILES))],
  ['reviews', (blobs) => REVIEWED_RUNS.among(blobs).keys()],
  ['drills', (blobs) => drillIdsIn([...blobs.keys()])],
]

/** Lists the shell's own things in a backup's library. They need no merge, since an import adds any missing file. */
export function libraryItems(ours: Blobs, theirs: Blobs): Item[] {
  return IDS.flatMap(([kind, idsIn]) => {
    const own = new Set(idsIn(ours))
    return Array.from(idsIn(theirs), (id): Item => ({ kind, verdict: own.has(id) ? 'known' : 'added' }))
  })
}
