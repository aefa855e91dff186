import type { FunctionComponent, JSX } from 'preact'
import { gameOf } from '../games'
import { About } from './dialogs/about'
import { ConfirmAnother, ConfirmRestart } from './dialogs/confirm'
import { GameDialog } from './dialogs/game-dialog'
import { EnterCode, Paste } from './dialogs/paste'
import { Help } from './dialogs/help'
import { ImportBackup } from './dialogs/import-backup'
import { LevelPicker } from './dialogs/level-picker'
import { Settings } from './settings/settings'
import { Announcer } from './widgets/announcer'
import { Modes } from './dialogs/modes'

import { GameScreen } from './game/game-screen'
import { Home } from './home'
import { device } from './input/device'
import { dialog, screen, sitting, viewing, type DialogName } from './state/screen'
import { Calendar } from './daily/calendar'
import { lazy } from './widgets/lazy'
import { Notices } from './widgets/notices'

const DIALOGS: Readonly<Record<DialogName, FunctionComponent>> = {
  about: About,
  another: ConfirmAnother,
  code: EnterCode,
  help: Help,
  import: ImportBackup,
  levels: LevelPicker,
  game: GameDialog,
  pad: lazy(async () => (await import('./settings/pad-setup')).PadSetupDialog),
  paste: Paste,
  modes: Modes,
  more: lazy(async () => (await import('./dialogs/more')).More),
  records: lazy(async () => (await import('./replays/records')).Records),
  daily: Calendar,
  restart: ConfirmRestart,
  settings: Settings,
}

const ReplayScreen = lazy(async () => (await import('./replays/replay-screen')).ReplayScreen)

export function App(): JSX.Element {
  const [current, replay] = [sitting.value, viewing.value]
  const shown = current ?? replay
  const OpenDialog = dialog.value && DIALOGS[dialog.value]
  return (
    <div data-device={device.value} style={{ '--accent': `var(--${shown ? gameOf(shown.game).accent : 'gold'})` }}>
      <main
        class="layer"
        data-screen={screen.value}
        data-game={shown?.game}
        data-mode={shown?.mode}
        data-phase={(current?.play ?? replay?.replayPlayer.showing.value.picture)?.phase.value}
      >
        {current && <GameScreen key={current.game} sitting={current} />}
        {replay && <ReplayScreen key={replay} viewing={replay} />}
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
