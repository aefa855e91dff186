import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { AppHarness } from '../../testing/app-harness'
import { waitForOutput } from '../../testing/remote'
import { UP } from './baselines'

export interface LaunchTarget {
  /** This is the folder of an app from `baselines.ts`. */
  readonly app: string
  /** Without a data folder, each launch is a first launch. */
  readonly folder?: string
  readonly flags?: readonly string[]
  /** The app counts as up once this selector matches. By default that is Home or a game. */
  readonly waitFor?: string
  /** This runs in the page once the app is up. */
  readonly pageScript?: string
}

export interface LaunchedApp {
  readonly pid: number
  /** The app took this many milliseconds to come up. */
  readonly time: number
  quit(): Promise<void>
}

/** Launches an app with no debugger attached, since one costs time and makes the page believe that it has the focus. */
export async function launchApp(
  harness: AppHarness,
  { app, folder = harness.newFolder(), flags = [], waitFor, pageScript }: LaunchTarget,
  display = harness.display,
): Promise<LaunchedApp> {
  const env = { ...display.env, WAIT_FOR: waitFor, PAGE_SCRIPT: pageScript }
  const start = Date.now()
  const child = spawn(harness.electron, [app, ...harness.switches(folder), ...flags], { env, detached: true })
  const time = Number(UP.exec(await waitForOutput(child, UP))![1]) - start
  return {
    pid: child.pid!,
    time,
    async quit() {
      // The app is asked to quit rather than killed, so that it leaves its caches as a player's would be.
      child.kill()
      await once(child, 'close')
    },
  }
}
