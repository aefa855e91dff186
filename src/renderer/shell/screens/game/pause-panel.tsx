import type { JSX } from 'preact'
import { messages } from '#engine/locale'
import { CommandButton } from '../../widgets/command-button'
import { Panel } from './panel'

export function PausePanel(): JSX.Element {
  return (
    <Panel class="pause" title={messages().pause.title}>
      <CommandButton command="game.resume" variant="primary" />
      <CommandButton command="game.restart" />
      <div class="pair">
        <CommandButton command="game.modes" />
        <CommandButton command="game.more" />
      </div>
      <CommandButton command="app.settings" />
      <CommandButton command="game.home" label={messages().pause.quit} />
    </Panel>
  )
}
