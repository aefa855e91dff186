import type { FunctionComponent, JSX } from 'preact'
import { gameOf } from '../games'
import { About } from './dialogs/about'
import { ConfirmRestart } from './dialogs/confirm-restart'
import { GameDialog } from './dialogs/game-dialog'
import { Paste } from './dialogs/paste'
import { Help } from './dialogs/help'
import { ImportBackup } from './dialogs/import-backup'
import { LevelPicker } from './dialogs/level-picker'
import { Settings } from './settings/settings'
import { Announcer } from './widgets/announcer'
import { Modes } from './dialogs/modes'
import { More } from './dialogs/more'
import { GameScreen } from './game/game-screen'
import { Home } from './home'
import { device } from './input/device'
import { dialog, screen, sitting, type DialogName } from './state/arcade'
import { Notices } from './widgets/notices'

const DIALOGS: Readonly<Record<DialogName, FunctionComponent>> = {
  about: About,
  help: Help,
  import: ImportBackup,
  levels: LevelPicker,
  game: GameDialog,
  paste: Paste,
  modes: Modes,
  more: More,
  restart: ConfirmRestart,
  settings: Settings,
}

export function App(): JSX.Element {
  const current = sitting.value
  const OpenDialog = dialog.value && DIALOGS[dialog.value]
  return (
    <div data-device={device.value} style={{ '--accent': `var(--${current ? gameOf(current.game).accent : 'gold'})` }}>
      <main
        class="layer"
        data-screen={screen.value}
        data-game={current?.game}
        data-mode={current?.mode}
        data-phase={current?.play.phase.value}
      >
        {current && <GameScreen key={current.game} sitting={current} />}
        {screen.value === 'home' && <Home />}
        {!OpenDialog && <Announcer />}
      </main>
      {/* Apart from `main`, which Chromium 130 leaves deaf to the pointer after a dialog inside it has closed. */}
      {OpenDialog ? (
        <div class="layer">
          <OpenDialog />
        </div>
      ) : (
        <Notices />
      )}
    </div>
  )
}
