import { counts, lead } from '#engine/storage/records'
import { replayOf, type ReplayTimeline } from '#engine/runtime/replay-timeline'
import type { Run } from '#engine/session/run'
import { isGameId } from '#shared/games'
import { writeReplay } from '#shared/stored/replay'
import type { Result } from '#shared/stored/results'
import { gameOf } from '../../games'
import { records, blobs } from '../state/profile'

import type { ModeRef } from '../state/progress'
import { loadReplay, type LoadedReplay } from './threading'

const RECENT_REPLAYS = 100
export const TOP = 10

const safe = (id: string): string => id.toLowerCase().replaceAll(/[^a-z0-9]+/g, '-')
export const replayKey = (result: Pick<Result, 'id'>): string => `replays/${safe(result.id)}.qreplay`
/** An empty file, so that the stars of two devices merge. */
export const starKey = (result: Pick<Result, 'id'>): string => `library/star.${safe(result.id)}.gz`

/** The results that can be records, the best first, and of equals the earliest. */
export function ranked(results: readonly Result[]): Result[] {
  const [first] = results
  const ranking = first && isGameId(first.game) ? gameOf(first.game).modes[first.mode]?.ranking : undefined
  return ranking
    ? results.filter((result) => counts(result, ranking)).sort((a, b) => lead(b, a, ranking) || a.endedAt - b.endedAt)
    : [...results]
}

/** Keeps the top ten of each table (for a level, its best), the starred and the latest. A file that is not ours stays. */
async function prune(): Promise<void> {
  const keys = new Set(await blobs.keys())
  const older = records.all
    .filter((result) => keys.has(replayKey(result)))
    .sort((a, b) => b.endedAt - a.endedAt)
    .slice(RECENT_REPLAYS)
  const tops = new Map<readonly Result[], Result[]>()
  for (const result of older) {
    const table = records.inTable(result)
    const top =
      tops.get(table) ?? tops.set(table, ranked(table).slice(0, result.level === undefined ? TOP : 1)).get(table)!
    if (!top.includes(result) && !keys.has(starKey(result))) blobs.write(replayKey(result), undefined)
  }
}

export function keepReplay(result: Result, run: Run): void {
  blobs.write(replayKey(result), writeReplay(replayOf(run)))
  void prune()
}

const rivalKey = ({ game, mode }: ModeRef): string => `replays/rival-${game}-${mode}.qreplay`

/** Spares playing a rival's replay through again at each retry. */
let latestRival: LoadedReplay | undefined

/** It is stored, so that the race can be continued after a restart. */
export function keepRival({ game, mode, timeline }: LoadedReplay): void {
  latestRival = { game, mode, timeline }
  blobs.write(rivalKey(latestRival), writeReplay(timeline.replay))
}

export async function rivalIn(ref: ModeRef, isWanted: () => boolean): Promise<ReplayTimeline | undefined> {
  if (latestRival && rivalKey(latestRival) === rivalKey(ref)) return latestRival.timeline
  const loadedReplay = await loadReplay(await blobs.read(rivalKey(ref)), isWanted)
  if (typeof loadedReplay === 'function' || !isWanted()) return undefined
  latestRival = loadedReplay
  return loadedReplay.timeline
}
