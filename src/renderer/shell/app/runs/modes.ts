import type { Levels } from '#engine/levels'
import { withOptions, type Mode, type ModeOption, type Numbers, type TwoPlayerMode } from '#engine/mode'
import { playerOption } from '#engine/players'
import { hashText } from '#engine/rules/hash'
import { isSideRun, keyOf } from '#engine/storage/run-keys'
import type { GameId } from '#shared/games'
import { BOTH_PLAYERS, type Players } from '#shared/stored/players'
import type { RecordTable } from '#shared/stored/results'
import type { RunHeader } from '#shared/stored/run'
import { gameOf } from '../../../games'

/** This names one mode of one game, and who plays it if two do. */
export interface ModeRef {
  readonly game: GameId
  readonly mode: string
  readonly players?: Players
}

/** This names a mode's own levels or another collection, under a version of the rules that by default is the newest. */
export interface LevelsRef extends ModeRef {
  readonly set?: string
  readonly rules?: number
}

/** Returns the set of levels that a run's level belongs to. */
export const levelsRefOf = ({ game, mode }: ModeRef, { level, rules }: RunHeader): LevelsRef => ({
  game,
  mode,
  set: level?.set,
  rules,
})

export function twoPlayerModeOf({ game, mode }: ModeRef): TwoPlayerMode {
  const found = gameOf(game).modes[mode]?.forTwo
  if (!found) throw new Error(`The game ${game} has no mode ${mode} for two`)
  return found
}

/** Each player's own options join the shared ones. They are hidden, since they are shown beside their player. */
function withPlayerOptions(forTwo: TwoPlayerMode): Mode {
  const own = BOTH_PLAYERS.flatMap((player) =>
    Object.entries(forTwo.playerOptions).map(([name, option]): [string, ModeOption] => [
      playerOption(name, player),
      { ...option, hidden: true },
    ]),
  )
  return { ...forTwo, options: { ...forTwo.options, ...Object.fromEntries(own) } }
}

/** Returns a mode as it is under a version of its rules, which by default is the newest. */
export function modeOf({ game, mode, players }: ModeRef, rules?: number): Mode {
  if (players) return withPlayerOptions(twoPlayerModeOf({ game, mode }))
  const found = gameOf(game).modes[mode]
  if (!found) throw new Error(`The game ${game} has no mode ${mode}`)
  const earlier = rules === undefined ? undefined : found.earlier?.[rules]
  return earlier ? { ...found, ...earlier } : found
}

/** Returns a mode as it is in one run, result or table, whose options may change how it is ranked. */
export const modeIn = (modeRef: ModeRef, { rules, options }: Pick<RunHeader, 'rules' | 'options'>): Mode =>
  withOptions(modeOf(modeRef, rules), options)

/** A mode in which two play against each other has a tally of wins, and no records. */
export const hasRecords = (modeRef: ModeRef): boolean =>
  !modeRef.players || twoPlayerModeOf(modeRef).cooperative === true

export const newestRules = (modeRef: ModeRef): number => modeOf(modeRef).rulesVersion ?? 1

/** Returns the actions and gestures that do nothing in a run, by its mode or by its options. */
export function lackedIn(modeRef: ModeRef, { rules, options = {} }: Pick<RunHeader, 'rules' | 'options'>): string[] {
  const mode = modeOf(modeRef, rules)
  const byOptions = Object.entries(options).flatMap(([name, value]) => mode.options?.[name]?.lacks?.[value] ?? [])
  return [...(mode.lacks ?? []), ...byOptions]
}

/** A run for two has no Retry, since one player's stray press would end it for both. */
export const hasAction = (modeRef: ModeRef, rules: number, action: string): boolean =>
  (action !== 'retry' || (!modeRef.players && action in gameOf(modeRef.game).actions)) &&
  gameOf(modeRef.game).actions[action]?.modes?.includes(modeRef.mode) !== false &&
  !modeOf(modeRef, rules).lacks?.includes(action)

/** Returns the names of the handicaps that one player has among a run's options. */
export const handicapsOf = (modeRef: ModeRef, options: Numbers, player: number): string[] =>
  Object.entries(twoPlayerModeOf(modeRef).playerOptions).flatMap(([name, { handicap, initial }]) =>
    handicap && (options[playerOption(name, player)] ?? initial) !== initial ? [name] : [],
  )

/** A side run, and a run under older rules, has options that the start screen cannot change. */
export const hasFixedOptions = (modeRef: ModeRef, header: RunHeader): boolean =>
  isSideRun(keyOf(header)) || header.rules < newestRules(modeRef)

/** Adds the options that a run or a table leaves out because they have their implied values. */
export function withImplied(modeRef: ModeRef, rules: number, options: Numbers = {}): Numbers {
  const implied = Object.entries(modeOf(modeRef, rules).options ?? {}).flatMap(([name, option]) =>
    option.implied === undefined ? [] : [[name, option.implied] as const],
  )
  return { ...Object.fromEntries(implied), ...options }
}

/** Returns the table of a mode's runs with these options. */
export function optionsTable(modeRef: ModeRef, options: Numbers, rules = newestRules(modeRef)): RecordTable {
  const ranked = Object.entries(modeOf(modeRef, rules).options ?? {}).filter(([, option]) => option.ranked)
  const named = Object.fromEntries(
    ranked.flatMap(([name, { initial, implied }]) => {
      const value = options[name] ?? implied ?? initial
      return value === implied ? [] : [[name, value]]
    }),
  )
  return { game: modeRef.game, mode: modeRef.mode, players: modeRef.players, rules, options: named }
}

/** Returns the table of the runs on one level, or on one board that came from outside. */
export function boardTable(modeRef: ModeRef, board: string, rules = newestRules(modeRef)): RecordTable {
  return { game: modeRef.game, mode: modeRef.mode, players: modeRef.players, rules, board, options: {} }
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
