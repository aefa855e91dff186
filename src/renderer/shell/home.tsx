import type { JSX } from 'preact'
import { formatNumber, localised, words } from '#engine/locale'
import { playCommand } from '#shared/commands'
import { GAME_IDS, GAMES, modesOf, type GameId } from '#shared/games'
import { PRODUCT_NAME } from '#shared/product'
import logo from '../../../resources/icon.svg'
import { gameOf } from '../games'
import { lastGame } from './state/arcade'
import { isEnabled, runCommand } from './state/commands'
import { savedRuns } from './state/profile'
import { bestAt, latestRun, modeOf, openLevels } from './state/progress'
import { useAutofocus } from './widgets/autofocus'
import { CommandButton } from './widgets/command-button'
import { Icon } from './widgets/icon'
import { Picture } from './widgets/picture'
import { rankText, withAssists } from './widgets/stat'

/** The best result in a game's default mode. */
function recordOf(game: GameId): string | undefined {
  const place = { game, mode: modesOf(game)[0] }
  const mode = modeOf(place)
  const { levels } = mode
  if (!levels) {
    const best = bestAt(place)
    return best && withAssists(words().home.best(rankText(mode, best)), best)
  }
  const solved = openLevels(place, levels).filter((level) => bestAt(place, levels.id(level))).length
  if (solved === 0) return undefined
  if (!Number.isFinite(levels.count)) return words().home.solved(solved)
  return words().home.solvedOf(formatNumber(solved), formatNumber(levels.count))
}

function Card({ id, focused }: { id: GameId; focused: boolean }): JSX.Element {
  const { accent, cover, text } = gameOf(id)
  const unfinished = latestRun(id) !== undefined
  const record = recordOf(id)
  return (
    <button
      class="card"
      style={{ '--accent': `var(--${accent})` }}
      autofocus={focused}
      onClick={() => runCommand(playCommand(id))}
    >
      <Picture class="cover" draw={cover} />
      <span class="card-title">{localised(GAMES[id].title)}</span>
      <span class="card-tagline">{localised(text).tagline}</span>
      <span class={record ? 'card-record set' : 'card-record'}>
        <Icon name="star" />
        {record ?? words().home.unplayed}
      </span>
      <span class={unfinished ? 'card-action continue' : 'card-action'}>
        <Icon name="play" />
        {unfinished ? words().home.continue : words().home.play}
      </span>
    </button>
  )
}

export function Home(): JSX.Element {
  const latest = GAME_IDS.find((id) => savedRuns.keys.value[0]?.startsWith(`${id}.`))
  const focused = lastGame.value ?? latest ?? GAME_IDS[0]
  return (
    <div class="home" ref={useAutofocus<HTMLDivElement>()}>
      <header>
        <img class="logo" src={logo} alt="" draggable={false} />
        <div>
          <h1>{PRODUCT_NAME}</h1>
          <p>{words().home.tagline}</p>
        </div>
      </header>
      <nav class="cards" aria-label={words().home.games}>
        {GAME_IDS.map((id) => (
          <Card key={id} id={id} focused={id === focused} />
        ))}
      </nav>
      <div class="tools">
        <CommandButton command="app.help" />
        <CommandButton command="app.settings" />
        <CommandButton command="app.mute" look="icon" />
        {isEnabled('app.fullScreen') && <CommandButton command="app.fullScreen" look="icon" />}
        <CommandButton command="app.about" look="icon" />
      </div>
    </div>
  )
}
