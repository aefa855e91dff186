import { formatClock, formatList, formatNumber, formatPercent, formatStopwatch, localised, words } from '#engine/locale'
import type { Mode, Numbers, Stat } from '#engine/mode'
import { counts } from '#engine/profile/records'
import type { Values } from '#engine/rules/rules'
import type { GameId } from '#shared/games'
import type { Result } from '#shared/stored/results'
import { gameOf } from '../../games'
import { records } from '../state/profile'
import { bestAt, modeOf, type Place } from '../state/progress'

/** Every game has it. */
const TIME: Stat = { name: 'time', format: 'clock' }

export function shownStats(stats: readonly Stat[], values: Values): Stat[] {
  const shown = stats.filter(({ name, optional }) => !optional || name in values)
  return shown.some(({ name }) => name === TIME.name) ? shown : [...shown, TIME]
}

export const statLabel = (game: GameId, { name, label = name }: Stat): string =>
  name === TIME.name ? words().values.time : (localised(gameOf(game).text).labels[label] ?? name)

const FORMATS = { clock: formatClock, stopwatch: formatStopwatch, percent: formatPercent }

export function statText({ name, format, outOf }: Stat, values: Values): string {
  const text = (format ? FORMATS[format] : formatNumber)(values[name] ?? 0)
  return outOf ? `${text} / ${formatNumber(values[outOf] ?? 0)}` : text
}

export const rankedStat = ({ ranking, hud, summary = [] }: Mode): Stat =>
  [...summary, ...hud, TIME].find(({ name }) => name === ranking.by) ?? { name: ranking.by }

/** The figure by which a result is ranked. */
export const rankText = (mode: Mode, result: Result): string => statText(rankedStat(mode), result.values)

export const optionText = (game: GameId, name: string, value: number): string =>
  localised(gameOf(game).text).choices?.[name]?.[value] ?? formatNumber(value)

export const modeName = ({ game, mode }: Place): string => localised(gameOf(game).text).modes[mode]?.name ?? mode

/** With those of its options that have records of their own and a name, such as a difficulty. */
export function runName(place: Place, options: Numbers = {}): string {
  const { choices } = localised(gameOf(place.game).text)
  const named = Object.entries(modeOf(place).options ?? {}).map(
    ([name, { ranked, hidden }]) => ranked && !hidden && choices?.[name]?.[options[name] ?? NaN],
  )
  return [modeName(place), ...named].filter(Boolean).join(' · ')
}

function assistsText(result: Result | undefined): string {
  const names: Readonly<Record<string, string>> = words().assists
  return formatList(result?.assists?.map((name) => names[name] ?? name) ?? [])
}

/** Wherever a result is shown, so is the help that it had. */
export const withAssists = (text: string, result: Result | undefined): string =>
  assistsText(result) ? `${text} · ${assistsText(result)}` : text

/** How far the player has got in a mode, if anywhere. */
export function progressText(place: Place): string | undefined {
  const mode = modeOf(place)
  if (mode.levelCount === undefined) {
    const best = bestAt(place)
    return best && withAssists(words().home.best(rankText(mode, best)), best)
  }
  const own = records.of(place).filter((result) => result.set === undefined && counts(result, mode.ranking))
  const solved = new Set(own.map(({ table }) => table)).size
  return solved === 0 ? undefined : words().home.solvedOf(formatNumber(solved), formatNumber(mode.levelCount))
}
