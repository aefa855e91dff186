import type { JSX } from 'preact'
import { announce } from '#engine/announce'
import { formatNumber, localised } from '#engine/locale'
import type { ViewContext } from '#engine/view'
import type { ComputerMatchEvent, ComputerMatchState } from '../rules/computer-match-state'
import { OPPONENT, type GameEvent } from '../rules/state'
import { COLUMNS } from '../rules/well'
import { createView, type BlocksView } from '../view'
import { HOLD_TRAY, NEXT_TRAY, WELL } from '../view/layout'
import { CountBanner } from '../view/match/count-banner'
import { roundName } from '../view/match/round-text'
import { MATCH_TEXT } from '../view/match/text'
import { At } from '../view/overlay/at'
import { useRunKey } from '../view/overlay/use-run-key'
import { namedScore, roundResult, roundScore } from './round-text'
import './versus.css'

/** This is not a component, because the state changes in place and a component with the same props is not redrawn. */
function roundBanner(state: Readonly<ComputerMatchState>): JSX.Element | null {
  const { match } = state
  const isMatchPoint = match.standings.some(({ roundsWon }) => roundsWon === match.firstTo - 1)
  if (match.stage === 'count')
    return <CountBanner round={match.round} count={match.count} isMatchPoint={isMatchPoint} />
  if (match.stage !== 'result') return null
  return (
    <div class={`round-banner ${match.roundWinner === OPPONENT ? 'lost' : ''}`}>
      <b>{roundResult(state)}</b>
      <span>{namedScore(state)}</span>
    </div>
  )
}

/** Shows the score in rounds over the hold, overtime over the previews, and the banners between rounds over the well. */
function RoundsOverlay({ context }: { context: ViewContext<ComputerMatchState> }): JSX.Element {
  const { run, phase } = context
  useRunKey(context, () => {
    const { round, stage, count, waves } = run.state.match
    return `${round} ${stage} ${count} ${waves}`
  })
  const { firstTo, waves } = run.state.match
  const text = localised(MATCH_TEXT)
  return (
    <>
      {firstTo > 1 && (
        <At class="round-score" at={{ x: HOLD_TRAY.x, y: 0.1 }}>
          <b>{roundScore(run.state)}</b>
          <span>{text.firstTo(formatNumber(firstTo))}</span>
        </At>
      )}
      <At class="overtime-place" at={{ x: NEXT_TRAY.x, y: 0.1 }}>
        {waves > 0 && <b class="overtime">{text.overtime}</b>}
      </At>
      <At class="computer-news" at={{ x: WELL.x, y: 7 }} width={COLUMNS}>
        {phase.value === 'playing' && roundBanner(run.state)}
      </At>
    </>
  )
}

export function createComputerMatchView(context: ViewContext<ComputerMatchState>): BlocksView {
  const { run } = context
  const view = createView(context, () => <RoundsOverlay context={context} />)
  return {
    ...view,
    react(event: ComputerMatchEvent) {
      if (event.type === 'round-ended') announce(`${roundResult(run.state)}. ${namedScore(run.state)}`)
      else if (event.type === 'round-began') announce(roundName(run.state.match))
      else if (event.type === 'overtime-began') announce(localised(MATCH_TEXT).overtime)
      else view.react?.(event as GameEvent)
    },
  }
}

export const FinalScore = ({ state }: { state: Readonly<ComputerMatchState> }): JSX.Element => (
  <p class="final-score">{namedScore(state)}</p>
)
