import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { formatNumber, messages } from '#engine/locale'
import type { ShownRun } from './props'

/** Shows how far ahead of the raced replay the player is at this moment. Its `key` must be the run's id. */
export function RaceReadOut({ shown }: { shown: ShownRun }): JSX.Element | null {
  const race = shown.gameModule.probes.races?.[shown.mode]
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
