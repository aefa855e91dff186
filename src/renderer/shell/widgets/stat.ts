import {
  formatClock,
  formatList,
  formatNumber,
  formatPercent,
  formatStopwatch,
  localised,
  messages,
} from '#engine/locale'
import { range, type Mode, type Numbers, type Stat } from '#engine/mode'
import type { Values } from '#engine/rules/rules'
import type { GameId } from '#shared/games'
import type { Result } from '#shared/stored/results'
import { gameOf } from '../../games'
import { modeIn, modeOf, newestRules, type ModeRef } from '../app/runs/modes'
import type { Progress } from '../app/runs/progress'

/** Every game has a play time. */
const TIME: Stat = { name: 'time', format: 'clock' }

export function shownStats(stats: readonly Stat[], values: Values): Stat[] {
  const shown = stats.filter(({ name, optional }) => !optional || name in values)
  return shown.some(({ name }) => name === TIME.name) ? shown : [...shown, TIME]
}

export const statLabel = (game: GameId, { name, label = name }: Stat): string =>
  name === TIME.name ? messages().values.time : (localised(gameOf(game).text).labels[label] ?? name)

const FORMATS = { clock: formatClock, stopwatch: formatStopwatch, percent: formatPercent }

export function statText({ name, format, names, outOf }: Stat, values: Values): string {
  const value = values[name] ?? 0
  const text = names?.[value] ?? (format ? FORMATS[format] : formatNumber)(value)
  return outOf ? `${text} / ${formatNumber(values[outOf] ?? 0)}` : text
}

export const rankedStat = ({ ranking, hud, summary = [] }: Mode): Stat =>
  [...summary, ...hud, TIME].find(({ name }) => name === ranking.by) ?? { name: ranking.by }

/** Formats the value by which a result is ranked. */
export const rankText = (mode: Mode, result: Result): string => statText(rankedStat(mode), result.values)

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

function assistsText(result: Result | undefined): string {
  const names: Readonly<Record<string, string>> = messages().assists
  return formatList(result?.assists?.map((name) => names[name] ?? name) ?? [])
}

/** Appends a result's assists to a text, since they must appear wherever the result does. */
export const withAssists = (text: string, result: Result | undefined): string =>
  assistsText(result) ? `${text} · ${assistsText(result)}` : text

/** Describes how far the player has got in a mode, if anywhere. */
export function progressText(progress: Progress, modeRef: ModeRef): string | undefined {
  const mode = modeOf(modeRef)
  if (mode.levelCount === undefined) {
    const best = progress.bestInMode(modeRef)
    return best && withAssists(messages().home.best(rankText(modeIn(modeRef, best), best)), best)
  }
  // A player who has solved only the levels of an earlier version is shown those.
  const rules = range(1, newestRules(modeRef)).findLast((version) => progress.solvedCount(modeRef, version) > 0)
  if (!rules) return undefined
  const [solved, count] = [progress.solvedCount(modeRef, rules), modeOf(modeRef, rules).levelCount!]
  return messages().home.solvedOf(formatNumber(solved), formatNumber(count))
}
