import type { JSX } from 'preact'
import type { Result } from '#shared/stored/results'
import { Icon } from '#widgets/icon'
import { withAssists } from '../../../widgets/stat'
import type { Standing } from './standing'

/** Says how a result stands against the best before it. */
export function StandingLine({ standing, result }: { standing: Standing; result: Result }): JSX.Element {
  const isRecord = standing.celebration !== 'none'
  return (
    <p class={isRecord ? 'verdict record' : 'verdict'}>
      {isRecord && <Icon name="star" />}
      {withAssists(standing.text, result)}
    </p>
  )
}
