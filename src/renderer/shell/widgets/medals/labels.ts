import { localised } from '#engine/locale'
import type { MedalSet } from '#engine/medals/medal'

export const medalName = (set: MedalSet, id: string): string => localised(set.text).medals[id]![0]

export const howToEarn = (set: MedalSet, id: string): string => localised(set.text).medals[id]![1]

/** Returns the names of the looks that these medals unlock. */
export const looksUnlockedBy = (set: MedalSet, ids: readonly string[]): string[] =>
  set.looks.filter(({ medal }) => medal && ids.includes(medal)).map(({ id }) => localised(set.text).looks[id]!)
