import type { Signal } from '@preact/signals'
import type { JSX } from 'preact'
import { follow } from '#engine/follow'
import { formatNumber, localised } from '#engine/locale'
import { markOf } from '#engine/players'
import type { Point } from '#engine/rules/grid'
import { range } from '#engine/rules/numbers'
import type { ViewContext } from '#engine/view'
import { BOTH_PLAYERS } from '#shared/stored/players'
import { PlayerMark } from '#widgets/player-mark'
import type { Handling } from '../../rules/handling'
import { contestantOf, type MatchState } from '../../rules/match-state'
import { attackOf } from '../../rules/scoring'
import { COLUMNS } from '../../rules/well'
import { DRAWN_ROWS, RIM } from '../layout'
import { At } from '../overlay/at'
import { Callout, PerfectBanner, type ShownClear } from '../overlay/callouts'
import { overlayStyle, TrayLabels } from '../overlay/parts'
import { useRunKey } from '../overlay/use-run-key'
import { CountBanner } from './count-banner'
import type { MatchLayout } from './layout'
import { roundResult } from './round-text'
import { MATCH_TEXT } from './text'
import './hud.css'
import './match.css'

export interface MatchSignals {
  readonly frame: Signal<{ readonly layout: MatchLayout; readonly pixelRatio: number } | undefined>
  readonly callouts: readonly Signal<ShownClear | undefined>[]
  /** This rises at each event of the match as a whole, such as a round's end or a beat of the count. */
  readonly changes: Signal<number>
}

interface PlayerProps {
  readonly context: ViewContext<MatchState>
  readonly changes: MatchSignals['changes']
  readonly player: number
}

/** Shows whose well this is, with a pip for each round that they need. */
function Plate({ context: { run }, changes, player }: PlayerProps): JSX.Element {
  follow(changes)
  const { firstTo, waves } = run.state
  const { roundsWon } = contestantOf(run.state, player)
  return (
    <>
      <PlayerMark player={player} />
      <span class="pips" aria-hidden="true">
        {range(1, firstTo).map((round) => (
          <i key={round} class={round <= roundsWon ? 'won' : undefined} />
        ))}
      </span>
      {waves > 0 && <b class="overtime">{localised(MATCH_TEXT).overtime}</b>}
    </>
  )
}

/** Shows a round's result, or the count into the next, over one player's well. */
function RoundBanner({ context, changes, player }: PlayerProps): JSX.Element | null {
  follow(changes)
  const { state } = context.run
  const isMatchPoint = contestantOf(state, player).roundsWon === state.firstTo - 1
  if (state.stage === 'count')
    return <CountBanner round={state.round} count={state.count} isMatchPoint={isMatchPoint} />
  if (state.stage !== 'result' || (state.roundWinner ?? player) !== player) return null
  return (
    <div class="round-banner">
      {state.roundWinner && <PlayerMark player={player} />}
      <b>{roundResult(context)}</b>
    </div>
  )
}

interface AttackCalloutProps {
  readonly at: Point
  readonly well: Point
  readonly callout: Signal<ShownClear | undefined>
}

function AttackCallout({ at, well, callout }: AttackCalloutProps): JSX.Element | null {
  if (!callout.value) return null
  const { clear, until } = callout.value
  return (
    <>
      <Callout key={until} at={at} clear={clear}>
        {attackOf(clear) > 0 && <strong>+{formatNumber(attackOf(clear))}</strong>}
      </Callout>
      {clear.perfect && <PerfectBanner key={-until} well={well} />}
    </>
  )
}

interface Props {
  readonly context: ViewContext<MatchState>
  readonly signals: MatchSignals
  readonly handlingOf: (player: number) => Handling
}

export function MatchOverlay({ context, signals, handlingOf }: Props): JSX.Element | null {
  // Handling changes by an input, which makes no event.
  useRunKey(context, () => BOTH_PLAYERS.map((player) => handlingOf(player).previews).join())
  const frame = signals.frame.value
  if (!frame) return null
  // The shell has its own panel and count for a pause.
  const showsBanners = context.phase.value === 'playing'
  return (
    <>
      {frame.layout.boards.map(({ well, hold, next, callout }, index) => {
        const player = index + 1
        const style = { ...overlayStyle(frame.layout, frame.pixelRatio), '--player': `var(--${markOf(player).colour})` }
        return (
          <div key={player} class="blocks-overlay match" style={style}>
            <TrayLabels hold={hold} next={next} previews={handlingOf(player).previews} />
            <AttackCallout at={callout} well={well} callout={signals.callouts[index]!} />
            <At class="plate" at={{ x: well.x, y: DRAWN_ROWS + RIM }} width={COLUMNS}>
              <Plate context={context} changes={signals.changes} player={player} />
            </At>
            <At class="banner-place" at={{ x: well.x, y: 7 }} width={COLUMNS}>
              {showsBanners && <RoundBanner context={context} changes={signals.changes} player={player} />}
            </At>
          </div>
        )
      })}
    </>
  )
}
