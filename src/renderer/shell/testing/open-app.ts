import { expect, onTestFinished, vi } from 'vitest'
import { Profile } from '#engine/storage/profile'
import type { PlayerStorage } from '#platform/platform'
import type { Launch } from '#shared/launch'
import { createApp, type App } from '../app/create-app'
import type { GameScreenState } from '../app/navigation/screen-state'
import { memoryPlatform, memoryStorage, type MemoryPlatform } from './memory-platform'

export interface TestApp {
  readonly app: App
  readonly platform: MemoryPlatform
  /** Returns the game screen, which must be showing. */
  readonly screen: () => GameScreenState
  /** Starts the run if it is waiting, and taps each action's button. */
  readonly play: (...actions: string[]) => void
  /** Resolves with the name of the next screen that is shown after `act`. */
  readonly nextScreen: (act: () => void) => Promise<string>
  /** Closes the app as a closing window would, and opens another on the same storage. */
  readonly relaunch: (launch?: Launch) => Promise<TestApp>
}

/** Opens an app on an in-memory platform, and waits for its first screen. */
export async function openApp(launch: Launch = {}, storage: PlayerStorage = memoryStorage()): Promise<TestApp> {
  const platform = memoryPlatform(storage)
  const app = createApp({ platform, profile: new Profile(storage) })
  onTestFinished(() => app.navigator.goHome())
  await app.load()
  app.start()

  async function nextScreen(act: () => void): Promise<string> {
    const before = app.screens.current.value
    act()
    await vi.waitFor(() => expect(app.screens.current.value).not.toBe(before), { timeout: 30_000, interval: 5 })
    return app.screens.current.value.name
  }
  function screen(): GameScreenState {
    if (!app.screens.game.value) throw new Error(`No game is on screen. ${platform.reported.log.join()}`)
    return app.screens.game.value
  }
  function play(...actions: string[]): void {
    const { liveRun } = screen()
    liveRun.session.start(performance.now())
    for (const action of actions) liveRun.controlsOf(1).tap(performance.now(), action)
  }
  async function relaunch(next?: Launch): Promise<TestApp> {
    platform.push({ type: 'closing' })
    await app.saveNow()
    return openApp(next, storage)
  }

  await nextScreen(() => platform.push({ type: 'launch', launch }))
  return { app, platform, screen, play, nextScreen, relaunch }
}

/** These actions win the first Sokoban level, and lose a game of Falling Blocks. */
export const WIN_SOKOBAN: readonly string[] = Array<string>(6).fill('right')
export const TOP_OUT: readonly string[] = Array<string>(30).fill('drop')
