import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { formatClock } from '#engine/locale'
import type { Moment, Review } from '#engine/review/review'
import { sentenceOf, titleOf } from '#engine/review/sentences'
import { reviewText } from '#engine/review/text/index'
import { useApp } from '../../app/context'
import type { ReviewScreenState } from '../../app/navigation/screen-state'
import { exerciseOf, isPlayable, momentKey } from '../../app/review/exercise'
import { KeepButton, ShowButton, TryButton } from '../../widgets/review/exercise-buttons'
import { MomentPicture } from '../../widgets/review/moment-picture'
import { MomentMark } from './moment-mark'

export const cardId = (moment: Moment): string => `moment-${moment.type}-${moment.time}`

function noteOf(moment: Moment): string | undefined {
  if (moment.type === 'best') return reviewText().best
  return moment.type === 'mistake' && !moment.serious ? reviewText().minor : undefined
}

interface Props {
  readonly screen: ReviewScreenState
  readonly review: Review
  readonly moment: Moment
}

export function MomentCard({ screen, review, moment }: Props): JSX.Element {
  const app = useApp()
  const { presenter } = screen
  const exercise = useMemo(() => exerciseOf(app, screen, moment), [])
  const id = cardId(moment)
  return (
    <article class={`moment ${moment.type}`} id={id} aria-labelledby={`${id}-title`}>
      <MomentPicture exercise={exercise} />
      <header>
        <MomentMark moment={moment} review={review} />
        <h2 id={`${id}-title`}>{titleOf(presenter, moment)}</h2>
        <span class="quiet">{[noteOf(moment), formatClock(moment.time)].filter(Boolean).join(' · ')}</span>
      </header>
      <p id={`${id}-text`}>{sentenceOf(presenter, moment)}</p>
      <div class="moment-buttons">
        <ShowButton
          exercise={exercise}
          primary={moment.type === 'mistake'}
          describedBy={`${id}-text`}
          autofocus={screen.focused === momentKey(moment)}
        />
        {isPlayable(exercise) && <TryButton exercise={exercise} describedBy={`${id}-title`} />}
        {isPlayable(exercise) && <KeepButton exercise={exercise} describedBy={`${id}-title`} />}
      </div>
    </article>
  )
}
