import { computed, signal } from '@preact/signals'
import { gradeOf, GRADES, type Grade } from '#engine/daily'
import { lead, TAKEOVER } from '#engine/ranking'
import { isGameId, type GameId } from '#shared/games'
import type { Result } from '#shared/stored/results'
import { gameOf } from '../../../games'
import type { App } from '../create-app'
import type { ModeRef } from '../runs/modes'
import type { RunRequest } from '../runs/runs'

const DAY_MS = 86_400_000

/** A daily challenge of the first release had no targets, and is only done or not. */
export type DayMark = Grade | 'done'

/** This is the best that was earned in one game on one day. */
export interface Earned {
  readonly mark: DayMark
  readonly result: Result
}

/** Returns the date as `2026-12-25`, by the local calendar. */
export const dayOf = (date: Date): string =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => String(part).padStart(2, '0')).join('-')

export function dayMarkOf(result: Result): DayMark | undefined {
  const { game, day, twist, outcome, values, assists } = result
  if (twist) return gradeOf(result, twist.targets)
  const mode = isGameId(game) ? gameOf(game).modes[result.mode] : undefined
  if (!mode || day === undefined || assists?.includes(TAKEOVER)) return undefined
  const { dailyMinimum, ranking } = mode
  const isDone = dailyMinimum === undefined ? outcome === 'won' : (values[ranking.by] ?? 0) >= dailyMinimum
  return isDone ? 'done' : undefined
}

function isBetter({ mark, result }: Earned, than: Earned): boolean {
  const marks: readonly DayMark[] = ['done', ...GRADES]
  if (mark !== than.mark || !result.twist) return marks.indexOf(mark) > marks.indexOf(than.mark)
  const { by, gold, bronze } = result.twist.targets
  return lead(result, than.result, { by, best: gold < bronze ? 'lowest' : 'highest' }) > 0
}

type Parts = Pick<App, 'profile'>

/** Knows today's date, each day's challenges, and what has been earned in them. */
export class Daily {
  readonly today = signal(dayOf(new Date()))
  readonly #app: Parts

  /** Each key is a game's id and a day, with a space between them. */
  readonly #earned = computed(() => {
    const earned = new Map<string, Earned>()
    for (const result of this.#app.profile.records.dailies) {
      const [key, mark] = [`${result.game} ${result.day}`, dayMarkOf(result)]
      const known = earned.get(key)
      if (mark && (!known || isBetter({ mark, result }, known))) earned.set(key, { mark, result })
    }
    return earned
  })

  constructor(app: Parts) {
    this.#app = app
  }

  /** The date is looked up again whenever the player does something, so no timer has to wait for midnight. */
  checkDate(): void {
    this.today.value = dayOf(new Date())
  }

  earned(game: GameId, day: string): Earned | undefined {
    return this.#earned.value.get(`${game} ${day}`)
  }

  /** A challenge comes from the date alone, but a day that has been played keeps the one that it had. */
  request(game: GameId, day: string): RunRequest & ModeRef {
    const { twists, firstDaily } = gameOf(game)
    const { records, savedRuns } = this.#app.profile
    const isThatDay = (run?: Pick<Result, 'game' | 'day'>): boolean => run?.game === game && run.day === day
    const played =
      records.dailies.find(isThatDay) ?? savedRuns.summaries.value.find(({ header }) => isThatDay(header))?.header
    const number = Date.parse(day) / DAY_MS
    if (played && !played.twist) return { game, ...firstDaily(number), seed: `daily ${day}`, day }
    const ids = Object.keys(twists)
    const twist = played?.twist && played.twist.id in twists ? played.twist : { id: ids.at(number % ids.length)! }
    return { game, ...twists[twist.id]!, seed: `twist ${day}`, day, twist }
  }
}
