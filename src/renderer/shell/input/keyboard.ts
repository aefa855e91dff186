import { actionOf } from '#engine/input/actions'
import { sitting } from '../state/screen'
import { actionsOf } from '../state/bindings'
import { runCommand } from '../state/commands'
import { press, release } from './buttons'
import { listener } from './press'
import { moveFocus } from './focus'
import { commandOfKey } from './shortcuts'

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=range])')

/** Keys go by `code`, their position, which neither a layout nor an input method changes. */
export function listenToKeyboard(): void {
  addEventListener('keydown', (event) => {
    if (isTextField(event.target) ? handleInField(event) : handle(event)) event.preventDefault()
  })
  addEventListener('keyup', ({ timeStamp, code }) => release({ button: code, time: timeStamp }))
}

function handle(event: KeyboardEvent): boolean {
  const shortcut = !isCtrlPlaying(event)
  const command = shortcut ? commandOfKey(event) : undefined
  if (command) {
    if (!event.repeat || command === 'game.undo' || command === 'game.redo') runCommand(command)
    return true
  }
  if (event.metaKey || event.altKey || (event.ctrlKey && shortcut)) return false
  return press({ button: event.code, time: event.timeStamp, repeat: event.repeat })
}

/** For a player who has bound Ctrl, it is a game key in play, and makes no shortcut of the next one. */
function isCtrlPlaying({ ctrlKey, code }: KeyboardEvent): boolean {
  if (listener.peek()) return code.startsWith('Control')
  const current = sitting.peek()
  if (!ctrlKey || current?.play.phase.peek() !== 'playing') return false
  const actions = actionsOf(current.game)
  return actionOf(actions, code) !== undefined && ['ControlLeft', 'ControlRight'].some((key) => actionOf(actions, key))
}

/** Typing drives nothing, but Up and Down still lead out of a field of one line. */
function handleInField({ code, isComposing, target }: KeyboardEvent): boolean {
  if (isComposing || !(target instanceof HTMLInputElement) || (code !== 'ArrowUp' && code !== 'ArrowDown')) return false
  moveFocus(code === 'ArrowUp' ? 'up' : 'down')
  return true
}
