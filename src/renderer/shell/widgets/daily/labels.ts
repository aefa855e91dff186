import { formatDate, localised, messages } from '#engine/locale'
import type { Stat } from '#engine/mode'
import { TAKEOVER } from '#engine/ranking'
import { GAMES, type GameId } from '#shared/games'
import { PRODUCT_NAME } from '#shared/product'
import type { Result } from '#shared/stored/results'
import type { RunHeader } from '#shared/stored/run'
import type { DailyTwist, Targets } from '#shared/stored/twist'
import { gameOf } from '../../../games'
import type { DayMark } from '../../app/daily/daily'
import { modeIn } from '../../app/runs/modes'
import { modeName, twistName } from '../names'
import { rankedStat, statLabel, statText, withAssists } from '../stat'

/** Noon is the same date in every time zone's summer and winter time. */
export const dateOfDay = (day: string): Date => new Date(`${day}T12:00`)

/** A race against a daily's replay, or a takeover of it, has its header and is no part of the challenge. */
export const dailyTwistOf = ({ day, twist, slot }: RunHeader): DailyTwist | undefined =>
  day === undefined || slot === TAKEOVER ? undefined : twist

export const twistAbout = (game: GameId, id: string): string | undefined => localised(gameOf(game).text).twists[id]?.[1]

export const targetStat = ({ by }: Targets): Stat => ({ name: by, format: by === 'time' ? 'clock' : undefined })

/** Returns the figure that a mark was earned with, after its name. */
export function figureText(game: GameId, result: Result): string {
  const { twist, mode, values } = result
  const stat = twist ? targetStat(twist.targets) : rankedStat(modeIn({ game, mode }, result))
  const exact: Stat = stat.name === 'time' ? { ...stat, format: 'stopwatch' } : stat
  return withAssists(`${statLabel(game, stat)} ${statText(exact, values)}`, result)
}

/** Returns a daily's result as one line of plain text, to send to a friend. */
export function resultLine(game: GameId, result: Result, mark: DayMark | undefined): string {
  return [
    PRODUCT_NAME,
    formatDate(dateOfDay(result.day!).getTime()),
    localised(GAMES[game].title),
    result.twist ? twistName(game, result.twist.id) : modeName({ game, mode: result.mode }),
    mark && messages().challenges.marks[mark],
    figureText(game, result),
  ]
    .filter(Boolean)
    .join(' · ')
}
