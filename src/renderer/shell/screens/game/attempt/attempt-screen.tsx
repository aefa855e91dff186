import type { JSX } from 'preact'
import { GameScreen } from '../game-screen'
import type { GameScreenProps } from '../props'
import { AttemptBar, AttemptPanels } from './attempt-panels'

/** Shows the game screen for a try at a reviewed moment, under its task. */
export function AttemptScreen({ screen }: GameScreenProps): JSX.Element {
  return (
    <div class="attempt-screen">
      {screen.exercise && <AttemptBar exercise={screen.exercise} />}
      <div class="screen">
        <GameScreen screen={screen} panels={<AttemptPanels screen={screen} />} />
      </div>
    </div>
  )
}
