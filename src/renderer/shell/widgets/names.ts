// These functions name modes, options and runs in the player's language.
import { formatNumber, localised, messages } from '#engine/locale'
import type { Numbers } from '#engine/mode'
import type { GameId } from '#shared/games'
import type { Result } from '#shared/stored/results'
import { gameOf } from '../../games'
import { modeOf, type ModeRef } from '../app/runs/modes'
import { statLabel } from './stat'

export const optionText = (game: GameId, name: string, value: number): string =>
  localised(gameOf(game).text).choices?.[name]?.[value] ?? formatNumber(value)

export const modeName = ({ game, mode }: ModeRef): string => localised(gameOf(game).text).modes[mode]?.name ?? mode

export const twistName = (game: GameId, id: string): string => localised(gameOf(game).text).twists[id]?.[0] ?? id

/** Returns a mode's own heading for the way that a run ended. */
export function outcomeTitle({ game, mode }: ModeRef, { outcome }: Result): string {
  const text = localised(gameOf(game).text)
  return text.modes[mode]?.[outcome] ?? text[outcome] ?? ''
}

/** Returns the name of an earlier version of a mode that is still offered. */
export function editionName(modeRef: ModeRef, rules: number): string | undefined {
  const { edition } = modeOf(modeRef, rules)
  return edition && statLabel(modeRef.game, { name: edition })
}

/** Returns a mode's name, followed by its ranked options whose values have names, such as a difficulty. */
export function runName(modeRef: ModeRef, rules: number, options: Numbers = {}): string {
  const { choices } = localised(gameOf(modeRef.game).text)
  const named = Object.entries(modeOf(modeRef, rules).options ?? {}).map(
    ([name, { ranked, hidden }]) => ranked && !hidden && choices?.[name]?.[options[name] ?? NaN],
  )
  return [modeName(modeRef), modeRef.players && messages().commands['app.twoPlayers'], ...named]
    .filter(Boolean)
    .join(' · ')
}
