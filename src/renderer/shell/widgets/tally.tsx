import type { JSX } from 'preact'
import { formatNumber } from '#engine/locale'
import type { Players } from '#shared/stored/players'
import type { Result } from '#shared/stored/results'
import { useApp } from '../app/context'
import { tallyOf } from '../app/two-players/tally'

interface Props {
  readonly label: string
  readonly results: readonly Result[]
  readonly players: Players
}

/** Shows how often each of two profiles has beaten the other. */
export function Tally({ label, results, players }: Props): JSX.Element | null {
  const { seats } = useApp()
  const wins = tallyOf(results, players)
  if (!wins) return null
  return (
    <p class="tally">
      <span>{label}</span>
      <bdi>{seats.nameOf(players, 1)}</bdi>
      <b>{wins.map(formatNumber).join(' – ')}</b>
      <bdi>{seats.nameOf(players, 2)}</bdi>
    </p>
  )
}
