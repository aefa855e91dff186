import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { localised, messages } from '#engine/locale'
import { titleOf } from '#engine/review/sentences'
import { reviewText } from '#engine/review/text/index'
import { Run } from '#engine/session/run'
import { useLoaded } from '#engine/use-loaded'
import { GAMES } from '#shared/games'
import { Picture } from '#widgets/picture'
import { RemoveButton } from '#widgets/remove-button'
import { gameOf } from '../../../games'
import { isDue, type ScheduledDrill } from '../../app/review/drill-schedule'
import type { Reviews } from '../../app/review/reviews'
import { Dialog } from '../../widgets/dialog'
import { modeName } from '../../widgets/names'
import { drillStatus } from '../../widgets/review/drill-status'
import { useDrills } from '../../widgets/review/use-drills'
import { useReviews } from '../../widgets/review/use-reviews'

function Entry({ drill, reviews }: { drill: ScheduledDrill; reviews: Reviews }): JSX.Element {
  const exercise = useLoaded(() => reviews.drills.load(drill).catch(() => undefined), [])
  const { accent, cover } = gameOf(drill.game)
  const game = localised(GAMES[drill.game].title)
  const title = exercise ? titleOf(exercise.presenter, exercise.moment) : game
  return (
    <div class={isDue(drill) ? 'entry drill due' : 'entry drill'} style={{ '--accent': `var(--${accent})` }}>
      <button class="tile" onClick={() => void reviews.tryDrill(drill)}>
        {exercise ? (
          // The bare position is shown, since the review's own picture would give the answer away.
          <Picture
            key="position"
            class="thumbnail"
            draw={(theme) =>
              exercise.presenter.picture(
                Run.restore(exercise.rules, exercise.start).state,
                undefined,
                theme,
                exercise.player,
              )
            }
          />
        ) : (
          <Picture key="cover" class="thumbnail" draw={cover} />
        )}
        <b>{title}</b>
        <span>{exercise && `${game} · ${modeName(exercise)}`}</span>
        <span class="when">{drillStatus(drill)}</span>
      </button>
      <RemoveButton label={reviewText().drills.remove(title)} remove={() => reviews.drills.remove(drill)} />
    </div>
  )
}

export function Drills(): JSX.Element {
  const [reviews, drills] = [useReviews(), useDrills()]
  const list = useRef<HTMLDivElement>(null)
  // The list comes after the dialog, and the button that removed a drill has gone with it.
  useLayoutEffect(() => list.current?.querySelector('button')?.focus(), [reviews, drills?.length])
  const text = reviewText().drills
  return (
    <Dialog title={messages().commands['app.drills']}>
      {reviews && drills && (
        <div class="stack" ref={list}>
          {drills.length > 0 ? <p class="quiet">{text.about}</p> : <p role="status">{text.none}</p>}
          {drills.map((drill) => (
            <Entry key={drill.id} drill={drill} reviews={reviews} />
          ))}
        </div>
      )}
    </Dialog>
  )
}
