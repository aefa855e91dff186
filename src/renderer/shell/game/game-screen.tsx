import type { JSX } from 'preact'
import { useErrorBoundary } from 'preact/hooks'
import { formatNumber } from '#engine/locale'
import { fail } from '../state/arcade'
import { Field } from './field'
import { Hud } from './hud'
import { PausePanel } from './pause-panel'
import { ReadyPanel } from './ready-panel'
import { ResultPanel } from './result-panel'
import type { SittingProps } from './props'
import { Toolbar } from './toolbar'

function Countdown({ sitting }: SittingProps): JSX.Element {
  const count = sitting.play.session.count.value
  return (
    <p class="countdown" role="timer" key={count}>
      {formatNumber(count)}
    </p>
  )
}

export function GameScreen({ sitting }: SittingProps): JSX.Element {
  const { kit, run, play } = sitting
  useErrorBoundary((error: unknown) => fail(sitting.game, error))
  const phase = play.session.phase.value
  const ending = run.outcome && sitting.ending.value
  return (
    <div class="game" style={{ '--aspect': kit.aspect(run.state) }}>
      <div class="stage">
        <Field sitting={sitting} />
        {phase === 'ready' && <ReadyPanel sitting={sitting} />}
        {phase === 'paused' && <PausePanel />}
        {phase === 'countdown' && <Countdown sitting={sitting} />}
        {ending && <ResultPanel key={ending.result.id} sitting={sitting} ending={ending} />}
      </div>
      <Hud sitting={sitting} />
      <Toolbar sitting={sitting} />
    </div>
  )
}
