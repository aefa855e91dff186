import type { JSX } from 'preact'
import { CommandButton } from '../widgets/command-button'
import { ActionButtons } from './action-buttons'
import { HistorySlider } from './history-slider'
import { NewGameButton } from './next-run'
import type { SittingProps } from './props'

export function Toolbar({ sitting }: SittingProps): JSX.Element {
  const { run, play, levels } = sitting
  const pauseOrResume = play.phase.value === 'paused' ? 'game.resume' : 'game.pause'
  const elsewhere = levels ? 'game.levels' : 'game.modes'
  const hints = play.view.actions?.hint !== undefined
  return (
    <div class={run.realTime ? 'toolbar real-time' : 'toolbar'}>
      <ActionButtons sitting={sitting} />
      <NewGameButton sitting={sitting} />
      <HistorySlider sitting={sitting} />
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
        <CommandButton key={elsewhere} command={elsewhere} variant="icon" />
        <CommandButton command="game.more" variant="icon" />
        <CommandButton command="app.mute" variant="icon" />
        <CommandButton command="app.help" variant="icon" />
        <CommandButton command="game.home" variant="icon" />
      </div>
    </div>
  )
}
