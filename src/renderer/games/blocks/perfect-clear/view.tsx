import { signal, type Signal } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import { localised } from '#engine/locale'
import type { ViewContext } from '#engine/view'
import { previewCount } from '../rules/board'
import { isDeadEnd, type PerfectClearState } from '../rules/perfect-clear'
import type { PieceType } from '../rules/pieces'
import { createView, type BlocksView } from '../view'
import { skinOf } from '../view/appearance'
import { GoalPlace } from '../view/overlay/parts'
import { useRunKey } from '../view/overlay/use-run-key'
import { LaterPieces } from './later-pieces'
import { PERFECT_CLEAR_TEXT } from './text'
import './perfect-clear.css'

interface CardSignals {
  /** This is set when a hint finds that using the hold has spoilt the problem, which the rules learn only at the lock. */
  readonly isHoldWrong: Signal<boolean>
  /** The controller puts the buttons that follow a failure here. A replay has none. */
  readonly buttons: Signal<(() => ComponentChildren) | undefined>
}

export type PerfectClearView = BlocksView & CardSignals

interface CardProps {
  readonly context: ViewContext<PerfectClearState>
  readonly signals: CardSignals
}

function Card({ context, signals }: CardProps): JSX.Element | null {
  const shown = (): { problem: number; hasFailed: boolean; later: PieceType[] } => {
    const { state } = context.run
    const later = state.queue.slice(previewCount(state))
    return { problem: state.series.problem + 1, hasFailed: isDeadEnd(state), later }
  }
  useRunKey(context, () => JSON.stringify(shown()))
  const { problem, hasFailed, later } = shown()
  const text = localised(PERFECT_CLEAR_TEXT)
  const failure = hasFailed ? text.deadEnd : signals.isHoldWrong.value && text.wrongHold
  if (context.phase.value !== 'playing') return null
  return (
    <GoalPlace>
      <div role="status" class={failure ? 'dead-end' : undefined}>
        <b>{failure || text.problem(problem)}</b>
        {!failure && <p>{text.goal}</p>}
      </div>
      {failure
        ? signals.buttons.value?.()
        : later.length > 0 && <LaterPieces types={later} skin={skinOf(context.preferences())} />}
    </GoalPlace>
  )
}

export function createPerfectClearView(context: ViewContext<PerfectClearState>): PerfectClearView {
  const signals: CardSignals = { isHoldWrong: signal(false), buttons: signal(undefined) }
  const view = createView(context, () => <Card context={context} signals={signals} />)
  return {
    ...view,
    ...signals,
    react(event) {
      if (event.type === 'locked' || event.type === 'rewound') signals.isHoldWrong.value = false
      view.react?.(event)
    },
  }
}
