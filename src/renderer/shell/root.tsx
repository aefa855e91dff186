import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { gameOf } from '../games'
import { AppContext } from './app/context'
import type { App } from './app/create-app'
import type { DialogState } from './app/navigation/screen-state'
import { Home } from './screens/home/home'
import { Announcer } from './widgets/announcer'
import { lazy } from './widgets/lazy'
import { NoticeList } from './widgets/notices'

const GameScreen = lazy(async () => (await import('./screens/game/game-screen')).GameScreen)
const ReplayScreen = lazy(async () => (await import('./screens/replay/replay-screen')).ReplayScreen)
const ReviewScreen = lazy(async () => (await import('./screens/review/review-screen')).ReviewScreen)
const ComparisonScreen = lazy(async () => (await import('./screens/comparison/comparison-screen')).ComparisonScreen)
const AttemptScreen = lazy(async () => (await import('./screens/game/attempt/attempt-screen')).AttemptScreen)
const GameDialog = lazy(async () => (await import('./screens/game/game-dialog')).GameDialog)
const Settings = lazy(async () => (await import('./screens/settings/settings')).Settings)
const ImportBackup = lazy(async () => (await import('./screens/settings/import-backup')).ImportBackup)
const Modes = lazy(async () => (await import('./screens/modes/modes')).Modes)
const LevelPicker = lazy(async () => (await import('./screens/levels/level-picker')).LevelPicker)
const Join = lazy(async () => (await import('./screens/two-players/join')).Join)
const ProfileDialog = lazy(async () => (await import('./screens/profiles/dialogs')).ProfileDialog)

const PLAIN_DIALOGS = {
  about: lazy(async () => (await import('./screens/help/about')).About),
  code: lazy(async () => (await import('./screens/paste/paste')).EnterCode),
  daily: lazy(async () => (await import('./screens/daily/calendar')).Calendar),
  drills: lazy(async () => (await import('./screens/drills/drills')).Drills),
  export: lazy(async () => (await import('./screens/settings/export-backup')).ExportBackup),
  help: lazy(async () => (await import('./screens/help/help')).Help),
  medals: lazy(async () => (await import('./screens/medals/medals')).Medals),
  more: lazy(async () => (await import('./screens/game/more')).More),
  music: lazy(async () => (await import('./screens/music/music-room')).loadMusicRoom()),
  'new-puzzle': lazy(async () => (await import('./screens/game/confirm')).ConfirmNewPuzzle),
  pad: lazy(async () => (await import('./screens/settings/pad-setup')).PadSetupDialog),
  paste: lazy(async () => (await import('./screens/paste/paste')).Paste),
  records: lazy(async () => (await import('./screens/records/records')).Records),
  restart: lazy(async () => (await import('./screens/game/confirm')).ConfirmRestart),
  'two-players': lazy(async () => (await import('./screens/two-players/two-players')).TwoPlayers),
  unfinished: lazy(async () => (await import('./screens/unfinished/unfinished')).Unfinished),
}

/** A run must not wait for its screen once it has started, so this is fetched beside its game. */
export async function preloadGameScreen(): Promise<void> {
  await Promise.all(
    [GameScreen, GameDialog, PLAIN_DIALOGS.restart, PLAIN_DIALOGS['new-puzzle']].map(({ preload }) => preload()),
  )
}

export async function preloadReviewScreens(): Promise<void> {
  await Promise.all([ReviewScreen, ComparisonScreen, AttemptScreen].map(({ preload }) => preload()))
}

/** Fetches the dialogs that are a press away from Home, so that a quick player's next key finds them open. */
export function preloadDialogs(): void {
  const { help, daily, 'two-players': twoPlayers } = PLAIN_DIALOGS
  // A dialog that cannot be fetched now is tried again, and reported, when it is opened.
  void Promise.allSettled([Settings, help, daily, twoPlayers, Join, Modes, LevelPicker].map(({ preload }) => preload()))
}

function OpenDialog({ dialog }: { dialog: DialogState }): JSX.Element {
  switch (dialog.name) {
    case 'settings':
      return <Settings firstPage={dialog.page} />
    case 'modes':
      return <Modes game={dialog.game} />
    case 'game':
      return <GameDialog content={dialog.content} />
    case 'levels':
      return <LevelPicker key={dialog} dialog={dialog} />
    case 'join':
      return <Join modeRef={dialog.modeRef} />
    case 'import':
      return <ImportBackup dialog={dialog} />
    case 'profiles':
      return <ProfileDialog dialog={undefined} />
    case 'new-profile':
    case 'edit-profile':
    case 'remove-profile':
      return <ProfileDialog dialog={dialog} />
    default: {
      const Plain = PLAIN_DIALOGS[dialog.name]
      return <Plain />
    }
  }
}

/** Says whether the app has left the kind of screen that it was launched into. */
function useHasChanged(name: string): boolean {
  const shown = useRef(new Set<string>()).current
  if (name !== 'loading') shown.add(name)
  return shown.size > 1
}

/** Shows whichever screen and dialog the app has open. This is the one file that knows every screen. */
export function Root({ app }: { app: App }): JSX.Element {
  const [screen, dialog] = [app.screens.current.value, app.screens.dialog.value]
  const running = 'game' in screen ? screen : undefined
  const hasChanged = useHasChanged(screen.name)
  const accent = running ? gameOf(running.game).accent : 'brand'
  const display = app.screens.game.value?.liveRun ?? app.screens.replayPlayers.value[0]?.current.value.display
  return (
    <AppContext.Provider value={app}>
      <div
        data-device={app.input.device.value}
        style={{ '--accent': `var(--${accent})`, '--art-accent': `var(--art-${accent})` }}
      >
        <main
          class={hasChanged ? 'layer changed' : 'layer'}
          data-screen={screen.name}
          data-game={running?.game}
          data-mode={running?.mode}
          data-phase={display?.phase.value}
        >
          {screen.name === 'game' && !screen.attempt && <GameScreen key={screen.game} screen={screen} />}
          {screen.name === 'game' && screen.attempt && <AttemptScreen key={screen} screen={screen} />}
          {screen.name === 'review' && <ReviewScreen key={screen} screen={screen} />}
          {screen.name === 'comparison' && <ComparisonScreen key={screen} screen={screen} />}
          {screen.name === 'replay' && <ReplayScreen key={screen} screen={screen} />}
          {screen.name === 'home' && <Home key={app.profiles.activeId} />}
          {!dialog && <Announcer />}
        </main>
        {/* A dialog stays outside `main`, which Chromium 130 leaves deaf to the pointer after one inside it has closed. */}
        {dialog ? (
          <div class="layer">{app.profile.hasAllResults.value && <OpenDialog dialog={dialog} />}</div>
        ) : (
          <NoticeList />
        )}
      </div>
    </AppContext.Provider>
  )
}
