import type { JSX } from 'preact'
import { formatNumber, messages } from '#engine/locale'
import { TAKEOVER } from '#engine/ranking'
import { Icon } from '#widgets/icon'
import { modeOf } from '../../app/modes'
import type { GameScreenProps } from './props'

/** Says what it takes for a daily challenge to count as done. */
export function DailyGoal({ screen }: GameScreenProps): JSX.Element | null {
  const { day, slot } = screen.run.header
  if (day === undefined || slot === TAKEOVER) return null
  const { dailyMinimum } = modeOf(screen)
  const text = messages().challenges
  return (
    <p class="verdict daily">
      <Icon name="calendar" />
      {dailyMinimum === undefined ? text.needsWin : text.needsScore(formatNumber(dailyMinimum))}
    </p>
  )
}
