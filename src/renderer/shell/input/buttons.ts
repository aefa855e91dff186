import type { Press } from '#engine/host'
import { actionOf, COMMON_ACTIONS, HISTORY_ACTIONS, MENU_BUTTONS, ZOOM_ACTIONS } from '#engine/input/actions'
import { takeNewOptions } from '../state/again'
import { goHome } from '../state/arcade'
import { dialog, sitting, viewing, type GameScreenState, type ReplayScreenState } from '../state/screen'
import { actionsOf } from '../state/bindings'
import { runCommand } from '../state/commands'
import { optionsAt, stepOption } from '../state/progress'
import { isSideRun, keyOf } from '../state/slots'
import { inPlay } from '../state/whereabouts'
import { heldButtons } from './held'
import { pressInMenu } from './menu-buttons'
import { listener } from './press'
import { resultGuard } from './result-guard'

/** Sends a key or a pad's button where it belongs. Each of these functions returns whether it was taken. */
export function press(pressed: Press): boolean {
  heldButtons.add(pressed.button)
  if (listener.peek()?.press(pressed)) return true
  const current = dialog.peek() ? undefined : sitting.peek()
  const replay = dialog.peek() ? undefined : viewing.peek()
  const game = (current ?? replay)?.game
  const bound = actionOf(game ? actionsOf(game) : COMMON_ACTIONS, pressed.button)
  const action = (current && inPlay.peek()) || !isForMenu(pressed.button, bound) ? bound : undefined
  if (current && isGuarded(current, bound)) return true
  if (action === 'mute') {
    if (!pressed.repeat) runCommand('app.mute')
    return true
  }
  if (replay && pressInReplay(pressed, action, replay)) return true
  if (current && pressInGame(pressed, action, current)) return true
  // A button that is still down from play must not wander through the menu.
  return (current !== undefined && pressed.repeat === true && bound !== undefined) || pressInMenu(pressed)
}

/** Outside play these buttons work the menu, whatever they are bound to. Only B may still take back a puzzle's win. */
const isForMenu = (button: string, bound: string | undefined): boolean =>
  MENU_BUTTONS.has(button) && !(button === 'PadB' && bound === 'undo')

/** Whether a press was meant for a real-time run that has just ended. */
function isGuarded({ run }: GameScreenState, bound: string | undefined): boolean {
  if (!run.outcome || !run.realTime || !resultGuard.isUp() || bound === 'mute') return false
  if (bound) resultGuard.prolong()
  return true
}

export function release(released: Press): void {
  heldButtons.delete(released.button)
  listener.peek()?.release?.(released)
  sitting.peek()?.play.controls.release(released.time, released.button)
}

function pressInReplay(
  { button, repeat }: Press,
  action: string | undefined,
  { replayPlayer }: ReplayScreenState,
): boolean {
  if (action === 'pause' && button !== 'Escape') {
    if (!repeat) replayPlayer.setPlaying(!replayPlayer.playing.peek())
    return true
  }
  const zoom = action && action in ZOOM_ACTIONS ? replayPlayer.showing.peek().picture.view.actions?.[action] : undefined
  zoom?.()
  return zoom !== undefined
}

function pressInGame(
  { button, repeat = false, time }: Press,
  action: string | undefined,
  current: GameScreenState,
): boolean {
  const { session, controls } = current.play
  const phase = session.phase.peek()

  if (action === 'pause' || button === 'Escape' || (button === 'PadB' && (phase === 'paused' || phase === 'ready'))) {
    if (repeat) return true
    if (phase === 'paused') runCommand('game.resume')
    else if (inPlay.peek()) runCommand('game.pause')
    else if (button === 'Escape' || button === 'PadB') goHome()
    else session.start(time)
    return true
  }
  if (phase === 'ready' && button === 'Space') {
    if (!repeat) session.start(time)
    return true
  }
  if (
    phase === 'ready' &&
    !repeat &&
    !isSideRun(keyOf(current.run.header)) &&
    /^(Arrow|Pad)(Left|Right)$/.test(button) &&
    document.activeElement?.matches('.prompt, body')
  ) {
    const [option] = Object.keys(optionsAt(current))
    if (option && stepOption(current, option, button.endsWith('Left') ? -1 : 1)) void takeNewOptions()
    if (option) return true
  }
  if (action && (inPlay.peek() || (phase === 'won' && !current.run.realTime && action in HISTORY_ACTIONS))) {
    if (repeat) controls.repeat(time, button, action)
    else controls.press(time, button, action)
    return true
  }
  return inPlay.peek() && /^(Arrow|Pad)/.test(button)
}
