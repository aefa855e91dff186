import { routePress } from '../app/controls/player-buttons'
import type { App } from '../app/create-app'
import { press, release } from './buttons'
import { moveFocus } from './focus'
import { commandOfKey } from './shortcuts'
import { isTextField } from './text-fields'

/** Keys go by `code`, their position, which neither a layout nor an input method changes. */
export function listenToKeyboard(app: App): void {
  addEventListener('keydown', (event) => {
    if (isTextField(event.target) ? handleInField(app, event) : handle(app, event)) event.preventDefault()
  })
  addEventListener('keyup', (event) => {
    if (isAltInPlay(app, event)) event.preventDefault()
    // While Cmd is down, macOS reports no other key's release.
    const released =
      event.key === 'Meta' ? app.input.held.all.filter(({ pad }) => pad === undefined) : [{ button: event.code }]
    for (const { button } of released) release(app, { button, time: event.timeStamp })
  })
}

/** Alt lies beside Space, and on Windows and Linux a lone press would move the keyboard into the menu bar. */
const isAltInPlay = ({ screens }: App, { key }: KeyboardEvent): boolean => key === 'Alt' && screens.inPlay.peek()

/** Handles a key outside a text field, and returns whether it was taken. */
function handle(app: App, event: KeyboardEvent): boolean {
  if (isAltInPlay(app, event)) return true
  const mayBeShortcut = !isCtrlAGameKey(app, event)
  const command = mayBeShortcut ? commandOfKey(app, event) : undefined
  if (command) {
    if (!event.repeat || command === 'game.undo' || command === 'game.redo') app.commands.run(command)
    return true
  }
  if (event.metaKey || event.altKey || (event.ctrlKey && mayBeShortcut)) return false
  return press(app, { button: event.code, time: event.timeStamp, repeat: event.repeat })
}

/** Returns whether the player has bound Ctrl and is using it in play, where it must not make a shortcut. */
function isCtrlAGameKey(app: App, { ctrlKey, code, timeStamp }: KeyboardEvent): boolean {
  const { input, screens } = app
  if (input.capture.peek()) return code.startsWith('Control')
  const screen = screens.game.peek()
  if (!ctrlKey || screen?.liveRun.phase.peek() !== 'playing') return false
  const isBound = (button: string): boolean => routePress(app, screen, { button, time: timeStamp }).action !== undefined
  return isBound(code) && ['ControlLeft', 'ControlRight'].some(isBound)
}

/** Handles a key in a text field. Typing triggers no action, but Up and Down still leave a field of one line. */
function handleInField(app: App, { code, isComposing, target }: KeyboardEvent): boolean {
  if (isComposing || !(target instanceof HTMLInputElement) || (code !== 'ArrowUp' && code !== 'ArrowDown')) return false
  moveFocus(app, code === 'ArrowUp' ? 'up' : 'down')
  return true
}
