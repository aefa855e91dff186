import type { Levels, Mode, Numbers } from '#engine/mode'
import { hashText } from '#engine/rules/random'
import type { GameId } from '#shared/games'
import type { RecordTable } from '#shared/stored/results'
import type { RunHeader } from '#shared/stored/run'
import { gameOf } from '../../games'

/** This names one mode of one game. */
export interface ModeRef {
  readonly game: GameId
  readonly mode: string
}

export function modeOf({ game, mode }: ModeRef): Mode {
  const found = gameOf(game).modes[mode]
  if (!found) throw new Error(`The game ${game} has no mode ${mode}`)
  return found
}

export const newestRules = (modeRef: ModeRef): number => modeOf(modeRef).rulesVersion ?? 1

/** Returns the table of a mode's runs with these options. */
export function optionsTable(modeRef: ModeRef, options: Numbers, rules = newestRules(modeRef)): RecordTable {
  const ranked = Object.entries(modeOf(modeRef).options ?? {}).filter(([, option]) => option.ranked)
  const named = Object.fromEntries(ranked.map(([name, { initial }]) => [name, options[name] ?? initial]))
  return { game: modeRef.game, mode: modeRef.mode, rules, options: named }
}

/** Returns the table of the runs on one level, or on one board that came from outside. */
export function boardTable(modeRef: ModeRef, board: string, rules = newestRules(modeRef)): RecordTable {
  return { game: modeRef.game, mode: modeRef.mode, rules, board, options: {} }
}

/** Returns the table that a run is ranked in. */
export function tableOf(modeRef: ModeRef, { rules, level, options = {}, given, setup }: RunHeader): RecordTable {
  const board = level?.id ?? (given ? hashText(JSON.stringify(setup)) : undefined)
  return board === undefined ? optionsTable(modeRef, options, rules) : boardTable(modeRef, board, rules)
}

/** Returns the first level from `first` on that can be played, and that `wanted` accepts. */
export function findLevel(
  levels: Levels,
  first: number,
  wanted = (_level: number): boolean => true,
): number | undefined {
  for (let level = first; level <= levels.count; level++) if (wanted(level) && !levels.problem?.(level)) return level
  return undefined
}
