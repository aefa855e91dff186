import type { JSX } from 'preact'
import { language, localised } from '#engine/locale'
import { GAME_IDS, GAMES, type GameId } from '#shared/games'
import { Icon } from '#widgets/icon'
import { Picture } from '#widgets/picture'
import { gameOf } from '../../../games'
import { useApp } from '../../app/context'
import { CopyResultButton } from '../../widgets/daily/copy-result-button'
import { dateOfDay, figureText, twistAbout } from '../../widgets/daily/labels'
import { MarkIcon } from '../../widgets/daily/mark-icon'
import { modeName, twistName } from '../../widgets/names'

function Challenge({ game, day }: { game: GameId; day: string }): JSX.Element {
  const { daily, navigator } = useApp()
  const [request, earned] = [daily.request(game, day), daily.earned(game, day)]
  const { twist } = request
  return (
    <li style={{ '--accent': `var(--${gameOf(game).accent})` }}>
      <button class="button" value={game} onClick={() => void navigator.openRun(request)}>
        <Picture class="token" draw={gameOf(game).cover} />
        <span>
          <small class="game-name">{localised(GAMES[game].title)} </small>
          <b>{twist ? twistName(game, twist.id) : modeName(request)}</b>{' '}
          <small>{earned ? figureText(game, earned.result) : twist && twistAbout(game, twist.id)}</small>
        </span>
        {earned ? <MarkIcon mark={earned.mark} /> : <Icon name="play" />}
      </button>
      {earned && <CopyResultButton game={game} result={earned.result} />}
    </li>
  )
}

/** Lists one day's challenges, with what each has earned. */
export function DayChallenges({ day }: { day: string }): JSX.Element {
  return (
    <>
      <h3 aria-live="polite">{dateOfDay(day).toLocaleDateString(language.value, { dateStyle: 'full' })}</h3>
      <ul class="day-challenges">
        {GAME_IDS.map((game) => (
          <Challenge key={game} game={game} day={day} />
        ))}
      </ul>
    </>
  )
}
