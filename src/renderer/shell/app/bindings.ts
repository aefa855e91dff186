import { COMMON_ACTIONS, type Actions } from '#engine/input/actions'
import { isPadButton } from '#engine/input/pad'
import { localised, messages } from '#engine/locale'
import type { GameId } from '#shared/games'
import { gameOf } from '../../games'
import type { App } from './create-app'

type Parts = Pick<App, 'profile'>

/** Reads and changes which buttons the player has given to each game's actions. */
export class Bindings {
  readonly #app: Parts

  constructor(app: Parts) {
    this.#app = app
  }

  /**
   * Returns a game's actions with the player's own buttons. A default gives way where the player has used its button.
   */
  actionsOf(game: GameId): Actions {
    const defaults = Object.entries({ ...gameOf(game).actions, ...COMMON_ACTIONS })
    const chosen = (name: string): readonly string[] | undefined => this.#stored[`${game}.${name}`]
    const taken = new Set(defaults.flatMap(([name]) => chosen(name) ?? []))
    const actions = defaults.map(
      ([name, action]) =>
        [name, { ...action, buttons: chosen(name) ?? action.buttons.filter((button) => !taken.has(button)) }] as const,
    )
    return withPadPause(Object.fromEntries(actions))
  }

  /** Returns whether a button must stay on Pause, because it is Esc or the pad's only way to pause. */
  isNeededForPause(game: GameId, button: string): boolean {
    const onPad = this.actionsOf(game).pause?.buttons.filter(isPadButton) ?? []
    return button === 'Escape' || (onPad.length === 1 && onPad[0] === button)
  }

  /** Gives a button to one action, or to none, and takes it from any other. */
  bind(game: GameId, button: string, action: string | undefined): void {
    const bindings = { ...this.#stored }
    for (const [name, { buttons }] of Object.entries(this.actionsOf(game))) {
      if (buttons.includes(button) === (name === action)) continue
      bindings[`${game}.${name}`] = name === action ? [...buttons, button] : buttons.filter((other) => other !== button)
    }
    this.#app.profile.preferences.change({ bindings })
  }

  reset(game: GameId): void {
    const others = Object.entries(this.#stored).filter(([name]) => !name.startsWith(`${game}.`))
    this.#app.profile.preferences.change({ bindings: Object.fromEntries(others) })
  }

  get #stored(): Record<string, string[]> {
    return this.#app.profile.preferences.values.value.bindings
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

export function actionLabel(game: GameId, action: string): string {
  const labels: Readonly<Record<string, string>> = { ...messages().actions, ...localised(gameOf(game).text).actions }
  return labels[action] ?? action
}
