import { signal } from '@preact/signals'
import { language, localised, messages } from '#engine/locale'
import type { HistoryAction } from '#engine/rules/rules'
import type { Phase } from '#engine/session/session'
import { platform } from '#platform/index'
import {
  COMMAND_IDS,
  gameOfCommand,
  isFixedCommand,
  labelOf,
  type CommandId,
  type FixedCommandId,
} from '#shared/commands'
import { GAMES } from '#shared/games'
import type { MenuState } from '#shared/ipc'
import { startOver } from './again'
import { goHome, openGame } from './arcade'
import { dialog, openDialog, sitting, viewing } from './screen'
import { pickLevel } from './doors'
import { chooseFile, exportBackup } from './files'
import { dialogHistory, textFieldFocused } from './front'
import { preferences, settings } from './profile'

interface Command {
  readonly run: () => void
  readonly enabled?: () => boolean
  readonly checked?: () => boolean
  readonly label?: () => string | undefined
}

export const fullScreen = signal(false)

const inPhase = (...phases: Phase[]): boolean =>
  phases.some((phase) => sitting.value?.play.session.phase.value === phase)
const hasLevels = (): boolean => sitting.value?.levels !== undefined
const inGame = (): boolean => sitting.value !== undefined

function resume(): void {
  dialog.value = undefined
  sitting.value?.play.session.resume(performance.now())
  viewing.value?.replayPlayer.setPlaying(true)
}

/** Carries out one of the game's own actions, from a menu or a button. */
export function perform(action: string): void {
  dialog.value = undefined
  sitting.peek()?.play.command(action)
}

const gameCan = (action: HistoryAction): boolean => sitting.value?.play.can(action) ?? false

/** Undo and Redo act on what is in front: a text field, else an open dialog, else the game. */
const history = (action: 'undo' | 'redo'): Command => ({
  enabled: () =>
    textFieldFocused.value || (dialog.value ? dialogHistory.value?.[action] !== undefined : gameCan(action)),
  run() {
    // No other call reaches a field's own history.
    if (textFieldFocused.peek()) document.execCommand(action)
    else if (dialog.peek()) dialogHistory.peek()?.[action]?.()
    else perform(action)
  },
})

/** Opening the native menu pauses the run, and an open menu may not redraw, so Pause and Resume are enabled together. */
const canPause = (): boolean => inPhase('ready', 'countdown', 'playing', 'paused') || viewing.value !== undefined

/** A restart that cannot be undone asks first. */
const restart: Command = {
  label: () => (hasLevels() ? messages().menu.restartLevel : undefined),
  enabled: () => (sitting.value?.run.realTime ? !inPhase('ready') : gameCan('restart')),
  run() {
    if (!sitting.value?.run.realTime) perform('restart')
    else if (sitting.value.run.outcome) void startOver()
    else openDialog('restart')
  },
}

const COMMANDS: Readonly<Record<FixedCommandId, Command>> = {
  'file.open': { run: () => void chooseFile() },
  'file.paste': { run: () => openDialog('paste') },
  'file.export': { run: () => void exportBackup() },
  'game.home': { enabled: () => inGame() || viewing.value !== undefined, run: goHome },
  // Opening the menu has paused the game already, so this must not toggle.
  'game.pause': {
    enabled: canPause,
    run() {
      sitting.value?.play.pause()
      viewing.value?.replayPlayer.setPlaying(false)
    },
  },
  'game.resume': { enabled: canPause, run: resume },
  'game.restart': restart,
  'game.levels': {
    enabled: hasLevels,
    run: () =>
      sitting.value &&
      void pickLevel({ game: sitting.value.game, mode: sitting.value.mode, set: sitting.value.run.header.level?.set }),
  },
  'game.modes': { enabled: inGame, run: () => openDialog('modes') },
  'game.more': { enabled: inGame, run: () => openDialog('more') },
  'game.hint': {
    enabled: () => sitting.value?.play.view.actions?.hint !== undefined && inPhase('countdown', 'playing', 'paused'),
    run: () => perform('hint'),
  },
  'game.undo': history('undo'),
  'game.redo': history('redo'),
  'app.mute': { checked: () => settings.value.muted, run: () => preferences.change({ muted: !settings.value.muted }) },
  'app.records': { run: () => openDialog('records') },
  'app.daily': { run: () => openDialog('daily') },
  'app.settings': { run: () => openDialog('settings') },
  'app.fullScreen': {
    enabled: () => platform.hasFullScreen,
    checked: () => fullScreen.value,
    run: () => platform.toggleFullScreen(),
  },
  'app.help': {
    label: () => sitting.value && messages().menu.howToPlay(localised(GAMES[sitting.value.game].title)),
    run: () => openDialog('help'),
  },
  'app.about': { run: () => openDialog('about') },
}

function commandOf(id: CommandId): Command {
  if (isFixedCommand(id)) return COMMANDS[id]
  const game = gameOfCommand(id)
  return { checked: () => sitting.value?.game === game, run: () => void openGame({ game }) }
}

export const isEnabled = (id: CommandId): boolean => commandOf(id).enabled?.() ?? true
export const isChecked = (id: CommandId): boolean => commandOf(id).checked?.() ?? false

export function runCommand(id: CommandId): void {
  if (isEnabled(id)) commandOf(id).run()
}

export const menuState = (): MenuState => ({
  language: language.value,
  commands: COMMAND_IDS.map((id) => ({
    id,
    label: commandOf(id).label?.() ?? labelOf(id, language.value, messages()),
    enabled: isEnabled(id),
    checked: isChecked(id),
  })),
})
