import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { formatNumber, localised, messages } from '#engine/locale'
import type { Moment } from '#engine/review/review'
import { unknownPartsOf, isGoodRun, verdictOf } from '#engine/review/sentences'
import { reviewText } from '#engine/review/text/index'
import { GAMES } from '#shared/games'
import { BOTH_PLAYERS } from '#shared/stored/players'
import { IconButton } from '#widgets/icon-button'
import { useApp } from '../../app/context'
import type { ReviewScreenState } from '../../app/navigation/screen-state'
import { momentKey } from '../../app/review/exercise'
import { openReview } from '../../app/review/open-review'
import { useAutofocus } from '../../widgets/autofocus'
import { runName } from '../../widgets/names'
import { Curve } from './curve'
import { cardId, MomentCard } from './moment-card'

interface Props {
  readonly screen: ReviewScreenState
}

/** Says how the review is getting on, and in the end how the run went. */
function Status({ screen: { job, request } }: Props): JSX.Element {
  const app = useApp()
  const [review, status, text] = [job.review.value, job.status.value, reviewText()]
  return (
    <div class="review-status">
      <p role="status" class={status === 'done' && isGoodRun(review) ? 'good' : undefined}>
        {status === 'done' && verdictOf(review)}
        {(status === 'working' || status === 'stopped') && text[status]}
      </p>
      {typeof status === 'function' && <p role="alert">{text.failed(status(messages()))}</p>}
      {status === 'working' && <progress value={review.progress} aria-label={text.working} />}
      {(status === 'working' || status === 'stopped') && (
        <button class="button" onClick={() => (status === 'working' ? job.stop() : void openReview(app, request))}>
          {status === 'working' ? text.stop : text.goOn}
        </button>
      )}
    </div>
  )
}

function PlayerTabs({ screen: { players, player, request } }: Props): JSX.Element {
  const app = useApp()
  return (
    <div class="tabs" role="group" aria-label={reviewText().whose}>
      {BOTH_PLAYERS.map((each) => (
        <button
          key={each}
          class="button"
          aria-pressed={each === player}
          onClick={() => each !== player && void openReview(app, { ...request, player: each })}
        >
          <bdi>{app.seats.nameOf(players, each)}</bdi>
        </button>
      ))}
    </div>
  )
}

export function ReviewScreen({ screen }: Props): JSX.Element {
  const { game, mode, replay, presenter, job } = screen
  const { level, rules, options } = replay.header
  const [review, status] = [job.review.value, job.status.value]
  const { mistakes, best, rescue } = review
  const others = [rescue, best].filter((moment) => typeof moment === 'object')
  const doubts = [unknownPartsOf(review), rescue === 'unknown' && reviewText().rescue.unknown].filter(Boolean)
  const container = useAutofocus<HTMLDivElement>()
  // The cards change as costlier moments are found. The focus keeps to the first, until the player moves it.
  const autofocused = useRef<HTMLElement | null | undefined>(undefined)
  useLayoutEffect(() => {
    if (document.activeElement !== document.body && document.activeElement !== autofocused.current) return
    autofocused.current = container.current?.querySelector<HTMLElement>('.moment button')
    autofocused.current?.focus({ preventScroll: true })
  }, [review, status])

  const choose = (moment: Moment): void =>
    document.querySelector<HTMLElement>(`#${cardId(moment)} button`)?.focus({ focusVisible: true })
  const cardsOf = (moments: readonly Moment[], className: string): JSX.Element | false =>
    moments.length > 0 && (
      <div key={className} class={className}>
        {moments.map((moment) => (
          <MomentCard key={momentKey(moment)} screen={screen} review={review} moment={moment} />
        ))}
      </div>
    )
  const rows = [cardsOf(mistakes, 'moments'), cardsOf(others, mistakes.length > 0 ? 'moments lesser' : 'moments alone')]
  return (
    <div class="review-screen" ref={container}>
      <div class="review-page">
        <header>
          <div>
            <h1>{messages().review.title}</h1>
            <p class="quiet">
              {localised(GAMES[game].title)} ·{' '}
              {level ? messages().level(formatNumber(level.number)) : runName(screen, rules, options)}
            </p>
          </div>
          {screen.players && <PlayerTabs screen={screen} />}
          <Status screen={screen} />
          <IconButton icon="close" label={messages().close} onClick={screen.back} />
        </header>
        <Curve
          review={review}
          moments={[...mistakes, ...others]}
          label={presenter.curveLabel(mode)}
          length={replay.time}
          choose={choose}
        />
        {rows}
        {doubts.map((doubt) => (
          <p key={doubt} class="quiet doubt">
            {doubt}
          </p>
        ))}
      </div>
    </div>
  )
}
