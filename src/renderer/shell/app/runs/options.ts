import type { Mode, Numbers } from '#engine/mode'
import { swapPlayerOptions } from '#engine/players'
import { pairKey } from '#engine/storage/run-keys'
import type { GameId } from '#shared/games'
import type { Preferences } from '#shared/stored/settings'
import { gameOf } from '../../../games'
import type { App } from '../create-app'
import { modeOf, type ModeRef } from './modes'

type Parts = Pick<App, 'profile' | 'progress'>

/** A pair's options are stored in the order of their profiles' ids, so that each keeps their own on either side. */
const isReversed = ({ players }: ModeRef): boolean => (players?.[0].profile ?? '') > (players?.[1].profile ?? '')

const inStoredOrder = (modeRef: ModeRef, options: Numbers): Numbers =>
  isReversed(modeRef) ? swapPlayerOptions(options) : options

/** Each pair of players has options of its own, since a handicap suits only the two that it was chosen for. */
function scopeOf(modeRef: ModeRef): string {
  const { game, mode, players } = modeRef
  if (!players) return `${game}.${mode}`
  return `${game}.${mode}.${pairKey(isReversed(modeRef) ? [players[1], players[0]] : players)}`
}

/** An option that was never chosen, or whose stored value is not one of its own, has its default. */
function chosen(stored: Numbers, scope: string, options: Mode['options'] = {}): Numbers {
  const entries = Object.entries(options).map(([name, { values, initial }]) => {
    const value = stored[`${scope}.${name}`] ?? initial
    return [name, values.includes(value) ? value : initial] as const
  })
  return Object.fromEntries(entries)
}

/** Reads and changes each game's own preferences, and the options that each mode's next run will have. */
export class Options {
  readonly #app: Parts

  constructor(app: Parts) {
    this.#app = app
  }

  /** These are the active profile's preferences, unless another player's are given. */
  ofGame(game: GameId, { options } = this.#preferences): Numbers {
    return chosen(options, game, gameOf(game).preferences)
  }

  setForGame(game: GameId, changes: Numbers): void {
    this.#choose(game, changes)
  }

  ofMode(modeRef: ModeRef, rules?: number): Numbers {
    return inStoredOrder(modeRef, chosen(this.#preferences.options, scopeOf(modeRef), modeOf(modeRef, rules).options))
  }

  setForMode(modeRef: ModeRef, changes: Numbers): void {
    this.#choose(scopeOf(modeRef), inStoredOrder(modeRef, changes))
  }

  isUnlocked(modeRef: ModeRef, name: string, value: number): boolean {
    return (
      modeOf(modeRef).options?.[name]?.isUnlocked?.(
        value,
        this.#app.progress.achieved({ ...modeRef, players: undefined }),
      ) ?? true
    )
  }

  /** Moves an option on through the values that are unlocked. Returns whether it could go that way. */
  step(modeRef: ModeRef, name: string, step: number): boolean {
    const option = modeOf(modeRef).options?.[name]
    const current = this.ofMode(modeRef)[name]
    if (!option || current === undefined) return false
    const unlocked = option.values.filter((each) => each === current || this.isUnlocked(modeRef, name, each))
    const value = unlocked[unlocked.indexOf(current) + step]
    if (value !== undefined) this.setForMode(modeRef, { [name]: value })
    return value !== undefined
  }

  get #preferences(): Preferences {
    return this.#app.profile.preferences.values.value
  }

  #choose(scope: string, changes: Numbers): void {
    const { preferences } = this.#app.profile
    const scoped = Object.entries(changes).map(([name, value]) => [`${scope}.${name}`, value] as const)
    preferences.change({ options: { ...preferences.values.peek().options, ...Object.fromEntries(scoped) } })
  }
}
