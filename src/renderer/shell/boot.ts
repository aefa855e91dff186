import { computed, effect } from '@preact/signals'

import { platform } from '#platform/index'
import { detailsOf } from '#shared/errors'
import type { GameId } from '#shared/games'
import type { MenuState, Push } from '#shared/ipc'
import type { Launch } from '#shared/launch'
import { describeLaunchProblem } from '#shared/messages/launch-problem'

import { followDevice } from './input/device'
import { listenToPads } from './input/gamepad'
import { listenToKeyboard } from './input/keyboard'
import { followLayout } from './input/layout'
import { playInterfaceSounds } from './sounds'
import { followAppearance, launchLanguage, loadFonts, systemLanguages } from './state/appearance'
import { goHome, openGame } from './state/arcade'
import { interrupt, screen, sitting } from './state/screen'
import { fullScreen, menuState, runCommand } from './state/commands'
import { listenToDrops } from './input/drops'
import { doorsOf } from './state/doors'
import { openFile } from './state/files'
import { followTextFields } from './state/front'
import { followGraphics } from './state/graphics'
import { followDate } from './daily/days'
import { setDoors } from './state/host'

import { notify } from './state/notices'
import { loadProfile, records, saveNow } from './state/profile'
import { latestRun } from './state/progress'
import { giveUpOn, seedNextRun } from './state/runs'
import { goBack, reportWhereabouts } from './state/whereabouts'

/** Connects the shell to its platform. */
export async function boot(): Promise<void> {
  followAppearance()

  setDoors((game) => ({ ...doorsOf(game), run: runCommand }))
  addEventListener('error', (event) => platform.log(detailsOf(event.error ?? event.message)))
  addEventListener('unhandledrejection', (event) => platform.log(detailsOf(event.reason)))
  await Promise.all([loadProfile(), loadFonts()])
  document.addEventListener('visibilitychange', () => document.hidden && interrupt())
  followDate()
  followDevice()
  followLayout()
  followTextFields()
  followGraphics()
  listenToKeyboard()
  listenToPads()
  listenToDrops()
  playInterfaceSounds()
  platform.listen(receive)
  reportWhereabouts()
  // Last, so that the first screen does not wait for the native menu to be built.
  // As text, so that the many moves that change nothing in the menu send nothing.
  const menu = computed(() => JSON.stringify(menuState()))
  effect(() => platform.showMenuState(JSON.parse(menu.value) as MenuState))
}

function receive(push: Push): void {
  switch (push.type) {
    case 'command':
      return runCommand(push.id)
    case 'launch':
      return launch(push.launch)
    case 'bad-launch':
      goHome()
      return notify('error', 'launch', (messages) => describeLaunchProblem(push.problem, messages))
    case 'file':
      return void openFile(push.file)
    case 'recovered':
      return recover(push.game, push.repeated)
    case 'languages':
      systemLanguages.value = push.tags
      return
    case 'full-screen':
      fullScreen.value = push.on
      return
    case 'interrupt':
      return interrupt()
    case 'back':
      return goBack()
    case 'results':
      return void records.adopt(push.results)
    case 'closing':
      sitting.peek()?.play.pause()
      interrupt()
      return void saveNow().then(() => platform.readyToClose())
  }
}

function launch({ game, mode, seed, lang }: Launch): void {
  if (lang) launchLanguage.value = lang
  seedNextRun(game ? undefined : seed)
  if (game) void openGame({ game, mode, seed })
  else if (screen.peek() === 'loading') goHome()
}

/** Goes back into the game that was on screen, unless that is what keeps bringing the page down. */
function recover(game: GameId | undefined, repeated: boolean): void {
  notify('error', 'recovered', (messages) => messages.notices.recovered)
  const suspect = game && repeated && latestRun(game)
  if (suspect) giveUpOn(game, suspect.key)
  launch(repeated ? {} : { game })
}
