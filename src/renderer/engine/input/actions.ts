import type { Palette } from '#shared/palette'
import type { Sprite } from '../art/svg'

/**
 * - `tap`: once a press.
 * - `repeat`: once a press, and again while it stays down.
 * - `hold`: the rules hear `+name` and `-name`, and time it themselves.
 */
export type ActionKind = 'tap' | 'repeat' | 'hold'

export interface Action {
  readonly kind: ActionKind
  /** Physical keys, as `KeyboardEvent.code`. */
  readonly keys: readonly string[]
  /** Gives it a button on the screen. */
  readonly icon?: (palette: Palette) => Sprite
}

export type Actions = Readonly<Record<string, Action>>

export const directionActions = (kind: ActionKind): Actions => ({
  up: { kind, keys: ['ArrowUp', 'KeyW'] },
  left: { kind, keys: ['ArrowLeft', 'KeyA'] },
  down: { kind, keys: ['ArrowDown', 'KeyS'] },
  right: { kind, keys: ['ArrowRight', 'KeyD'] },
})

export const HISTORY_ACTIONS: Actions = {
  undo: { kind: 'repeat', keys: ['KeyZ', 'Backspace'] },
  redo: { kind: 'repeat', keys: ['KeyY'] },
}

/** In every game. The shell carries these out. */
export const COMMON_ACTIONS = {
  pause: { kind: 'tap', keys: ['Escape', 'KeyP'] },
  mute: { kind: 'tap', keys: ['KeyM'] },
} as const satisfies Actions

export function actionOfKey(actions: Actions, code: string): string | undefined {
  return Object.keys(actions).find((name) => actions[name]?.keys.includes(code))
}
