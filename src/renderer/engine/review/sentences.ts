// A game's presenter speaks of its own mistakes and highlights. These functions add the engine's words for a rescue.
import { formatClock, formatList } from '../locale'
import type { TrialResult } from './judge'
import type { Presenter } from './presenter'
import type { Mistake, Moment, Rescue, Review } from './review'
import { reviewText } from './text'

/** More times than this are counted, and not listed. */
const MAX_TIMES_LISTED = 3

export const titleOf = (presenter: Presenter, moment: Moment): string =>
  moment.type === 'rescue' ? reviewText().rescue.title : (presenter.kindName(moment.kind) ?? moment.kind)

export function sentenceOf(presenter: Presenter, moment: Moment): string {
  if (moment.type !== 'rescue') return presenter.describe(moment)
  return reviewText().rescue[moment.isLastChance ? 'lastChance' : 'found'](formatClock(moment.time))
}

export const taskOf = (presenter: Presenter, moment: Mistake | Rescue): string =>
  moment.type === 'rescue' ? reviewText().rescue.task : presenter.task(moment)

export function summaryOf(presenter: Presenter, moment: Mistake | Rescue, result: TrialResult): string {
  if (moment.type === 'mistake') return presenter.summarise(result, moment.detail)
  const { won, saved, lost } = reviewText().rescue.results
  if (result.won) return won
  return result.score ? saved : lost
}

const hasSeriousMistake = ({ mistakes }: Review): boolean => mistakes.some(({ serious }) => serious)

/** A run is not called good if a part of it could not be judged, if it was lost, or if it has nothing to praise. */
export const isGoodRun = (review: Review): boolean =>
  !hasSeriousMistake(review) && review.unknown.length === 0 && review.rescue === undefined && review.best !== undefined

/** Sums up a finished review in one sentence. */
export function verdictOf(review: Review): string {
  const [text, { length }] = [reviewText(), review.mistakes]
  if (isGoodRun(review)) return length === 0 ? text.flawless : text.good
  if (typeof review.rescue === 'object' && !hasSeriousMistake(review)) return text.onlyRescue
  return length === 0 ? text.nothingProved : text.lessons(length)
}

/** Says where the search gave up, if it did. */
export function unknownPartsOf({ unknown }: Review): string | undefined {
  const times = [...new Set(unknown.toSorted((a, b) => a - b).map(formatClock))]
  if (times.length > MAX_TIMES_LISTED) return reviewText().unknownOften(times.length)
  return times.length > 0 ? reviewText().unknown(formatList(times)) : undefined
}
