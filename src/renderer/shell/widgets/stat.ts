// These functions label and format the figures of a run or a result.
import {
  formatClock,
  formatList,
  formatNumber,
  formatPercent,
  formatStopwatch,
  localised,
  messages,
} from '#engine/locale'
import type { Mode, Stat } from '#engine/mode'
import { range } from '#engine/rules/numbers'
import type { Values } from '#engine/rules/rules'
import type { GameId } from '#shared/games'
import type { Result } from '#shared/stored/results'
import { gameOf } from '../../games'
import { modeIn, modeOf, newestRules, type ModeRef } from '../app/runs/modes'
import type { Progress } from '../app/runs/progress'
import { assistName } from './assist-name'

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

function assistsText(result: Result | undefined): string {
  return formatList(result?.assists?.map((assist) => assistName(assist, result.mode)) ?? [])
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
