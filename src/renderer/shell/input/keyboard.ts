import { actionOfKey, COMMON_ACTIONS, HISTORY_ACTIONS } from '#engine/input/actions'
import type { Direction } from '#engine/rules/grid'
import { gameOf } from '../../games'
import { dialog, goHome, sitting, type Sitting } from '../state/arcade'
import { runCommand } from '../state/commands'
import { stepFirstOption } from '../state/options'
import { moveFocus } from './focus'
import { resultGuard } from './result-guard'
import { commandOfKey } from './shortcuts'

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
}

export function listenToKeyboard(): void {
  addEventListener('keydown', (event) => {
    if (handle(event)) event.preventDefault()
  })
  addEventListener('keyup', ({ timeStamp, code }) => sitting.peek()?.play.controls.release(timeStamp, code))
}

/** Each of these returns whether the key was taken. */
function handle(event: KeyboardEvent): boolean {
  const command = commandOfKey(event)
  if (command) {
    if (!event.repeat || command === 'game.undo' || command === 'game.redo') runCommand(command)
    return true
  }
  if (event.ctrlKey || event.metaKey || event.altKey) return false
  if (actionOfKey(COMMON_ACTIONS, event.code) === 'mute') {
    if (!event.repeat) runCommand('app.mute')
    return true
  }
  const current = dialog.peek() ? undefined : sitting.peek()
  return (current !== undefined && handleInGame(event, current)) || handleInMenu(event)
}

function handleInGame(event: KeyboardEvent, current: Sitting): boolean {
  const { code, repeat, timeStamp } = event
  const { session, controls } = current.play
  const phase = session.phase.peek()
  const action = actionOfKey(gameOf(current.game).actions, code)

  if (current.run.outcome && current.run.realTime && resultGuard.isUp()) {
    if (action) resultGuard.prolong()
    return true
  }
  if (actionOfKey(COMMON_ACTIONS, code) === 'pause') {
    if (repeat) return true
    if (phase === 'paused') runCommand('game.resume')
    else if (phase === 'playing' || phase === 'countdown') runCommand('game.pause')
    else if (code === 'Escape') goHome()
    return true
  }
  if (phase === 'ready' && code === 'Space') {
    if (!repeat) session.start(timeStamp)
    return true
  }
  if (phase === 'ready' && (code === 'ArrowLeft' || code === 'ArrowRight')) {
    return stepFirstOption(current, code === 'ArrowLeft' ? -1 : 1)
  }
  if (!action) return false
  if (phase === 'playing' || phase === 'countdown' || (phase === 'won' && action in HISTORY_ACTIONS)) {
    if (repeat) controls.repeat(timeStamp, code, action)
    else controls.press(timeStamp, code, action)
    return true
  }
  // A key that is still down from play must not wander through the menu.
  return repeat
}

function handleInMenu({ code, repeat, target }: KeyboardEvent): boolean {
  const direction = ARROWS[code]
  if (!direction) return repeat && (code === 'Space' || code === 'Enter')
  const slides = target instanceof HTMLInputElement && target.type === 'range'
  if (slides && (direction === 'left' || direction === 'right')) return false
  moveFocus(direction)
  return true
}
