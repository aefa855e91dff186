import * as v from 'valibot'
import { PlayersSchema, TWO_GUESTS, type Players } from '#shared/stored/players'
import type { Result } from '#shared/stored/results'
import type { RunHeader } from '#shared/stored/run'

/** Returns who played a replay for two. A file may name the profiles of another device, so only a result is believed. */
export const playersOfReplay = (
  { players }: Pick<RunHeader, 'players'>,
  result: Result | undefined,
): Players | undefined => players && (result?.players ? v.parse(PlayersSchema, result.players) : TWO_GUESTS)
