import { useLoaded } from '#engine/use-loaded'
import { useApp } from '../../app/context'
import { DRILL_FILES, scheduleOf, type ScheduledDrill } from '../../app/review/drill-schedule'

/** Returns the active profile's drills, once they have been listed, and follows any change to them. */
export function useDrills(): ScheduledDrill[] | undefined {
  const { profile, daily } = useApp()
  const [{ blobs }, today] = [profile, daily.today.value]
  return useLoaded(async () => scheduleOf(await blobs.keys(DRILL_FILES), today), [blobs, blobs.revision, today])
}
