import type { Presenter } from '#engine/review/presenter'
import type { Mistake, Moment, Rescue } from '#engine/review/review'
import type { Rules } from '#engine/rules/rules'
import { inputAt } from '#shared/stored/input-columns'
import type { SavedRun } from '#shared/stored/run'
import type { App } from '../create-app'
import type { ReviewScreenState } from '../navigation/screen-state'
import type { ModeRef } from '../runs/modes'
import { showReviewScreen } from './open-review'

/** An exercise is one moment of a review or of a drill, with all that it takes to draw it, show it and try it. */
export interface Exercise<Shown extends Moment = Moment> extends ModeRef {
  readonly rules: Rules
  readonly presenter: Presenter
  /** This is the run up to the moment's `from`. */
  readonly start: SavedRun
  readonly moment: Shown
  readonly player: number
  /** An exercise that was opened from the drills has its drill's id here. */
  readonly drill?: string
  /** Goes back to the review or to the drills. */
  readonly back: () => void
}

export type PlayableExercise = Exercise<Mistake | Rescue>

export const isPlayable = (exercise: Exercise): exercise is PlayableExercise => exercise.moment.type !== 'best'

/** Tells a review's moments apart, though each stage of the review brings new copies of them. */
export const momentKey = (moment: Moment): string =>
  [
    moment.type,
    moment.time,
    moment.from.inputs,
    'kind' in moment && moment.kind,
    'cost' in moment && moment.cost,
  ].join()

export function exerciseOf<Shown extends Moment>(app: App, screen: ReviewScreenState, moment: Shown): Exercise<Shown> {
  const { game, mode, players, rules, presenter, player, replay } = screen
  const { from, snapshot } = moment
  const log = Array.from({ length: from.inputs }, (_, index) => inputAt(replay.log, index))
  const start = { header: { ...replay.header, players }, log, time: from.time, snapshot }
  const back = (): void => void showReviewScreen(app, async () => () => ({ ...screen, focused: momentKey(moment) }))
  return { game, mode, players, rules, presenter, player, moment, start, back }
}
