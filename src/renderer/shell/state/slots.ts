// Each unfinished run is kept under a key: `game.mode`, then a slot unless it is the mode's usual run.
import { TAKEOVER } from '#engine/storage/records'
import { hashText } from '#engine/rules/random'
import type { RunHeader } from '#shared/stored/run'

/** The slots of a run against a replay, and the starts of those of a daily challenge and of a friend's code. */
export const [RACE, DAILY, CODE] = ['race', 'daily-', 'code-']

function slotOf({ slot, day, level, given, setup, seedChosen, seed, options }: RunHeader): string | undefined {
  if (slot) return slot
  if (day) return DAILY + day
  if (level) return level.id
  if (given) return hashText(JSON.stringify(setup))
  return seedChosen ? hashText(JSON.stringify([seed, options])) : undefined
}

export const keyOf = (header: RunHeader): string => [header.game, header.mode, slotOf(header)].filter(Boolean).join('.')

/** A side run has its options fixed, and never stands in the way of the mode's own. */
export const isSideRun = (key: string): boolean =>
  [TAKEOVER, RACE, DAILY, CODE].some((start) => key.split('.')[2]?.startsWith(start))
