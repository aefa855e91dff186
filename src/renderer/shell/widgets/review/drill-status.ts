import { formatNumber } from '#engine/locale'
import { reviewText } from '#engine/review/text/index'
import { PASSES_TO_MASTER, type ScheduledDrill } from '../../app/review/drill-schedule'

/** Says when a drill comes back, and how near it is to being mastered. */
export function drillStatus({ daysLeft, passes }: ScheduledDrill): string {
  const text = reviewText().drills
  if (daysLeft === undefined) return text.mastered
  const when = daysLeft === 0 ? text.due : text.dueIn(daysLeft)
  if (passes === 0) return when
  return `${when} · ${text.passes(formatNumber(passes), formatNumber(PASSES_TO_MASTER))}`
}
