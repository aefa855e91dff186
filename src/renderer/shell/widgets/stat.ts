import type { Mode, Stat } from '#engine/game'
import { formatClock, formatList, formatNumber, localised, words } from '#engine/locale'
import type { GameId } from '#shared/games'
import type { Result } from '#shared/stored/results'
import { gameOf } from '../../games'

/** Every game has it. */
export const TIME: Stat = { name: 'time', clock: true }

export const statLabel = (game: GameId, { name }: Stat): string =>
  name === TIME.name ? words().values.time : (localised(gameOf(game).text).labels[name] ?? name)

export const statText = ({ clock }: Stat, value = 0): string => (clock ? formatClock(value) : formatNumber(value))

/** The figure by which a result is ranked. */
export function rankText({ ranking }: Mode, result: Result): string {
  return statText(ranking.by === TIME.name ? TIME : { name: ranking.by }, result.values[ranking.by])
}

export function assistsText(result: Result | undefined): string {
  const names: Readonly<Record<string, string>> = words().assists
  return formatList(result?.assists?.map((name) => names[name] ?? name) ?? [])
}

/** Wherever a result is shown, so is the help that it had. */
export const withAssists = (text: string, result: Result | undefined): string =>
  assistsText(result) ? `${text} · ${assistsText(result)}` : text
