import { computed, effect, signal, untracked } from '@preact/signals'
import { follow } from '#engine/follow'
import { keyOf, modeOfKey } from '#engine/storage/run-keys'
import { detailsOf } from '#shared/errors'
import { isGameId, modesForTwoOf, modesOf } from '#shared/games'
import type { MenuState, Push } from '#shared/ipc'
import type { Launch } from '#shared/launch'
import { describeLaunchProblem } from '#shared/messages/launch-problem'
import type { App } from '../create-app'
import { inTheirProfiles } from './push-order'

/** A puzzle that has been left alone this long lets the screen sleep. */
const IDLE_MS = 5 * 60_000

/** Lets the platform drive the app, and keeps the platform in step with it. */
export function connectPlatform(app: App): void {
  app.platform.listen(inTheirProfiles(app, (push) => receive(app, push)))
  reportSaveFailures(app)
  reportConflicts(app)
  recoverFromLostGraphics(app)
  reportStepsFromHome(app)
  reportShown(app)
  reportTheme(app)
  keepAwakeInPlay(app)
  // This comes last, so that the first screen does not wait for the native menu to be built.
  reportMenuState(app)
}

function receive(app: App, push: Push): void {
  const { navigator } = app
  switch (push.type) {
    case 'command':
      return app.commands.run(push.id)
    case 'switch-profile':
      // `inTheirProfiles` has made the switch already.
      return undefined
    case 'launch':
      return launch(app, push.launch)
    case 'bad-launch':
      navigator.goHome()
      return app.notices.notify('error', 'launch', (messages) => describeLaunchProblem(push.problem, messages))
    case 'file':
      return void app.files.open(push.file)
    case 'recovered':
      // In any other profile, the same key would name a different run.
      return recoverFromCrash(app, push.profile === app.profiles.activeId ? push.run : undefined, push.repeated)
    case 'languages':
      return void (app.system.languages.value = push.tags)
    case 'full-screen':
      return void (app.system.fullScreen.value = push.on)
    case 'interrupt':
      navigator.interrupt()
      return app.profiles.opened.forEach(({ savedRuns }) => savedRuns.expectOtherWindows())
    case 'back':
      return navigator.goBack()
    case 'results':
      return void app.profiles.opened.get(push.profile)?.records.adopt(push.results)
    case 'settings':
      return app.adoptSettings(push.profile, push.patch)
    case 'profiles':
      return app.profiles.store.adoptPatch(push.patch)
    case 'closing':
      app.screens.game.peek()?.liveRun.pause()
      navigator.interrupt()
      return void app.saveNow().then(() => app.platform.readyToClose())
  }
}

function launch(app: App, { game, mode, seed, lang, players }: Launch): void {
  const { system, runs, navigator, screens, seats, progress } = app
  if (lang) system.launchLanguage.value = lang
  runs.launchSeed = game ? undefined : seed
  if (game && players === 2)
    void navigator.openRun({ game, mode: mode ?? modesForTwoOf(game)[0], seed, players: seats.players })
  else if (game && players === 1 && progress.latestRun(game)?.players) {
    const latestAlone = progress.unfinishedRuns().find((run) => run.game === game && !run.players)
    void navigator.openRun({ game, mode: mode ?? latestAlone?.mode ?? modesOf(game)[0], seed })
  } else if (game) void navigator.openRun({ game, mode, seed })
  else if (screens.current.peek().name === 'loading') navigator.goHome()
}

/** Goes back into the run that was on screen, unless that is what keeps bringing the page down. */
function recoverFromCrash(app: App, key: string | undefined, repeated: boolean): void {
  app.notices.notify('error', 'recovered', ({ notices }) => notices.recovered)
  const { game } = modeOfKey(key ?? '')
  if (key === undefined || !isGameId(game)) return launch(app, {})
  if (!repeated) return void app.navigator.continueRun(game, key)
  if (app.profile.savedRuns.summaryOf(key)) app.runs.setAside(game, key)
  launch(app, {})
}

/** When WebGL is lost for good, the run on screen is opened again on a stage that does without it. */
function recoverFromLostGraphics({ screens, navigator, notices }: App): void {
  effect(() => {
    const screen = screens.current.value
    if (!('stage' in screen) || !screen.stage.failed.value) return
    untracked(() => {
      notices.notify('error', 'graphics', (messages) => messages.notices.graphicsLost)
      if (screen.name === 'game') void navigator.reopen(screen)
      else navigator.goHome()
    })
  })
}

/** The player hears once when saving stops working, and once when it works again. */
function reportSaveFailures(app: App): void {
  const { platform, notices } = app
  let failing = false
  effect(() => {
    const failure = app.writeQueues.map((writes) => writes.failure.value).find(Boolean)
    if (failure && !failing) {
      platform.log(detailsOf(failure.error))
      notices.reportSaveFailure(failure.error)
    }
    if (!failure && failing) notices.notify('news', 'saving', (messages) => messages.notices.saveResumed)
    failing = failure !== undefined
  })
}

function reportConflicts({ profiles, notices }: App): void {
  const conflicts = computed(() =>
    [...profiles.opened.values()].reduce((sum, { savedRuns }) => sum + savedRuns.conflicts.value, 0),
  )
  effect(() => {
    if (conflicts.value > 0) notices.notify('error', 'conflict', (messages) => messages.notices.keptAsCopy)
  })
}

function reportStepsFromHome({ platform, screens }: App): void {
  const { inPlay, dialog, settingsBehind, current } = screens
  const steps = computed(
    () => ['game' in current.value, inPlay.value, settingsBehind.value, dialog.value].filter(Boolean).length,
  )
  const isLoading = computed(() => current.value.name === 'loading')
  effect(() => {
    if (!isLoading.value) platform.showStepsFromHome(steps.value)
  })
}

function reportShown({ platform, screens, profiles }: App): void {
  effect(() => {
    const screen = screens.current.value
    // A page that crashes while it loads a run again must still be known to have crashed on that run.
    if (screen.name !== 'loading')
      platform.reportShown?.(profiles.activeId, screen.name === 'game' ? keyOf(screen.run.header) : undefined)
  })
}

function reportTheme({ platform, profiles }: App): void {
  const choice = computed(() => profiles.active.preferences.values.value.theme)
  effect(() => platform.showTheme?.(choice.value))
}

function keepAwakeInPlay({ platform, screens }: App): void {
  const idle = signal(false)
  effect(() => {
    const screen = screens.game.value
    idle.value = false
    if (!screen || screen.run.realTime) return undefined
    follow(screen.liveRun.values)
    const timer = setTimeout(() => (idle.value = true), IDLE_MS)
    return () => clearTimeout(timer)
  })
  const awake = computed(
    () => (screens.inPlay.value && !idle.value) || screens.replayPlayers.value.some(({ playing }) => playing.value),
  )
  effect(() => platform.keepAwake(awake.value))
}

function reportMenuState({ platform, commands }: App): void {
  // The state is compared as text, so that the many moves that change nothing in the menu send nothing.
  const menu = computed(() => JSON.stringify(commands.menuState()))
  effect(() => platform.showMenuState(JSON.parse(menu.value) as MenuState))
}
