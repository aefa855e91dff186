import { localised, messages } from '#engine/locale'
import type { HistoryAction } from '#engine/rules/rules'
import type { Phase } from '#engine/session/session'
import type { FixedCommandId } from '#shared/commands'
import { GAMES } from '#shared/games'
import type { App } from '../create-app'
import type { PlainDialog } from '../navigation/screen-state'
import { levelsRefOf } from '../runs/modes'

export interface Command {
  readonly run: () => void
  readonly enabled?: () => boolean
  readonly checked?: () => boolean
  readonly label?: () => string | undefined
}

/** This one table feeds the native menu, the buttons and the shortcuts. */
export function commandTable(app: App): Readonly<Record<FixedCommandId, Command>> {
  const { screens, navigator, files, input, platform, deviceSettings } = app
  const { game, replayPlayers, dialog } = screens

  const inGame = (): boolean => game.value !== undefined
  const inPhase = (...phases: Phase[]): boolean => phases.some((phase) => game.value?.liveRun.phase.value === phase)
  const hasLevels = (): boolean => game.value?.levels !== undefined
  const gameCan = (action: HistoryAction): boolean => game.value?.liveRun.can(action) ?? false
  const opens = (name: PlainDialog): Command => ({ run: () => navigator.openDialog(name) })

  /**
   * Opening the native menu pauses the run, and an open menu may not redraw, so Pause and Resume are enabled together.
   */
  const canPause = (): boolean => inPhase('ready', 'countdown', 'playing', 'paused') || replayPlayers.value.length > 0

  /** Undo and Redo act on what is in front: a text field, else an open dialog, else the game. */
  function history(action: 'undo' | 'redo'): Command {
    function step(): (() => void) | undefined {
      if (input.fieldHistory.value) return input.fieldHistory.value[action]
      if (dialog.value) return input.dialogHistory.value?.[action]
      return gameCan(action) ? () => app.commands.perform(action) : undefined
    }
    return { enabled: () => step() !== undefined, run: () => step()?.() }
  }

  return {
    'file.open': { run: () => void files.choose() },
    'file.paste': opens('paste'),
    'file.export': {
      run: () => (app.profiles.list.value.length > 1 ? navigator.openDialog('export') : void files.exportBackup()),
    },
    'game.home': { enabled: () => 'game' in screens.current.value, run: () => navigator.goHome() },
    'game.pause': {
      enabled: canPause,
      // Opening the menu has paused the game already, so this must not toggle.
      run() {
        game.value?.liveRun.pause()
        for (const player of replayPlayers.value) player.setPlaying(false)
      },
    },
    'game.resume': {
      enabled: canPause,
      run() {
        navigator.closeAllDialogs()
        game.value?.liveRun.session.resume(performance.now())
        for (const player of replayPlayers.value) player.setPlaying(true)
      },
    },
    'game.restart': {
      label: () => (hasLevels() ? messages().menu.restartLevel : undefined),
      enabled: () =>
        game.value?.exercise !== undefined || (game.value?.run.realTime ? !inPhase('ready') : gameCan('restart')),
      // A restart that cannot be undone asks first.
      run() {
        if (game.value?.exercise) void game.value.exercise.retry()
        else if (!game.value?.run.realTime) app.commands.perform('restart')
        else if (game.value.run.outcome) void navigator.restartRun()
        else navigator.openDialog('restart')
      },
    },
    'game.levels': {
      enabled: hasLevels,
      run: () => game.value && void navigator.pickLevel(levelsRefOf(game.value, game.value.run.header)),
    },
    'game.modes': {
      enabled: inGame,
      run: () =>
        game.value &&
        navigator.openDialog(game.value.players ? 'two-players' : { name: 'modes', game: game.value.game }),
    },
    'game.more': { ...opens('more'), enabled: inGame },
    'game.hint': {
      enabled: () =>
        game.value?.liveRun.controller.actions?.hint !== undefined && inPhase('countdown', 'playing', 'paused'),
      run: () => app.commands.perform('hint'),
    },
    'game.undo': history('undo'),
    'game.redo': history('redo'),
    'app.mute': {
      checked: () => deviceSettings.values.value.muted,
      run: () => deviceSettings.change({ muted: !deviceSettings.values.value.muted }),
    },
    'app.twoPlayers': opens('two-players'),
    'app.unfinished': opens('unfinished'),
    'app.records': opens('records'),
    'app.medals': opens('medals'),
    'app.daily': opens('daily'),
    'app.drills': opens('drills'),
    'app.music': opens('music'),
    'app.profiles': opens('profiles'),
    'app.settings': { run: () => navigator.openDialog({ name: 'settings', page: 'general' }) },
    'app.fullScreen': {
      enabled: () => platform.hasFullScreen,
      checked: () => app.system.fullScreen.value,
      run: () => platform.toggleFullScreen(),
    },
    'app.help': {
      ...opens('help'),
      label: () => game.value && messages().menu.howToPlay(localised(GAMES[game.value.game].title)),
    },
    'app.about': opens('about'),
  }
}
