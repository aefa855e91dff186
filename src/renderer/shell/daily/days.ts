import { signal } from '@preact/signals'
import { counts } from '#engine/storage/records'
import { isGameId, type GameId } from '#shared/games'
import { gameOf } from '../../games'
import { openGame } from '../state/arcade'
import { records } from '../state/profile'

/** `2026-12-25`, by the local calendar. */
export const dayOf = (date: Date): string =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => String(part).padStart(2, '0')).join('-')

/** It is looked up again whenever the player comes back, so no timer has to wait for midnight. */
export const today = signal(dayOf(new Date()))

export const checkDate = (): void => void (today.value = dayOf(new Date()))

export function followDate(): void {
  for (const type of ['focus', 'pointerdown', 'keydown']) addEventListener(type, checkDate, { capture: true })
}

/** It comes from the date alone, and so is the same for everyone. */
export const challengeOf = (game: GameId, day: string): ReturnType<ReturnType<typeof gameOf>['daily']> =>
  gameOf(game).daily(Date.parse(day) / 86_400_000)

export const seedOf = (day: string): string => `daily ${day}`

export const playDaily = (game: GameId, day: string): Promise<void> =>
  openGame({ game, ...challengeOf(game, day), seed: seedOf(day), day })

/** The games that were done on each day. */
export function daysDone(): Map<string, Set<GameId>> {
  const days = new Map<string, Set<GameId>>()
  for (const result of records.dailies) {
    const { day = '', game } = result
    const mode = isGameId(game) ? gameOf(game).modes[result.mode] : undefined
    if (mode && counts(result, mode.ranking)) days.set(day, (days.get(day) ?? new Set<GameId>()).add(game as GameId))
  }
  return days
}
