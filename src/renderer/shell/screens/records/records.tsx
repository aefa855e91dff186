import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { localised, messages } from '#engine/locale'
import { useLoaded } from '#engine/use-loaded'
import { GAME_IDS, GAMES, modesOf } from '#shared/games'
import { modeKey } from '#shared/stored/results'
import { Icon } from '#widgets/icon'
import { Tabs } from '#widgets/tabs'
import { gameOf } from '../../../games'
import { useApp } from '../../app/context'
import { hasRecords, type ModeRef } from '../../app/runs/modes'
import { MODES_FOR_TWO } from '../../app/two-players/tally'
import { Avatar } from '../../widgets/avatar'
import { CommandButton } from '../../widgets/command-button'
import { Dialog } from '../../widgets/dialog'
import { Matches } from './matches'
import { ModeRecords } from './mode-records'
import { ModeTabs } from './mode-tabs'
import { recordsText } from './text'

/** Chooses between the active profile's records and everybody's. */
function Whose(): JSX.Element {
  const { profiles, screens } = useApp()
  const everyone = screens.showsEveryone
  return (
    <div class="tabs whose" role="group" aria-label={recordsText().whose}>
      <button class="button owner" aria-pressed={!everyone.value} onClick={() => (everyone.value = false)}>
        <Avatar profile={profiles.activeInfo} />
        <bdi>{profiles.nameOf(profiles.activeInfo)}</bdi>
      </button>
      <button class="button" aria-pressed={everyone.value} onClick={() => (everyone.value = true)}>
        <Icon name="twoPlayers" />
        {messages().profiles.everyone}
      </button>
    </div>
  )
}

export function Records(): JSX.Element {
  const { screens, profiles } = useApp()
  const [list, everyone] = [profiles.list.value, screens.showsEveryone.value]
  const opened = useLoaded(async () => (everyone ? profiles.openAll() : []), [everyone, list]) ?? []
  const others = everyone ? opened.filter(({ info }) => info.id !== profiles.activeId) : []
  const people = [{ info: profiles.activeInfo, profile: profiles.active }, ...others]
  const first = screens.lastGame.value ?? GAME_IDS[0]!
  const [modeRef, setModeRef] = useState<ModeRef>(screens.game.value ?? { game: first, mode: modesOf(first)[0] })
  const { game } = modeRef
  const modeRefs = [
    ...modesOf(game).map((mode) => ({ game, mode })),
    ...MODES_FOR_TWO.filter((each) => each.game === game),
  ]
  const Page = hasRecords(modeRef) ? ModeRecords : Matches
  return (
    <Dialog class="wide" title={messages().commands['app.records']}>
      <div class="stack" style={{ '--accent': `var(--${gameOf(game).accent})` }}>
        <Tabs
          ids={GAME_IDS}
          chosen={game}
          label={(id) => localised(GAMES[id].title)}
          choose={(id) => setModeRef({ game: id, mode: modesOf(id)[0] })}
        />
        <ModeTabs modeRefs={modeRefs} chosen={modeRef} choose={setModeRef} />
        <Page key={modeKey(modeRef)} modeRef={modeRef} people={people} />
        <div class="choices foot">
          {list.length > 1 && <Whose />}
          <CommandButton command="app.medals" />
          <CommandButton command="file.open" label={recordsText().open} />
        </div>
      </div>
    </Dialog>
  )
}
