import { signal, type ReadonlySignal, type Signal } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import { follow } from '#engine/follow'
import type { Values } from '#engine/rules/rules'
import type { ViewContext } from '#engine/view'
import { stepsDone, type PuzzleState } from '../rules/puzzle'
import { createView, type BlocksView } from '../view'
import { GoalPlace } from '../view/overlay/parts'
import { Goal } from './goal'
import { Guide } from './guide'
import { guideOf } from './solution'
import './puzzles.css'

export interface PuzzleView extends BlocksView {
  /** What is set here is shown under the goal. */
  readonly message: Signal<ComponentChildren>
  /** This is shown while there is no message. */
  readonly reminder: Signal<ComponentChildren>
  /** These are set anew after each input that counts. */
  readonly values: ReadonlySignal<Values>
}

export function createPuzzleView(context: ViewContext<PuzzleState>): PuzzleView {
  const { run, values, phase } = context
  const message = signal<ComponentChildren>(null)
  const reminder = signal<ComponentChildren>(null)
  const guide = guideOf(run.state.puzzle)

  function PuzzleOverlay(): JSX.Element | null {
    follow(values)
    if (phase.value === 'paused') return null
    return (
      <>
        <Guide pieces={guide} state={run.state} />
        <GoalPlace>
          <Goal goal={run.state.puzzle.goal} done={stepsDone(run.state)} />
          {message.value || (!run.state.won && reminder.value)}
        </GoalPlace>
      </>
    )
  }

  // A report of pace and finesse would hurry a learner.
  return { ...createView(context, () => <PuzzleOverlay />), report: undefined, message, reminder, values }
}
