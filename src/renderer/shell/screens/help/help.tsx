import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { language, localised, messages } from '#engine/locale'
import { COMMAND_IDS, labelOf } from '#shared/commands'
import { GAME_IDS, GAMES, type GameId } from '#shared/games'
import { Picture } from '#widgets/picture'
import { Tabs } from '#widgets/tabs'
import { gameOf } from '../../../games'
import { useApp } from '../../app/context'
import { ControlsList } from '../../widgets/controls-list'
import { Dialog } from '../../widgets/dialog'

type Page = GameId | 'shortcuts'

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
  const label = (id: Page): string => (id === 'shortcuts' ? messages().help.shortcuts : localised(GAMES[id].title))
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
