import { formatList, localised } from '#engine/locale'
import type { Numbers } from '#engine/mode'
import type { GameId } from '#shared/games'
import { gameOf } from '../../games'
import { modeOf, type ModeRef } from '../app/runs/modes'
import { modeName, optionText } from './names'

const labelledOption = (game: GameId, name: string, value: number): string =>
  `${localised(gameOf(game).text).labels[name]}: ${optionText(game, name, value)}`

/** Returns each of a mode's presets with all of its options. */
export function presetsOf(modeRef: ModeRef): [mode: string, options: Numbers][] {
  const { options = {}, presets = {} } = modeOf(modeRef)
  const initial = Object.fromEntries(Object.entries(options).map(([name, option]) => [name, option.initial]))
  return Object.entries(presets).map(([mode, changes]) => [mode, { ...initial, ...changes }])
}

/** Names the preset that is nearest to some options, and those of them that differ from it. */
export function optionsSummary(modeRef: ModeRef, options: Numbers = {}): string {
  const { game } = modeRef
  const descriptions = presetsOf(modeRef).map(([mode, preset]) => [
    modeName({ game, mode }),
    ...Object.entries(options)
      .filter(([name, value]) => preset[name] !== value)
      .map(([name, value]) => labelledOption(game, name, value)),
  ])
  return formatList(descriptions.sort((a, b) => a.length - b.length)[0] ?? [])
}
