import type { JSX } from 'preact'
import { CommandButton } from '../../widgets/command-button'
import { ActionButtons } from './action-buttons'
import { HistorySlider } from './history-slider'
import { NewGameButton } from './new-puzzle'
import type { GameScreenProps } from './props'
import { RetryButton } from './retry'

export function Toolbar({ screen }: GameScreenProps): JSX.Element {
  const { run, liveRun, levels } = screen
  const pauseOrResume = liveRun.phase.value === 'paused' ? 'game.resume' : 'game.pause'
  const pickerCommand = levels ? 'game.levels' : 'game.modes'
  const hints = liveRun.controller.actions?.hint !== undefined
  return (
    <div class={run.realTime ? 'toolbar real-time' : 'toolbar'}>
      {!screen.players && <ActionButtons screen={screen} />}
      <NewGameButton screen={screen} />
      <HistorySlider screen={screen} />
      {run.rules.can?.(run.state, 'undo') !== undefined && (
        <div class="history">
          <CommandButton command="game.undo" />
          <CommandButton command="game.redo" variant="icon" />
          {!run.realTime && <CommandButton command="game.restart" />}
          {hints && <CommandButton command="game.hint" />}
        </div>
      )}
      <div class="general">
        <CommandButton key={pauseOrResume} command={pauseOrResume} variant="icon" />
        <CommandButton key={pickerCommand} command={pickerCommand} variant="icon" />
        <CommandButton command="game.more" variant="icon" />
        {run.realTime && <RetryButton screen={screen} />}
        <CommandButton command="app.mute" variant="icon" />
        <CommandButton command="app.help" variant="icon" />
        <CommandButton command="game.home" variant="icon" />
      </div>
    </div>
  )
}
