import { localised } from '#engine/locale'
import type { TrialResult } from '#engine/review/judge'
import { clamp } from '#engine/rules/numbers'
import type { Detail, MistakeDetail } from './detail'
import { TEXT } from './text'

function whatHappened(detail: MistakeDetail): string {
  const text = localised(TEXT)
  if (detail.type === 'supply') return text.missed(detail.cargo)
  if (detail.type === 'chain') return text.chainEnded(detail.chain)
  const { advice, motion, cause, loss } = detail
  return advice.way === 'stay' && motion !== 'toward' ? text.movedInto(cause, loss) : text.hit[motion](cause, loss)
}

export function describe(detail: Detail): string {
  const text = localised(TEXT)
  if (detail.type === 'feat') return text.feats[detail.feat](detail.amount)
  const { advice } = detail
  if (advice.way === 'bomb')
    return detail.type === 'hit' ? text.unusedBomb(detail.cause, detail.loss, advice.bombs) : ''
  const halfSeconds = clamp(Math.round(advice.earlierMs / 500), 1, 4)
  const way =
    'heading' in advice ? text.ways[advice.way](advice.heading, halfSeconds) : text.ways[advice.way](halfSeconds)
  const gain = detail.type === 'hit' && detail.isShotDown ? 'shotDown' : detail.type
  return text.both(whatHappened(detail), text.gains[gain](way))
}

export function summarise({ hits = 0, bombs = 0, achieved }: TrialResult, { type }: Detail): string {
  const { results } = localised(TEXT)
  if (hits > 0) return results.hits(hits)
  if (type === 'supply') return achieved ? results.caught : results.missed
  if (type === 'chain') return achieved ? results.kept : results.ended
  return bombs > 0 ? results.bombed : results.clear
}
