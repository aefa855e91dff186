import { signal } from '@preact/signals'
import type { Mode } from '#engine/mode'
import { TAKEOVER } from '#engine/ranking'
import { isGameId, type GameId } from '#shared/games'
import type { Result } from '#shared/stored/results'
import { gameOf } from '../../games'
import type { App } from './create-app'
import type { ModeRef } from './modes'
import type { RunRequest } from './runs'

const DAY_MS = 86_400_000

/** Returns the date as `2026-12-25`, by the local calendar. */
export const dayOf = (date: Date): string =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => String(part).padStart(2, '0')).join('-')

/** A daily challenge comes from the date alone, and so is the same for everyone. */
export const dailyRequest = (game: GameId, day: string): RunRequest & ModeRef => ({
  game,
  ...gameOf(game).daily(Date.parse(day) / DAY_MS),
  seed: `daily ${day}`,
  day,
})

/** A daily challenge needs a win, or the stated minimum of a mode that cannot be won. */
export function completesDaily({ day, outcome, values, assists }: Result, { ranking, dailyMinimum }: Mode): boolean {
  if (day === undefined || assists?.includes(TAKEOVER)) return false
  return dailyMinimum === undefined ? outcome === 'won' : (values[ranking.by] ?? 0) >= dailyMinimum
}

type Parts = Pick<App, 'profile'>

/** Knows today's date, and which daily challenges have been done. */
export class Daily {
  readonly today = signal(dayOf(new Date()))
  readonly #app: Parts

  constructor(app: Parts) {
    this.#app = app
  }

  /** The date is looked up again whenever the player does something, so no timer has to wait for midnight. */
  checkDate(): void {
    this.today.value = dayOf(new Date())
  }

  /** Returns the games that were done on each day. */
  daysDone(): Map<string, Set<GameId>> {
    const days = new Map<string, Set<GameId>>()
    for (const result of this.#app.profile.records.dailies) {
      const { day = '', game } = result
      if (!isGameId(game)) continue
      const mode = gameOf(game).modes[result.mode]
      if (mode && completesDaily(result, mode)) days.set(day, (days.get(day) ?? new Set<GameId>()).add(game))
    }
    return days
  }
}
