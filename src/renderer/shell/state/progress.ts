import type { Levels, Mode, Numbers } from '#engine/mode'
import { hashText } from '#engine/rules/random'
import { modesOf, type GameId } from '#shared/games'
import type { Result } from '#shared/stored/results'
import type { RunHeader } from '#shared/stored/run'
import { gameOf } from '../../games'
import { choose, chosen } from './options'
import { records, savedRuns } from './profile'
import { isSideRun } from './slots'

/** One mode of one game. */
export interface ModeRef {
  readonly game: GameId
  readonly mode: string
}

export function modeOf({ game, mode }: ModeRef): Mode {
  const found = gameOf(game).modes[mode]
  if (!found) throw new Error(`The game ${game} has no mode ${mode}`)
  return found
}

export const optionsAt = (ref: ModeRef): Numbers => chosen(`${ref.game}.${ref.mode}`, modeOf(ref).options)

/** Moves an option on through its values. Returns whether it could go that way. */
export function stepOption(ref: ModeRef, name: string, step: number): boolean {
  const { values: all = [], max } = modeOf(ref).options?.[name] ?? {}
  const limit =
    max?.([chosen(ref.game, gameOf(ref.game).preferences), ...records.of(ref).map((result) => result.values)]) ??
    Infinity
  const values = all.filter((each) => each <= Math.max(limit, optionsAt(ref)[name] ?? 0))
  const value = values[values.indexOf(optionsAt(ref)[name] ?? NaN) + step]
  if (value !== undefined) choose(`${ref.game}.${ref.mode}`, { [name]: value })
  return value !== undefined
}

/** Which runs of a mode this one is compared with. */
export function tableOf(ref: ModeRef, { level, options = {}, given, setup }: Partial<RunHeader>): string {
  if (given) return level?.id ?? hashText(JSON.stringify(setup))
  const ranked = Object.entries(modeOf(ref).options ?? {}).filter(([, option]) => option.ranked)
  return level?.id ?? ranked.map(([name]) => options[name]).join('-')
}

/** By default, with the options that were last chosen. */
export const bestAt = (ref: ModeRef, table = tableOf(ref, { options: optionsAt(ref) })): Result | undefined =>
  records.best({ game: ref.game, mode: ref.mode, table }, modeOf(ref).ranking)

/** The first level from `first` on that can be played, and that `wanted` accepts. */
export function findLevel(
  levels: Levels,
  first: number,
  wanted = (_level: number): boolean => true,
): number | undefined {
  for (let level = first; level <= levels.count; level++) if (wanted(level) && !levels.problem?.(level)) return level
  return undefined
}

/** The first again once all are solved. */
export const firstUnsolved = (ref: ModeRef, levels: Levels): number =>
  findLevel(levels, 1, (level) => !bestAt(ref, levels.id(level))) ?? findLevel(levels, 1) ?? 1

/** The most recently played unfinished run of a game. Given a mode, it is one of that mode's own and no side run. */
export function latestRun(game: GameId, mode?: string): { key: string; mode: string } | undefined {
  const modes = mode === undefined ? modesOf(game) : [mode]
  for (const key of savedRuns.keys.value) {
    const [keyGame, keyMode = ''] = key.split('.')
    if (keyGame === game && modes.includes(keyMode) && !(mode && isSideRun(key))) return { key, mode: keyMode }
  }
  return undefined
}
