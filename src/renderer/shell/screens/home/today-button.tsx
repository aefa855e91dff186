import type { JSX } from 'preact'
import { messages } from '#engine/locale'
import type { GameId } from '#shared/games'
import { Icon } from '#widgets/icon'
import { useApp } from '../../app/context'
import { MarkIcon } from '../../widgets/daily/mark-icon'
import { modeName, twistName } from '../../widgets/names'

/** Starts a game's challenge for today, and shows what it has earned. */
export function TodayButton({ game }: { game: GameId }): JSX.Element {
  const { daily, navigator } = useApp()
  const request = daily.request(game, daily.today.value)
  const mark = daily.earned(game, daily.today.value)?.mark
  return (
    <button class="card-today" aria-describedby={`title-${game}`} onClick={() => void navigator.openRun(request)}>
      {mark ? <MarkIcon mark={mark} /> : <Icon name="calendar" />}
      <span>
        <small>{messages().challenges.today}</small>{' '}
        <b>{request.twist ? twistName(game, request.twist.id) : modeName(request)}</b>
      </span>
    </button>
  )
}
