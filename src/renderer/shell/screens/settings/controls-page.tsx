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

function BindingList({ set }: { set: BindingSet }): JSX.Element {
  const { bindings } = useApp()
  const [changing, setChanging] = useState<string>()
  return (
    <>
      <p class="quiet">{isHalves(set) ? messages().players.halvesAbout : messages().bindings.about}</p>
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
        {messages().bindings.reset}
      </button>
    </>
  )
}

export function ControlsPage(): JSX.Element {
  const { screens, input, navigator, system } = useApp()
  const [game, setGame] = useState(screens.lastGame.value ?? GAME_IDS[0]!)
  const [sharing, setSharing] = useState<'one' | 'halvesTitle'>(screens.game.value?.players ? 'halvesTitle' : 'one')
  const hasHalves = gameOf(game).keyboardHalves !== undefined && !system.isPhone.value
  const set = hasHalves && sharing !== 'one' ? halvesOf(game) : game
  return (
    <>
      {input.padNames.value.length > 0 && (
        <button class="button" onClick={() => navigator.openDialog('pad')}>
          <Icon name="settings" />
          {messages().padSetup.title}
        </button>
      )}
      <Tabs minor ids={GAME_IDS} chosen={game} label={(id) => localised(GAMES[id].title)} choose={setGame} />
      {hasHalves && (
        <Tabs
          minor
          ids={['one', 'halvesTitle'] as const}
          chosen={sharing}
          label={(id) => messages().players[id]}
          choose={setSharing}
        />
      )}
      <BindingList key={set} set={set} />
    </>
  )
}
