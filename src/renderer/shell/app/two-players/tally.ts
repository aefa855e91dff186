import { TAKEOVER } from '#engine/ranking'
import type { Records } from '#engine/storage/records'
import { GAME_IDS, modesForTwoOf } from '#shared/games'
import { TWO_GUESTS, type Players } from '#shared/stored/players'
import type { Result } from '#shared/stored/results'
import { twoPlayerModeOf, type ModeRef } from '../runs/modes'

export const MODES_FOR_TWO: readonly ModeRef[] = GAME_IDS.flatMap((game) =>
  modesForTwoOf(game).map((mode) => ({ game, mode, players: TWO_GUESTS })),
)

/** Returns the results of every mode in which two play against each other. */
export const allMatches = (records: Records): Result[] =>
  MODES_FOR_TWO.flatMap((modeRef) => (twoPlayerModeOf(modeRef).cooperative ? [] : records.of(modeRef)))

/** Counts the wins of each of two profiles over the other, whichever sides they sat on. A guest keeps no tally. */
export function tallyOf(results: readonly Result[], [a, b]: Players): readonly [number, number] | undefined {
  if (!a.profile || !b.profile) return undefined
  const winsOf = (own: string, other: string): number =>
    results.filter(
      ({ players, winner = 0, assists }) =>
        players?.[winner - 1]?.profile === own &&
        players[2 - winner]?.profile === other &&
        !assists?.includes(TAKEOVER),
    ).length
  return [winsOf(a.profile, b.profile), winsOf(b.profile, a.profile)]
}
