import type { JSX } from 'preact'
import { messages } from '#engine/locale'
import { Icon } from '#widgets/icon'
import { anotherRun } from '../state/again'
import { perform } from '../state/commands'
import { modeOf } from '../state/progress'
import { openDialog, type GameScreenState } from '../state/screen'
import { Steppers } from '../widgets/steppers'
import type { SittingProps } from './props'

const isMadeToOrder = (sitting: GameScreenState): boolean =>
  !sitting.run.realTime && modeOf(sitting).options !== undefined

/** Leads to the game's own maker, or else to the options in More. */
export function NewGameButton({ sitting }: SittingProps): JSX.Element | null {
  if (!isMadeToOrder(sitting)) return null
  return (
    <button
      class="button new-game"
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => (sitting.play.view.actions?.make ? perform('make') : openDialog('more'))}
    >
      <Icon name="plus" />
      {messages().newGame}
    </button>
  )
}

/** A puzzle has no start screen, so the options for its next run are here. */
export function NextRun({ sitting }: SittingProps): JSX.Element | null {
  if (!isMadeToOrder(sitting)) return null
  const unfinished = sitting.run.log.length > 0 && !sitting.run.outcome
  return (
    <>
      <Steppers ref={sitting} />
      <button class="button primary" onClick={() => (unfinished ? openDialog('another') : void anotherRun())}>
        <Icon name="right" />
        {messages().result.another}
      </button>
    </>
  )
}
