import { withOptions } from '#engine/mode'
import { rank } from '#engine/ranking'
import type { Profile } from '#engine/storage/profile'
import { isGameId } from '#shared/games'
import { earliestFirst, type Result } from '#shared/stored/results'
import { gameOf } from '../../../games'
import { replayKey, starKey } from './replay-keys'

export const TOP_RESULTS = 10
const RECENT_REPLAYS = 100

/** Returns the best of a table, unaided and assisted. Every result of a mode that only a newer version has is kept. */
function bestOf(table: readonly Result[], { game, mode, level, options, players }: Result): ReadonlySet<Result> {
  const known = isGameId(game) ? gameOf(game).modes[mode] : undefined
  const ranking = (players ? known?.forTwo : known && withOptions(known, options))?.ranking
  if (!ranking) return new Set(table)
  const count = level === undefined ? TOP_RESULTS : 1
  return new Set(Object.values(rank(table, ranking)).flatMap((results) => results.slice(0, count)))
}

/**
 * Removes old replays. It keeps the top ten of each ranking, each level's best, the starred and the latest, and any
 * file that belongs to no result.
 */
export async function pruneReplays({ blobs, records, writes }: Profile): Promise<void> {
  const keys = new Set(await blobs.keys())
  const older = records.all
    .filter((result) => keys.has(replayKey(result)))
    .sort(earliestFirst)
    .slice(0, -RECENT_REPLAYS)
  const bests = new Map<readonly Result[], ReadonlySet<Result>>()
  for (const result of older) {
    const table = records.inTable(result)
    const best = bests.get(table) ?? bestOf(table, result)
    bests.set(table, best)
    if (best.has(result) || keys.has(starKey(result))) continue
    blobs.write(replayKey(result), undefined)
    // Removals go one at a time, so that the next run's saves never wait behind thousands of them.
    await writes.tried()
  }
}
