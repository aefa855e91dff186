// Every key and pad button comes through here. Each `press` function returns whether it has taken the button.
import type { Press } from '#engine/host'
import { actionOf, COMMON_ACTIONS, HISTORY_ACTIONS, MENU_BUTTONS, ZOOM_ACTIONS } from '#engine/input/actions'
import type { ReplayPlayer } from '#engine/runtime/replay-player'
import { routePress, type Routed } from '../app/controls/player-buttons'
import type { App } from '../app/create-app'
import type { GameScreenState } from '../app/navigation/screen-state'
import { hasFixedOptions } from '../app/runs/modes'
import { stepOption } from '../app/runs/start-options'
import { openForTwo } from '../app/two-players/open-for-two'
import { pressInMenu } from './menu-buttons'

/** Sends a press to a capture, else to the game or the replay, else to the menu. */
export function press(app: App, pressed: Press): boolean {
  const { input, screens } = app
  if (app.retry.defer(() => press(app, pressed))) return true
  input.held.add(pressed)
  if (isDoubled(app, pressed)) return true
  if (input.capture.peek()?.press(pressed)) return true
  input.reportPress(pressed)

  const current = screens.current.peek()
  const screen = !screens.dialog.peek() && 'game' in current ? current : undefined
  const inGame = screen?.name === 'game'
  if (inGame && screen.players && pressed.pad !== undefined && !seatPad(app, screen, pressed.pad)) return true
  const { player, action: bound } = inGame
    ? routePress(app, screen, pressed)
    : { action: actionOf(screen ? app.bindings.actionsOf(screen.game) : COMMON_ACTIONS, pressed.button) }
  const action = (inGame && screens.inPlay.peek()) || !isForMenu(pressed.button, bound) ? bound : undefined
  if (inGame && action === 'retry') {
    if (!pressed.repeat) app.retry.press(screen, pressed.button)
    return true
  }
  if (inGame && isGuarded(app, screen, bound)) return true
  if (action === 'mute') {
    if (!pressed.repeat) app.commands.run('app.mute')
    return true
  }
  if (screen && pressInReplay(screens.replayPlayers.peek(), pressed, action)) return true
  if (inGame && !screen.attempt?.ended.peek() && pressInGame(app, screen, pressed, { player, action })) return true
  // A button that is still down from play must not wander through the menu.
  return (inGame && pressed.repeat === true && bound !== undefined) || pressInMenu(app, pressed)
}

export function release(app: App, released: Press): void {
  const { input, screens } = app
  if (app.retry.defer(() => release(app, released))) return
  input.held.delete(released)
  if (isDoubled(app, released)) return
  app.retry.release(released.button)
  input.capture.peek()?.release?.(released)
  const screen = screens.game.peek()
  const player = screen && routePress(app, screen, released).player
  if (player) screen.liveRun.controlsOf(player).release(released.time, released.button)
}

/**
 * Gives a new pad a seat. In a continued run nobody knows whose it is, so both join again, and this returns false. A try
 * at a reviewed moment is nobody's record, and so needs no joining.
 */
function seatPad(app: App, screen: GameScreenState, pad: number): boolean {
  const { seats } = app
  const mustJoin = seats.isEmpty && !screen.exercise && screen.liveRun.phase.peek() === 'paused'
  if (mustJoin) void openForTwo(app, screen)
  else seats.claim(pad)
  return !mustJoin
}

/** Some drivers show one pad as two, so all pads count as one unless two people are joining or playing. */
function isDoubled({ input, screens }: App, pressed: Press): boolean {
  const dialog = screens.dialog.peek()
  const areApart = dialog ? dialog.name === 'join' : screens.inPlay.peek() && screens.game.peek()?.players
  return !areApart && input.held.isOnAnotherPad(pressed)
}

/** Outside play these buttons work the menu, whatever they are bound to. Only B may still take back a puzzle's win. */
const isForMenu = (button: string, bound: string | undefined): boolean =>
  MENU_BUTTONS.has(button) && !(button === 'PadB' && bound === 'undo')

/** Returns whether a press was meant for a real-time run, or a try at a moment, that has just ended. */
function isGuarded(
  { input: { resultGuard } }: App,
  { run, attempt }: GameScreenState,
  bound: string | undefined,
): boolean {
  const endedInPlay = attempt ? attempt.ended.peek() : run.outcome && run.realTime
  if (!endedInPlay || !resultGuard.isUp || bound === 'mute') return false
  if (bound) resultGuard.prolong()
  return true
}

function pressInReplay(
  players: readonly ReplayPlayer[],
  { button, repeat }: Press,
  action: string | undefined,
): boolean {
  if (action === 'pause' && button !== 'Escape') {
    if (!repeat) for (const player of players) player.setPlaying(!player.playing.peek())
    return players.length > 0
  }
  if (!action || !(action in ZOOM_ACTIONS)) return false
  const zooms = players.flatMap((player) => player.current.peek().display.view.actions?.[action] ?? [])
  for (const zoom of zooms) zoom()
  return zooms.length > 0
}

function pressInGame(app: App, screen: GameScreenState, pressed: Press, { player, action }: Routed): boolean {
  const { button, repeat, time } = pressed
  const { liveRun, run } = screen
  const [phase, inPlay] = [liveRun.phase.peek(), app.screens.inPlay.peek()]

  if (action === 'pause' || button === 'Escape' || (button === 'PadB' && (phase === 'paused' || phase === 'ready'))) {
    if (repeat) return true
    if (phase === 'paused') app.commands.run('game.resume')
    else if (inPlay) app.commands.run('game.pause')
    else if (button === 'Escape' || button === 'PadB') app.navigator.goHome()
    else liveRun.session.start(time)
    return true
  }
  if (phase === 'ready') return pressOnStartScreen(app, screen, pressed)
  if (action && player && (inPlay || (phase === 'won' && !run.realTime && action in HISTORY_ACTIONS))) {
    const controls = liveRun.controlsOf(player)
    if (repeat) controls.repeat(time, button, action)
    else controls.press(time, button, action)
    return true
  }
  return inPlay && /^(Arrow|Pad)/.test(button)
}

/** Space starts the run. Left and Right change the mode's first option, unless the focus has moved to another control. */
function pressOnStartScreen(app: App, screen: GameScreenState, { button, repeat, time }: Press): boolean {
  if (button === 'Space') {
    if (!repeat) screen.liveRun.session.start(time)
    return true
  }
  // Of two players, one has the arrows to play with, and may well try them.
  const [option] =
    hasFixedOptions(screen, screen.run.header) || screen.players ? [] : Object.keys(app.options.ofMode(screen))
  if (!option || repeat || !/^(Arrow|Pad)(Left|Right)$/.test(button)) return false
  if (!document.activeElement?.matches('.prompt, body')) return false
  void stepOption(app, screen, option, button.endsWith('Left') ? -1 : 1)
  return true
}
