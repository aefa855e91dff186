import type { JSX } from 'preact'
import { modeOf } from '../state/progress'
import { CommandButton } from '../widgets/command-button'
import { ActionButtons } from './action-buttons'
import type { SittingProps } from './props'

export function Toolbar({ sitting }: SittingProps): JSX.Element {
  const pauseOrResume = sitting.play.session.phase.value === 'paused' ? 'game.resume' : 'game.pause'
  return (
    <div class="toolbar">
      <ActionButtons sitting={sitting} />
      {sitting.run.rules.can && (
        <div class="history">
          <CommandButton command="game.undo" />
          <CommandButton command="game.redo" look="icon" />
          <CommandButton command="game.restart" />
          {modeOf(sitting).levels && <CommandButton command="game.levels" look="icon" />}
        </div>
      )}
      <div class="general">
        <CommandButton key={pauseOrResume} command={pauseOrResume} look="icon" />
        <CommandButton command="app.mute" look="icon" />
        <CommandButton command="app.help" look="icon" />
        <CommandButton command="game.home" look="icon" />
      </div>
    </div>
  )
}
