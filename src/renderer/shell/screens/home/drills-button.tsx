import type { JSX } from 'preact'
import { formatNumber, messages } from '#engine/locale'
import { isDue } from '../../app/review/drill-schedule'
import { CommandButton } from '../../widgets/command-button'
import { useDrills } from '../../widgets/review/use-drills'

/** Leads to the drills of a player who has kept any, and says how many are ready. */
export function DrillsButton(): JSX.Element | null {
  const drills = useDrills() ?? []
  const due = drills.filter(isDue).length
  if (drills.length === 0) return null
  const { commands, review } = messages()
  return due > 0 ? (
    <CommandButton command="app.drills" label={`${commands['app.drills']} · ${review.due(formatNumber(due))}`} />
  ) : (
    <CommandButton command="app.drills" variant="icon" />
  )
}
