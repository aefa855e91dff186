import type { JSX } from 'preact'
import { useMemo, useRef } from 'preact/hooks'
import { POSTER } from '#engine/art/illustration'
import { localised, messages } from '#engine/locale'
import { theme } from '#engine/theme'
import { playCommand } from '#shared/commands'
import { GAMES, modesOf, type GameId } from '#shared/games'
import { Icon } from '#widgets/icon'
import { gameOf } from '../../../games'
import { useApp } from '../../app/context'
import { savedRunName } from '../../widgets/saved-run-name'
import { progressText } from '../../widgets/stat'
import { animatePoster, stopPoster } from './poster-motion'
import { TodayButton } from './today-button'

/** Shows a game's poster, which plays or continues it, above its modes and today's challenge. */
export function Card({ id, focused }: { id: GameId; focused: boolean }): JSX.Element {
  const { profile, progress, commands, navigator } = useApp()
  const { accent, cover, text } = gameOf(id)
  const unfinished = progress.latestRun(id)
  const record = profile.hasAllResults.value && progressText(progress, { game: id, mode: modesOf(id)[0] })
  const markup = useMemo(() => ({ __html: cover(theme.value).body }), [theme.value])
  const poster = useRef<SVGSVGElement>(null)

  // A poster moves when the pointer or the focus arrives, but not for one that was there as Home opened.
  const isPointedAt = useRef(false)
  function followPointer(isOver: boolean): void {
    if (isOver && !isPointedAt.current) animatePoster(poster.current!)
    isPointedAt.current = isOver
  }

  function play(): void {
    // Without a GPU, drawing the motion would slow the game's loading.
    stopPoster(poster.current!)
    commands.run(playCommand(id))
  }

  return (
    <div class="card-slot" style={{ '--accent': `var(--${accent})`, '--art-accent': `var(--art-${accent})` }}>
      <button
        class="card"
        autofocus={focused}
        onClick={play}
        onFocus={({ relatedTarget }) => relatedTarget && animatePoster(poster.current!)}
        onPointerMove={() => followPointer(true)}
        onPointerLeave={() => followPointer(false)}
      >
        <svg
          ref={poster}
          class="poster"
          viewBox={`0 ${POSTER.top} ${POSTER.width} ${POSTER.height}`}
          preserveAspectRatio="xMidYMid slice"
          aria-hidden="true"
          dangerouslySetInnerHTML={markup}
        />
        <span class="card-words art-colours">
          <span class="card-title" id={`title-${id}`}>
            {localised(GAMES[id].title)}
          </span>
          {record ? (
            <span class="card-record">
              <Icon name="star" />
              {record}
            </span>
          ) : (
            <span class="card-tagline">{localised(text).tagline}</span>
          )}
          <span class={unfinished ? 'card-action continue' : 'card-action'}>
            <Icon name="play" />
            {unfinished ? messages().home.continue : messages().home.play}
            {unfinished && <small>{savedRunName(unfinished)}</small>}
          </span>
        </span>
      </button>
      <div class="card-foot">
        <button
          class="card-modes"
          title={messages().commands['game.modes']}
          aria-describedby={`title-${id}`}
          onClick={() => navigator.openDialog({ name: 'modes', game: id })}
        >
          <Icon name="modes" />
          <span>{messages().commands['game.modes']}</span>
        </button>
        <TodayButton game={id} />
      </div>
    </div>
  )
}
