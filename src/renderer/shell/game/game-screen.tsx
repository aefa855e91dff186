import type { JSX } from 'preact'
import { useErrorBoundary } from 'preact/hooks'
import { formatNumber } from '#engine/locale'

import { Playfield } from './playfield'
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
  const { run, play } = sitting
  useErrorBoundary((error: unknown) => play.fail(error))
  const phase = play.session.phase.value

  const ending = run.outcome && sitting.ending.value
  return (
    <Playfield shown={sitting} countdown={phase === 'countdown' && <Countdown sitting={sitting} />}>
      {phase === 'ready' && <ReadyPanel sitting={sitting} />}
      {phase === 'paused' && <PausePanel />}
      {ending && <ResultPanel key={ending.result.id} sitting={sitting} ending={ending} />}
      <Hud shown={sitting} />
      <Toolbar sitting={sitting} />
    </Playfield>
  )
}
