import type { Levels, Mode } from '#engine/game'
import { modesOf, type GameId } from '#shared/games'
import type { Result } from '#shared/stored/results'
import { gameOf } from '../../games'
import { records, savedRuns, settings } from './profile'

/** One mode of one game. */
export interface Place {
  readonly game: GameId
  readonly mode: string
}

export function modeOf({ game, mode }: Place): Mode {
  const found = gameOf(game).modes[mode]
  if (!found) throw new Error(`The game ${game} has no mode ${mode}`)
  return found
}

export const bestAt = (place: Place, table = ''): Result | undefined =>
  records.best({ game: place.game, mode: place.mode, table }, modeOf(place).ranking)

/** Level 1 again once all are solved. */
export function firstUnsolved(place: Place, levels: Levels): number {
  for (let level = 1; level <= levels.count; level++) if (!bestAt(place, levels.id(level))) return level
  return 1
}

/** The levels to choose from: all of them, or where they never end, those reached so far. */
export function openLevels(place: Place, levels: Levels): number[] {
  const length = Number.isFinite(levels.count) ? levels.count : firstUnsolved(place, levels)
  return Array.from({ length }, (_, index) => index + 1)
}

/** The most recently played unfinished run of a game, or of one of its modes. */
export function latestRun(game: GameId, mode?: string): { key: string; mode: string } | undefined {
  const modes = mode === undefined ? modesOf(game) : [mode]
  return savedRuns.keys.value.flatMap((key) => {
    const [keyGame, keyMode = ''] = key.split('.')
    return keyGame === game && modes.includes(keyMode) ? [{ key, mode: keyMode }] : []
  })[0]
}

export const optionKey = ({ game, mode }: Place, name: string): string => `${game}.${mode}.${name}`

/** What was last chosen for each of a mode's options, or its default. */
export function optionsAt(place: Place): Record<string, number> {
  const chosen = Object.entries(modeOf(place).options ?? {}).map(([name, { least, most, initial }]) => {
    const value = settings.value.options[optionKey(place, name)] ?? initial
    return [name, Number.isInteger(value) && value >= least && value <= most ? value : initial] as const
  })
  return Object.fromEntries(chosen)
}
