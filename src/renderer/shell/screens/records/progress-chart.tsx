import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Trend } from '#engine/trend'
import type { Result } from '#shared/stored/results'
import { Tabs } from '#widgets/tabs'
import { modeIn, type ModeRef } from '../../app/runs/modes'
import { rankedStat, statLabel, statText } from '../../widgets/stat'
import { WeekChart } from './week-chart'
import { weeksOf } from './weeks'

function rankedTrend(modeRef: ModeRef, result: Result): Trend {
  const mode = modeIn(modeRef, result)
  const stat = rankedStat(mode)
  return {
    label: statLabel(modeRef.game, stat),
    best: mode.ranking.best,
    measure: ({ values }) => values[stat.name],
    format: (value) => statText(stat, { [stat.name]: Math.round(value) }),
  }
}

interface Props {
  readonly modeRef: ModeRef
  readonly results: readonly Result[]
  /** These are the game's own trends, which follow that of the ranked value. */
  readonly trends?: readonly Trend[]
}

/** Charts one table's results over the weeks. */
export function ProgressChart({ modeRef, results, trends = [] }: Props): JSX.Element | null {
  const [chosenLabel, choose] = useState<string>()
  if (results.length < 2) return null
  const charts = [rankedTrend(modeRef, results[0]!), ...trends]
    .map((trend) => ({ trend, weeks: weeksOf(results, trend) }))
    .filter(({ weeks }) => weeks.length > 0)
  const chosen = charts.find(({ trend }) => trend.label === chosenLabel) ?? charts[0]
  if (!chosen) return null
  return (
    <div class="progress">
      <WeekChart {...chosen} />
      {charts.length > 1 && (
        <Tabs
          minor
          ids={charts.map(({ trend }) => trend.label)}
          chosen={chosen.trend.label}
          label={(label) => label}
          choose={choose}
        />
      )}
    </div>
  )
}
