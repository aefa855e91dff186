import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { formatNumber, messages } from '#engine/locale'
import { modeOf } from '../../app/modes'
import type { ShownRun } from './props'

/** How far ahead of the rival's replay the player is, at this moment of the run. Give it the run's id as its `key`. */
export function RaceReadOut({ shown }: { shown: ShownRun }): JSX.Element | null {
  const { race } = modeOf(shown)
  const lead = useComputed(() => {
    const { time = 0, ...values } = shown.display.values.value
    const theirs = shown.racedReplay?.traceAt(time)?.[1]
    return race && theirs !== undefined
      ? ((values[race.by] ?? 0) - theirs) * (race.best === 'highest' ? 1 : -1)
      : undefined
  }).value
  if (lead === undefined) return null
  const text = messages().replays
  return (
    <p class={lead > 0 ? 'race ahead' : lead < 0 ? 'race behind' : 'race'}>
      {lead === 0 ? text.level : (lead > 0 ? text.ahead : text.behind)(formatNumber(Math.abs(lead)))}
    </p>
  )
}
