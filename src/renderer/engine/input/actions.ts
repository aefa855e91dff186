/**
 * An action's kind says what the rules are sent.
 * - A `tap` is sent once for each press.
 * - A `repeat` is sent at the press, and again while the button stays down.
 * - A `hold` is sent as `+name` at the press and `-name` at the release, and the rules time it themselves.
 * - A `retrigger` is a `hold` that is sent at every press, even while another of its buttons is down.
 */
export type ActionKind = 'tap' | 'repeat' | 'hold' | 'retrigger'

export interface Action {
  readonly kind: ActionKind
  /** Buttons are named by position: a key by its `KeyboardEvent.code`, and a pad's button as in `PAD_BUTTONS`. */
  readonly buttons: readonly string[]
  /** An action that names one of the game module's `icons` gets a button on the screen. */
  readonly icon?: string
  /** A minor action is left out of the short list of keys. */
  readonly minor?: boolean
  /** If this is set, a pad's direction triggers the action only when pressed straight, and never on a diagonal. */
  readonly straightOnly?: boolean
  /** Only these modes have the action. By default all of them do. */
  readonly modes?: readonly string[]
  /** Only `retry` uses this. In these modes a run is short, so the button works at once and need not be held. */
  readonly instantIn?: readonly string[]
}

export type Actions = Readonly<Record<string, Action>>

/** This gives each action's key on one player's half of the keyboard. */
export type KeyboardHalf = Readonly<Record<string, string>>

export const LEFT_HALF: KeyboardHalf = { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD' }
export const RIGHT_HALF: KeyboardHalf = { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' }

export const directionActions = (kind: ActionKind): Actions => ({
  up: { kind, buttons: ['ArrowUp', 'KeyW', 'PadUp'] },
  left: { kind, buttons: ['ArrowLeft', 'KeyA', 'PadLeft'] },
  down: { kind, buttons: ['ArrowDown', 'KeyS', 'PadDown'] },
  right: { kind, buttons: ['ArrowRight', 'KeyD', 'PadRight'] },
})

export const HISTORY_ACTIONS: Actions = {
  undo: { kind: 'repeat', buttons: ['KeyZ', 'Backspace', 'PadB'] },
  redo: { kind: 'repeat', buttons: ['KeyY', 'PadX'], minor: true },
}

export const ZOOM_ACTIONS: Actions = {
  zoomIn: { kind: 'repeat', buttons: ['Equal', 'NumpadAdd', 'PadRS'], minor: true },
  zoomOut: { kind: 'repeat', buttons: ['Minus', 'NumpadSubtract', 'PadLS'], minor: true },
}

export const HINT_ACTION: Action = { kind: 'tap', buttons: ['KeyH', 'PadY'] }

/** A game that lists this as `retry` can be started anew at a press. The shell carries it out. */
export const retryAction = (instantIn: readonly string[]): Action => ({
  kind: 'tap',
  buttons: ['KeyR', 'PadSelect'],
  instantIn,
})

export const readOut = (...buttons: string[]): Action => ({ kind: 'tap', buttons, minor: true })

/** These actions read a board aloud, so that it can be played without sight. */
export const READ_OUT_ACTIONS: Actions = { sayPosition: readOut('KeyC', 'PadLB'), sayRow: readOut('KeyR', 'PadLT') }

/** Every game has these actions, and the shell carries them out. */
export const COMMON_ACTIONS: Actions = {
  pause: { kind: 'tap', buttons: ['Escape', 'KeyP', 'PadStart'], minor: true },
  mute: { kind: 'tap', buttons: ['KeyM'], minor: true },
}

/** Menus need these buttons, so a binding on one of them counts only during play. */
// oxfmt-ignore
export const MENU_BUTTONS: ReadonlySet<string> = new Set([
  'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Enter', 'NumpadEnter', 'Space',
  'PadUp', 'PadDown', 'PadLeft', 'PadRight', 'PadA', 'PadB',
])

export function actionOf(actions: Actions, button: string): string | undefined {
  return Object.keys(actions).find((name) => actions[name]?.buttons.includes(button))
}
