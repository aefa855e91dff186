import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { language, localised, messages } from '#engine/locale'
import { COMMAND_IDS, labelOf } from '#shared/commands'
import { GAME_IDS, GAMES, modesOf, type GameId } from '#shared/games'
import { Picture } from '#widgets/picture'
import { Tabs } from '#widgets/tabs'
import { gameOf } from '../../../games'
import { useApp } from '../../app/context'
import { ControlsList } from '../../widgets/controls-list'
import { Dialog } from '../../widgets/dialog'
import { helpText } from './text'
import './help.css'

type Page = GameId | 'shortcuts'

function ModeList({ game }: { game: GameId }): JSX.Element {
  const { modes } = localised(gameOf(game).text)
  return (
    <div class="mode-list">
      <h3>{messages().commands['game.modes']}</h3>
      <dl>
        {modesOf(game).map((mode) => (
          <div key={mode}>
            <dt>{modes[mode]?.name}</dt>
            <dd>{modes[mode]?.about}</dd>
          </div>
        ))}
      </dl>
    </div>
  )
}

function GamePage({ game }: { game: GameId }): JSX.Element {
  const { cover, text } = gameOf(game)
  return (
    <>
      <div class="rules">
        <Picture key={game} class="banner" draw={cover} />
        {localised(text).howToPlay.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      <ControlsList game={game} />
      <ModeList game={game} />
    </>
  )
}

function Shortcuts(): JSX.Element {
  const { commands } = useApp()
  return (
    <dl class="controls shortcuts">
      {COMMAND_IDS.filter((id) => commands.shortcutKeys(id)).map((id) => (
        <div key={id}>
          <dt>{labelOf(id, language.value, messages())}</dt>
          <dd>
            {commands.shortcutKeys(id)?.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  )
}

export function Help(): JSX.Element {
  const { screens, input } = useApp()
  const [page, setPage] = useState<Page>(screens.lastGame.value ?? GAME_IDS[0]!)
  const label = (id: Page): string => (id === 'shortcuts' ? helpText().shortcuts : localised(GAMES[id].title))
  return (
    <Dialog class="wide" title={messages().commands['app.help']}>
      <Tabs<Page>
        ids={input.device.value === 'keys' ? [...GAME_IDS, 'shortcuts'] : GAME_IDS}
        chosen={page}
        label={label}
        choose={setPage}
      />
      <section class="help-page" aria-label={label(page)} tabIndex={0}>
        {page === 'shortcuts' ? <Shortcuts /> : <GamePage game={page} />}
      </section>
    </Dialog>
  )
}
