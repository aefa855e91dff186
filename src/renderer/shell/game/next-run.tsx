import type { JSX } from 'preact'
import { words } from '#engine/locale'
import { Icon } from '#widgets/icon'
import { anotherRun } from '../state/arcade'
import { modeOf } from '../state/progress'
import { Steppers } from '../widgets/steppers'
import type { SittingProps } from './props'

/** A puzzle has no start screen, so the options for its next run are here. */
export function NextRun({ sitting }: SittingProps): JSX.Element | null {
  if (sitting.run.realTime || !modeOf(sitting).options) return null
  return (
    <>
      <Steppers place={sitting} />
      <button class="button primary" onClick={() => void anotherRun()}>
        <Icon name="right" />
        {words().result.another}
      </button>
    </>
  )
}
