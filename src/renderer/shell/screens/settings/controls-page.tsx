import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { localised, messages } from '#engine/locale'
import { GAME_IDS, GAMES } from '#shared/games'
import { Icon } from '#widgets/icon'
import { Tabs } from '#widgets/tabs'
import { useApp } from '../../app/context'
import { BindingRow } from './binding-row'

export function ControlsPage(): JSX.Element {
  const { screens, input, navigator, bindings } = useApp()
  const [game, setGame] = useState(screens.lastGame.value ?? GAME_IDS[0]!)
  const [changing, setChanging] = useState<string>()
  return (
    <>
      {input.padNames.value.length > 0 && (
        <button class="button" onClick={() => navigator.openDialog('pad')}>
          <Icon name="settings" />
          {messages().padSetup.title}
        </button>
      )}
      <Tabs
        minor
        ids={GAME_IDS}
        chosen={game}
        label={(id) => localised(GAMES[id].title)}
        choose={(id) => (setGame(id), setChanging(undefined))}
      />
      <p class="quiet">{messages().bindings.about}</p>
      {Object.keys(bindings.actionsOf(game)).map((action) => (
        <BindingRow
          key={`${game} ${action}`}
          game={game}
          action={action}
          changing={changing === action}
          setChanging={(on) => setChanging(on ? action : undefined)}
        />
      ))}
      <button class="button" onClick={() => bindings.reset(game)}>
        <Icon name="restart" />
        {messages().bindings.reset}
      </button>
    </>
  )
}
