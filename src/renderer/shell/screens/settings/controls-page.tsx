import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { localised, messages } from '#engine/locale'
import { GAME_IDS, GAMES } from '#shared/games'
import { Icon } from '#widgets/icon'
import { Tabs } from '#widgets/tabs'
import { gameOf } from '../../../games'
import { useApp } from '../../app/context'
import { halvesOf, isHalves, type BindingSet } from '../../app/controls/bindings'
import { BindingRow } from './binding-row'
import { settingsText } from './text'

function BindingList({ set }: { set: BindingSet }): JSX.Element {
  const { bindings } = useApp()
  const [changing, setChanging] = useState<string>()
  return (
    <>
      <p class="quiet">{isHalves(set) ? settingsText().bindings.halvesAbout : settingsText().bindings.about}</p>
      {Object.keys(bindings.actionsOf(set)).map((action) => (
        <BindingRow
          key={action}
          set={set}
          action={action}
          changing={changing === action}
          setChanging={(on) => setChanging(on ? action : undefined)}
        />
      ))}
      <button class="button" onClick={() => bindings.reset(set)}>
        <Icon name="restart" />
        {settingsText().bindings.reset}
      </button>
    </>
  )
}

export function ControlsPage(): JSX.Element {
  const { screens, input, navigator, system } = useApp()
  const [game, setGame] = useState(screens.lastGame.value ?? GAME_IDS[0]!)
  const [playerCount, setPlayerCount] = useState(screens.game.value?.players ? 2 : 1)
  const hasHalves = gameOf(game).keyboardHalves !== undefined && !system.isPhone.value
  const set = hasHalves && playerCount === 2 ? halvesOf(game) : game
  return (
    <>
      {input.padNames.value.length > 0 && (
        <button class="button" onClick={() => navigator.openDialog('pad')}>
          <Icon name="settings" />
          {settingsText().padSetup.title}
        </button>
      )}
      <Tabs minor ids={GAME_IDS} chosen={game} label={(id) => localised(GAMES[id].title)} choose={setGame} />
      {hasHalves && (
        <Tabs
          minor
          ids={[1, 2]}
          chosen={playerCount}
          label={(count) => (count === 1 ? messages().players.one : settingsText().bindings.halvesTitle)}
          choose={setPlayerCount}
        />
      )}
      <BindingList key={set} set={set} />
    </>
  )
}
