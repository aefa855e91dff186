import { useSignal } from '@preact/signals'
import type { JSX, TargetedMouseEvent } from 'preact'
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import { formatNumber, messages } from '#engine/locale'
import type { Presenter } from '#engine/review/presenter'
import { reviewText } from '#engine/review/text/index'
import { useLoaded } from '#engine/use-loaded'
import type { GameId } from '#shared/games'
import { Icon } from '#widgets/icon'
import { useApp } from '../../app/context'
import type { Habit as FoundHabit } from '../../app/review/habits'
import type { Reviews } from '../../app/review/reviews'
import { modeName } from '../../widgets/names'
import { useReviews } from '../../widgets/review/use-reviews'

function Commonest({ game, habit, presenter }: { game: GameId; habit: FoundHabit; presenter: Presenter }): JSX.Element {
  const { navigator } = useApp()
  const { commonest, runs, hasEnoughRuns } = habit
  const text = reviewText().habit
  const name = commonest && presenter.kindName(commonest.kind)
  if (!name) return <p class="quiet">{hasEnoughRuns ? text.none : text.tooFew}</p>
  const training = presenter.training(commonest.kind)
  return (
    <>
      <b>{name}</b>
      <p class="quiet">
        {text.seen(formatNumber(commonest.runs), formatNumber(runs))} {training?.advice}
      </p>
      {training && (
        <button
          class="button"
          onClick={() => void navigator.openRun({ game, mode: training.mode, level: training.level })}
        >
          <Icon name="target" />
          {text.train(
            [modeName({ game, mode: training.mode }), training.level && messages().level(formatNumber(training.level))]
              .filter(Boolean)
              .join(' · '),
          )}
        </button>
      )}
    </>
  )
}

/** Reviews the recent runs that have not been, for as long as Records stays on their game. */
function ReviewRecent({ habit, reviews }: { habit: FoundHabit; reviews: Reviews }): JSX.Element | null {
  const progress = useSignal<number | undefined>(undefined)
  const leaving = useMemo(() => new AbortController(), [])
  useEffect(() => () => leaving.abort(), [])
  const pressedIn = useRef<HTMLElement | null>(null)
  const text = reviewText().habit
  async function start({ currentTarget }: TargetedMouseEvent<HTMLButtonElement>): Promise<void> {
    if (progress.value !== undefined) return
    pressedIn.current = currentTarget.parentElement
    progress.value = 0
    await reviews.habits.reviewAll(habit.unreviewed, leaving.signal, (share) => (progress.value = share))
    progress.value = undefined
  }
  const isDone = habit.unreviewed.length === 0 && progress.value === undefined
  // This button goes once its work is done, and the focus passes to what it found.
  useLayoutEffect(() => {
    if (!isDone || !pressedIn.current || document.activeElement !== document.body) return
    const next =
      pressedIn.current.querySelector('button') ?? pressedIn.current.closest('dialog')?.querySelector('button')
    next?.focus()
  }, [isDone])
  if (isDone) return null
  return (
    <button class="button" onClick={start}>
      <Icon name="review" />
      {progress.value === undefined ? (
        text.reviewRecent(habit.unreviewed.length)
      ) : (
        <progress value={progress.value} aria-label={text.progress} />
      )}
    </button>
  )
}

/** Names the player's commonest kind of mistake in a game, and what trains it. */
export function Habit({ game }: { game: GameId }): JSX.Element | null {
  const { profile } = useApp()
  const reviews = useReviews()
  const loaded = useLoaded(
    async () => reviews && Promise.all([reviews.habits.of(game), reviews.presenterOf(game)]).catch(() => undefined),
    [reviews, profile.blobs.revision],
  )
  if (!reviews || !loaded) return null
  const [habit, presenter] = loaded
  return (
    <section class={habit.commonest ? 'habit named' : 'habit'}>
      <h3>{reviewText().habit.title}</h3>
      <Commonest game={game} habit={habit} presenter={presenter} />
      <ReviewRecent habit={habit} reviews={reviews} />
    </section>
  )
}
