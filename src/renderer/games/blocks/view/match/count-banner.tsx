import type { JSX } from 'preact'
import { formatNumber, localised } from '#engine/locale'
import { roundName } from './round-text'
import { MATCH_TEXT } from './text'
import './match.css'

interface Props {
  readonly round: number
  readonly count: number
  readonly isMatchPoint: boolean
}

/** Counts into the next round. */
export function CountBanner({ round, count, isMatchPoint }: Props): JSX.Element {
  return (
    <div class="round-banner">
      <b>{roundName({ round })}</b>
      <strong key={count}>{formatNumber(count)}</strong>
      {isMatchPoint && <span>{localised(MATCH_TEXT).matchPoint}</span>}
    </div>
  )
}
