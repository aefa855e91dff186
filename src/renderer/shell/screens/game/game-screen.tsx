import type { ComponentChildren, JSX } from 'preact'
import { useErrorBoundary } from 'preact/hooks'
import { formatNumber } from '#engine/locale'
import { BOTH_PLAYERS } from '#shared/stored/players'
import { modeOf } from '../../app/runs/modes'
import { canRetry } from '../../app/runs/retry'
import { accentOf } from '../../widgets/player-name'
import { Hud } from '../../widgets/run/hud'
import { PlayerHuds } from '../../widgets/run/player-huds'
import { Playfield } from '../../widgets/run/playfield'
import { ActionButtons } from './action-buttons'
import { KeyHints } from './key-hints'
import { PausePanel } from './pause-panel'
import type { GameScreenProps } from './props'
import { ResultPanel } from './result/result-panel'
import { TwoPlayerResultPanel } from './result/two-player-result-panel'
import { RetryPrompt } from './retry'
import { ReadyPanel } from './start/ready-panel'
import { TwoPlayerReadyPanel } from './start/two-player-ready-panel'
import { Toolbar } from './toolbar'
import { WordlessScreen } from './wordless-screen'

function Countdown({ screen }: GameScreenProps): JSX.Element {
  const count = screen.liveRun.session.count.value
  return (
    <p class="countdown" role="timer" key={count}>
      {formatNumber(count)}
    </p>
  )
}

function Panels({ screen }: GameScreenProps): JSX.Element {
  const phase = screen.liveRun.phase.value
  const ending = screen.run.outcome && screen.ending.value
  const [Ready, Result] = screen.players ? [TwoPlayerReadyPanel, TwoPlayerResultPanel] : [ReadyPanel, ResultPanel]
  return (
    <>
      {phase === 'ready' && <Ready key={screen.mode} screen={screen} />}
      {phase === 'paused' && <PausePanel screen={screen} />}
      {ending && <Result key={ending.result.id} screen={screen} ending={ending} />}
    </>
  )
}

/** `panels` take the place of the start, pause and result panels. */
export function GameScreen({ screen, panels }: GameScreenProps & { panels?: ComponentChildren }): JSX.Element {
  const { liveRun } = screen
  useErrorBoundary((error: unknown) => liveRun.fail(error))
  const phase = liveRun.session.phase.value
  const shown = { ...screen, display: liveRun }
  // A try at a reviewed moment is for someone who has read the review, and needs its verdict.
  if (modeOf(screen).wordless && !screen.attempt) return <WordlessScreen screen={screen} />
  return (
    <Playfield
      shown={shown}
      overlay={() => liveRun.controller.overlay?.()}
      countdown={phase === 'countdown' && <Countdown screen={screen} />}
    >
      {panels ?? <Panels screen={screen} />}
      <Hud shown={shown} />
      {!screen.players && <KeyHints screen={screen} />}
      <PlayerHuds shown={shown} />
      {screen.players &&
        BOTH_PLAYERS.map((player) => (
          <div key={player} class={`player-actions player-${player}`} style={accentOf(player)}>
            <ActionButtons screen={screen} player={player} />
          </div>
        ))}
      {canRetry(screen) && <RetryPrompt />}
      <Toolbar screen={screen} />
    </Playfield>
  )
}
