import type { JSX } from 'preact'
import { formatClock, formatDecimal, formatNumber, formatPercent, formatStopwatch, localised } from '#engine/locale'
import { range } from '#engine/rules/numbers'
import type { ViewContext } from '#engine/view'
import { Chart } from '#widgets/chart'
import { Facts } from '#widgets/facts'
import { timeInBreaks } from '../rules/computer-match-state'
import { CLEAR_NAMES } from '../rules/scoring'
import { PACE_MS, type State } from '../rules/state'
import { TEXT } from '../text'
import { VIEW_TEXT } from '../view/text'
import { ratesOf } from './rates'
import { describeSplits, formatTimeGap } from './splits'
import { FIGURES_TEXT } from './text'

const MAX_CHART_POINTS = 20

/** Returns the pieces per second in equal stretches of the run. The last is short, so it joins the one before. */
function paceOf({ stats, time }: Pick<State, 'stats' | 'time'>): number[] {
  const span = Math.ceil(time / PACE_MS / MAX_CHART_POINTS) || 1
  const points = Math.max(1, Math.floor(time / PACE_MS / span))
  return range(0, points - 1).map((point) => {
    const last = point === points - 1
    const pieces = stats.pace
      .slice(point * span, last ? undefined : (point + 1) * span)
      .reduce((sum, each) => sum + each, 0)
    return (1000 * pieces) / Math.max(1, last ? time - point * span * PACE_MS : span * PACE_MS)
  })
}

export function RunReport({ state, best }: { state: Readonly<State>; best: ViewContext['best'] }): JSX.Element {
  const [report, { labels }, { clears }] = [localised(FIGURES_TEXT), localised(TEXT), localised(VIEW_TEXT)]
  const { stats, handling, ruleSet } = state
  const time = state.time - timeInBreaks(state)
  const { piecesPerSecond, pressesPerPiece, attackPerMinute, faults, quadShare } = ratesOf(state)
  const facts: [string, string][] = [
    [report.piecesPerSecond, formatDecimal(piecesPerSecond, 2)],
    [report.pressesPerPiece, formatDecimal(pressesPerPiece, 2)],
  ]
  if (faults !== undefined) facts.push([labels.faults, formatNumber(faults)])
  if (quadShare === undefined) facts.push([report.attackPerMinute, formatDecimal(attackPerMinute, 1)])
  else facts.push([report.quadShare, formatPercent(quadShare)])
  if (handling.custom && !ruleSet.frameRules)
    facts.push(['DAS / ARR', `${formatNumber(handling.das)} / ${formatNumber(handling.arr)}`])
  return (
    <>
      <Facts
        facts={describeSplits(state, best).map(({ label, time: at, gap }) => [
          label,
          formatStopwatch(at) + (gap === undefined ? '' : ` (${formatTimeGap(gap, 2)})`),
        ])}
      />
      <Facts facts={facts} />
      <Chart
        title={report.pace}
        values={paceOf({ stats, time })}
        format={(pace) => formatDecimal(pace, 2)}
        ends={[formatClock(0), formatClock(time)]}
      />
      <Facts
        facts={CLEAR_NAMES.flatMap((name) =>
          state.clears[name] ? [[clears[name], formatNumber(state.clears[name])] as const] : [],
        )}
      />
    </>
  )
}
