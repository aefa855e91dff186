import { COMMON_ACTIONS, type Actions } from '#engine/input/actions'
import { isPadButton } from '#engine/input/pad'
import { localised, messages } from '#engine/locale'
import { playerOption } from '#engine/players'
import type { GameId } from '#shared/games'
import type { Preferences } from '#shared/stored/settings'
import { gameOf } from '../../../games'
import type { App } from '../create-app'

type Parts = Pick<App, 'profile'>

/** Within a set of bindings, a button has one action at most. A game has one set, and one for the keyboard's halves. */
export type BindingSet = GameId | `${GameId}-halves`

export const halvesOf = (game: GameId): BindingSet => `${game}-halves`

export const isHalves = (set: string): boolean => set.endsWith('-halves')

export const gameOfSet = (set: string): GameId => set.replace(/-halves$/, '') as GameId

/** The halves are one set, in which each action's name ends in its player, so that the two can never clash. */
function defaultsOf(set: BindingSet): Actions {
  const game = gameOfSet(set)
  const { actions, keyboardHalves = [] } = gameOf(game)
  if (set === game) return { ...actions, ...COMMON_ACTIONS }
  const own = keyboardHalves.flatMap((half, index) =>
    Object.entries(half).map(([name, key]) => [playerOption(name, index + 1), { ...actions[name]!, buttons: [key] }]),
  )
  return { ...(Object.fromEntries(own) as Actions), ...COMMON_ACTIONS }
}

/** Splits the name of an action of the keyboard's halves. Pause and Mute belong to neither player. */
export function splitAction(name: string): { action: string; player?: number } {
  const [action = name, player] = name.split('.')
  return { action, player: player === undefined ? undefined : Number(player) }
}

function boundActions(set: BindingSet, bindings: Preferences['bindings']): Actions {
  const defaults = Object.entries(defaultsOf(set))
  const chosen = (name: string): readonly string[] | undefined => bindings[`${set}.${name}`]
  const taken = new Set(defaults.flatMap(([name]) => chosen(name) ?? []))
  const actions = defaults.map(
    ([name, action]) =>
      [name, { ...action, buttons: chosen(name) ?? action.buttons.filter((button) => !taken.has(button)) }] as const,
  )
  return withPadPause(Object.fromEntries(actions))
}

/** Reads and changes which buttons the player has given to each game's actions. */
export class Bindings {
  readonly #app: Parts
  readonly #bound = new WeakMap<Preferences['bindings'], Map<BindingSet, Actions>>()

  constructor(app: Parts) {
    this.#app = app
  }

  /**
   * Returns a set's actions with the active profile's buttons, or with those of the given preferences. A default gives
   * way where the player has used its button.
   */
  actionsOf(set: BindingSet, { bindings } = this.#preferences): Actions {
    // This is asked at every press, and at every reading of a pad.
    const known = this.#bound.get(bindings) ?? new Map<BindingSet, Actions>()
    if (!known.has(set)) this.#bound.set(bindings, known.set(set, boundActions(set, bindings)))
    return known.get(set)!
  }

  /** Returns one player's actions on their half of the keyboard, by their plain names. */
  halfOf(game: GameId, player: number): Actions {
    const own = Object.entries(this.actionsOf(halvesOf(game))).flatMap(([name, bound]) => {
      const { action, player: owner = player } = splitAction(name)
      return owner === player ? [[action, bound] as const] : []
    })
    return Object.fromEntries(own)
  }

  /** Returns whether a button must stay on Pause, because it is Esc or the pad's only way to pause. */
  isNeededForPause(set: BindingSet, button: string): boolean {
    const onPad = this.actionsOf(set).pause?.buttons.filter(isPadButton) ?? []
    return button === 'Escape' || (onPad.length === 1 && onPad[0] === button)
  }

  /** Gives a button to one action, or to none, and takes it from any other. */
  bind(set: BindingSet, button: string, action: string | undefined): void {
    const bindings = { ...this.#preferences.bindings }
    for (const [name, { buttons }] of Object.entries(this.actionsOf(set))) {
      if (buttons.includes(button) === (name === action)) continue
      bindings[`${set}.${name}`] = name === action ? [...buttons, button] : buttons.filter((other) => other !== button)
    }
    this.#app.profile.preferences.change({ bindings })
  }

  reset(set: BindingSet): void {
    const others = Object.entries(this.#preferences.bindings).filter(([name]) => !name.startsWith(`${set}.`))
    this.#app.profile.preferences.change({ bindings: Object.fromEntries(others) })
  }

  get #preferences(): Preferences {
    return this.#app.profile.preferences.values.value
  }
}

/** A pad with no way to pause could never reach a menu, so stored bindings that leave it none give Start back. */
function withPadPause(actions: Actions): Actions {
  if (actions.pause?.buttons.some(isPadButton)) return actions
  return Object.fromEntries(
    Object.entries(actions).map(([name, action]) => {
      const others = action.buttons.filter((button) => button !== 'PadStart')
      return [name, { ...action, buttons: name === 'pause' ? [...others, 'PadStart'] : others }]
    }),
  )
}

export function actionLabel(set: BindingSet, name: string): string {
  const { action, player } = splitAction(name)
  const { text } = gameOf(gameOfSet(set))
  const labels: Readonly<Record<string, string>> = { ...messages().actions, ...localised(text).actions }
  const label = labels[action] ?? action
  return player ? `${messages().players.halves[player - 1]} · ${label}` : label
}
