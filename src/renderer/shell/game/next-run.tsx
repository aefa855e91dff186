import type { JSX } from 'preact'
import { words } from '#engine/locale'
import { Icon } from '#widgets/icon'
import { anotherRun } from '../state/again'
import { modeOf } from '../state/progress'
import { openDialog } from '../state/screen'
import { Steppers } from '../widgets/steppers'
import type { SittingProps } from './props'

/** A puzzle has no start screen, so the options for its next run are here. */
export function NextRun({ sitting }: SittingProps): JSX.Element | null {
  if (sitting.run.realTime || !modeOf(sitting).options) return null
  const unfinished = sitting.run.log.length > 0 && !sitting.run.outcome
  return (
    <>
      <Steppers place={sitting} />
      <button class="button primary" onClick={() => (unfinished ? openDialog('another') : void anotherRun())}>
        <Icon name="right" />
        {words().result.another}
      </button>
    </>
  )
}
