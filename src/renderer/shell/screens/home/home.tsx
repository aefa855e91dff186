import type { JSX } from 'preact'
import { messages } from '#engine/locale'
import { GAME_IDS } from '#shared/games'
import { PRODUCT_NAME } from '#shared/product'
import logo from '../../../../../resources/icon.svg'
import { useApp } from '../../app/context'
import { useAutofocus } from '../../widgets/autofocus'
import { CommandButton } from '../../widgets/command-button'
import { Card } from './card'
import { DrillsButton } from './drills-button'
import { ProfileButton } from './profile-button'

export function Home(): JSX.Element {
  const { progress, screens } = useApp()
  const [latest] = progress.unfinishedRuns()
  const focused = screens.lastGame.value ?? latest?.game ?? GAME_IDS[0]
  return (
    <div class="home" ref={useAutofocus<HTMLDivElement>()}>
      <header>
        <img class="logo" src={logo} alt="" draggable={false} />
        <div>
          <h1>{PRODUCT_NAME}</h1>
          <p>{messages().home.tagline}</p>
        </div>
        <CommandButton command="app.mute" variant="icon" />
        <ProfileButton />
      </header>
      <nav class="cards" aria-label={messages().home.games}>
        {GAME_IDS.map((id) => (
          <Card key={id} id={id} focused={id === focused} />
        ))}
      </nav>
      <div class="tools">
        <CommandButton command="app.twoPlayers" />
        <CommandButton command="app.help" />
        <CommandButton command="app.settings" />
        {latest && <CommandButton command="app.unfinished" variant="icon" />}
        <DrillsButton />
        <CommandButton command="app.daily" variant="collapsible" label={messages().challenges.calendar} />
        <CommandButton command="app.medals" variant="collapsible" />
        <CommandButton command="app.records" variant="collapsible" />
      </div>
    </div>
  )
}
