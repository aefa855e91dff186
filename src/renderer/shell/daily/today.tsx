import type { JSX } from 'preact'
import { localised, messages } from '#engine/locale'
import { range } from '#engine/mode'
import { GAME_IDS, GAMES } from '#shared/games'
import { Icon } from '#widgets/icon'
import { Picture } from '#widgets/picture'
import { gameOf } from '../../games'
import { runCommand } from '../state/commands'
import { modeName } from '../widgets/stat'
import { challengeOf, dayOf, daysDone, playDaily, today } from './days'

export function TodaysFour(): JSX.Element {
  const done = daysDone().get(today.value)
  return (
    <div class="todays-four">
      {GAME_IDS.map((game) => (
        <button
          key={game}
          class="button"
          title={localised(GAMES[game].title)}
          style={{ '--accent': `var(--${gameOf(game).accent})` }}
          onClick={() => void playDaily(game, today.value)}
        >
          <Picture class="token" draw={gameOf(game).cover} />
          <span class="name">{modeName({ game, mode: challengeOf(game, today.value).mode })}</span>
          {done?.has(game) && <Icon name="check" />}
          {done?.has(game) && <span class="unseen">{messages().challenges.done}</span>}
        </button>
      ))}
    </div>
  )
}

/** For Home: today's challenges, and the last fortnight, which opens the calendar. */
export function Today(): JSX.Element {
  const [done, text] = [daysDone(), messages().challenges]
  const [year = 0, month = 0, date = 0] = today.value.split('-').map(Number)
  return (
    <section class="today" aria-label={messages().commands['app.daily']}>
      <h2 class="in-full">{messages().commands['app.daily']}</h2>
      <h2 class="in-short">{text.today}</h2>
      <TodaysFour />
      <button
        class="button fortnight"
        data-command="app.daily"
        aria-label={text.calendar}
        title={text.calendar}
        onClick={() => runCommand('app.daily')}
      >
        <Icon name="calendar" />
        <span>
          {range(-13, 0).map((back) => (
            <i key={back} class={done.has(dayOf(new Date(year, month - 1, date + back))) ? 'done' : undefined} />
          ))}
        </span>
      </button>
    </section>
  )
}
