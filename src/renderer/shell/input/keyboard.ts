import { actionOf } from '#engine/input/actions'
import { isPadButton } from '#engine/input/pad'
import { sitting } from '../state/screen'
import { actionsOf } from '../state/bindings'
import { runCommand } from '../state/commands'
import { isTextField } from '../state/front'
import { inPlay } from '../state/whereabouts'
import { press, release } from './buttons'
import { heldButtons } from './held'
import { listener } from './press'
import { moveFocus } from './focus'
import { commandOfKey } from './shortcuts'

/** Keys go by `code`, their position, which neither a layout nor an input method changes. */
export function listenToKeyboard(): void {
  addEventListener('keydown', (event) => {
    if (isTextField(event.target) ? handleInField(event) : handle(event)) event.preventDefault()
  })
  addEventListener('keyup', (event) => {
    if (isAltInPlay(event)) event.preventDefault()
    // While Cmd is down, macOS reports no other key's release.
    const released = event.key === 'Meta' ? [...heldButtons].filter((button) => !isPadButton(button)) : [event.code]
    for (const button of released) release({ button, time: event.timeStamp })
  })
}

/** Alt lies beside Space, and on Windows and Linux a lone press would move the keyboard into the menu bar. */
const isAltInPlay = ({ key }: KeyboardEvent): boolean => key === 'Alt' && inPlay.peek()

function handle(event: KeyboardEvent): boolean {
  if (isAltInPlay(event)) return true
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
