import type { JSX } from 'preact'
import { formatNumber } from '#engine/locale'
import { TAKEOVER } from '#engine/ranking'
import { Icon } from '#widgets/icon'
import { modeOf } from '../../app/runs/modes'
import { TargetList } from '../../widgets/daily/target-list'
import type { GameScreenProps } from './props'
import { gameText } from './text'

/** Says what it takes to earn a mark in a daily challenge. */
export function DailyGoal({ screen }: GameScreenProps): JSX.Element | null {
  const { day, twist, slot } = screen.run.header
  if (day === undefined || slot === TAKEOVER) return null
  if (twist) return <TargetList game={screen.game} targets={twist.targets} />
  const { dailyMinimum } = modeOf(screen)
  const text = gameText().daily
  return (
    <p class="verdict daily">
      <Icon name="calendar" />
      {dailyMinimum === undefined ? text.needsWin : text.needsScore(formatNumber(dailyMinimum))}
    </p>
  )
}
