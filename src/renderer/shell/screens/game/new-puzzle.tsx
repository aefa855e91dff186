import type { JSX } from 'preact'
import { Icon } from '#widgets/icon'
import { useApp } from '../../app/context'
import type { GameScreenState } from '../../app/navigation/screen-state'
import { modeOf } from '../../app/runs/modes'
import { Steppers } from '../../widgets/steppers'
import type { GameScreenProps } from './props'
import { gameText } from './text'

const isGeneratedPuzzle = (screen: GameScreenState): boolean =>
  !screen.run.realTime && modeOf(screen).options !== undefined

/** Shows a button that opens the game's own dialog for making a puzzle, or else the options in More. */
export function NewGameButton({ screen }: GameScreenProps): JSX.Element | null {
  const { commands, navigator } = useApp()
  if (!isGeneratedPuzzle(screen)) return null
  return (
    <button
      class="button new-game"
      onMouseDown={(event) => event.preventDefault()}
      onClick={() =>
        screen.liveRun.controller.actions?.make ? commands.perform('make') : navigator.openDialog('more')
      }
    >
      <Icon name="plus" />
      {gameText().newGame}
    </button>
  )
}

/** A puzzle has no start screen, so the options for its next run are here. */
export function NewPuzzleOptions({ screen }: GameScreenProps): JSX.Element | null {
  const { navigator } = useApp()
  if (!isGeneratedPuzzle(screen)) return null
  const unfinished = screen.run.log.length > 0 && !screen.run.outcome
  return (
    <>
      <Steppers modeRef={screen} />
      <button
        class="button primary"
        onClick={() => (unfinished ? navigator.openDialog('new-puzzle') : void navigator.newPuzzle())}
      >
        <Icon name="right" />
        {gameText().result.another}
      </button>
    </>
  )
}
