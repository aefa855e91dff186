import { earliestFirst, type Result } from '#shared/stored/results'
import type { Ranking } from './mode'

/** This is the stored name of the assist, and of the slot, of a run that was taken over in the middle of another. */
export const TAKEOVER = 'practice'

/** This is the stored name of the assist of a run for two in which either player had a handicap. */
export const HANDICAP = 'handicap'

/** A result that was hinted, slowed, handicapped or played back is ranked apart from the unaided ones. */
export const isAssisted = ({ assists = [] }: Result): boolean => assists.length > 0

/** Returns whether a result can be a record. Giving up early must not be the quickest time. */
export const canBeRecord = (result: Result, { best }: Ranking): boolean =>
  (best === 'highest' || result.outcome === 'won') && !result.assists?.includes(TAKEOVER)

/** Returns how far `a` is ahead of `b`, which is negative if it is behind. */
export function lead(a: Result, b: Result, { by, best }: Ranking): number {
  const difference = (a.values[by] ?? 0) - (b.values[by] ?? 0)
  return best === 'highest' ? difference : -difference
}

/** Every unaided result comes before any assisted one, and of equals the earliest comes first. */
export const bestFirst = (a: Result, b: Result, ranking: Ranking): number =>
  Number(isAssisted(a)) - Number(isAssisted(b)) || lead(b, a, ranking) || earliestFirst(a, b)

/** Returns those of one table's results that can be records, in two rankings with the best first. */
export function rank(results: readonly Result[], ranking: Ranking): Record<'unaided' | 'assisted', Result[]> {
  const sorted = results.filter((result) => canBeRecord(result, ranking)).sort((a, b) => bestFirst(a, b, ranking))
  return { unaided: sorted.filter((result) => !isAssisted(result)), assisted: sorted.filter(isAssisted) }
}
