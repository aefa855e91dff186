import { COMMON_ACTIONS, type Actions } from '#engine/input/actions'
import { isPadButton } from '#engine/input/pad'
import { localised, messages } from '#engine/locale'
import type { GameId } from '#shared/games'
import { gameOf } from '../../games'
import { preferences, settings } from './profile'

/** A game's actions with the player's own buttons. A default gives way where the player has used its button. */
export function actionsOf(game: GameId): Actions {
  const defaults = Object.entries({ ...gameOf(game).actions, ...COMMON_ACTIONS })
  const chosen = (name: string): readonly string[] | undefined => settings.value.bindings[`${game}.${name}`]
  const taken = new Set(defaults.flatMap(([name]) => chosen(name) ?? []))
  return withPadPause(
    Object.fromEntries(
      defaults.map(([name, action]) => [
        name,
        { ...action, buttons: chosen(name) ?? action.buttons.filter((button) => !taken.has(button)) },
      ]),
    ),
  )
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

/** Whether a button must stay on Pause: it is Esc, or the pad's only way to pause. */
export function isNeededForPause(game: GameId, button: string): boolean {
  const onPad = actionsOf(game).pause?.buttons.filter(isPadButton) ?? []
  return button === 'Escape' || (onPad.length === 1 && onPad[0] === button)
}

export function actionLabel(game: GameId, action: string): string {
  const labels: Readonly<Record<string, string>> = { ...messages().actions, ...localised(gameOf(game).text).actions }
  return labels[action] ?? action
}

/** Gives a button to one action, or to none, and takes it from any other. */
export function bind(game: GameId, button: string, action: string | undefined): void {
  const changes = Object.entries(actionsOf(game))
    .filter(([name, { buttons }]) => buttons.includes(button) !== (name === action))
    .map(
      ([name, { buttons }]) =>
        [
          `${game}.${name}`,
          name === action ? [...buttons, button] : buttons.filter((other) => other !== button),
        ] as const,
    )
  preferences.change({ bindings: { ...settings.peek().bindings, ...Object.fromEntries(changes) } })
}

export function resetBindings(game: GameId): void {
  const others = Object.entries(settings.peek().bindings).filter(([name]) => !name.startsWith(`${game}.`))
  preferences.change({ bindings: Object.fromEntries(others) })
}
