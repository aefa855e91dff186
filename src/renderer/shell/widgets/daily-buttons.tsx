import type { JSX } from 'preact'
import { localised, messages } from '#engine/locale'
import { GAME_IDS, GAMES } from '#shared/games'
import { Icon } from '#widgets/icon'
import { Picture } from '#widgets/picture'
import { gameOf } from '../../games'
import { useApp } from '../app/context'
import { dailyRequest } from '../app/daily'
import { modeName } from './stat'

export function DailyButtons(): JSX.Element {
  const { daily, navigator } = useApp()
  const done = daily.daysDone().get(daily.today.value)
  return (
    <div class="daily-buttons">
      {GAME_IDS.map((game) => (
        <button
          key={game}
          class="button"
          title={localised(GAMES[game].title)}
          style={{ '--accent': `var(--${gameOf(game).accent})` }}
          onClick={() => void navigator.openRun(dailyRequest(game, daily.today.value))}
        >
          <Picture class="token" draw={gameOf(game).cover} />
          <span class="name">{modeName({ game, mode: dailyRequest(game, daily.today.value).mode })}</span>
          {done?.has(game) && <Icon name="check" />}
          {done?.has(game) && <span class="unseen">{messages().challenges.done}</span>}
        </button>
      ))}
    </div>
  )
}
