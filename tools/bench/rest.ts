import { execFileSync } from 'node:child_process'
import { setTimeout } from 'node:timers/promises'
import { AppHarness } from '../testing/app-harness'
import { blocksBot, runOf } from '../testing/bots'
import { openDisplay } from '../testing/display'
import { storeRun, storeSettings } from '../testing/player-folder'
import { emptyWindow, watchedArcade } from './support/baselines'
import { launchApp, type LaunchTarget } from './support/launch-app'
import { inRounds, spread, type Reporter } from './support/measure'
import { cpuTimeOf } from './support/processes'

/** The cost of these first seconds is reported apart, since it has a key's answer and a launch's garbage in it. */
const SETTLE_MS = 20_000
const PERIOD_MS = 10_000
const PERIODS = 5

interface Condition {
  readonly focus: boolean
  readonly sound: boolean
  readonly pad: boolean
}

const CONDITIONS: Readonly<Record<string, Condition>> = {
  'focused, muted': { focus: true, sound: false, pad: false },
  'focused, with sound': { focus: true, sound: true, pad: false },
  'focused, with sound and a pad': { focus: true, sound: true, pad: true },
  'unfocused, muted': { focus: false, sound: false, pad: false },
  'unfocused, with sound and a pad': { focus: false, sound: true, pad: true },
}

/** Adds a pad that nobody touches to those that Chromium reports. */
const PLUG_IN_PAD = `{
  const pad = { id: 'Pad', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons: Array(17).fill({ pressed: false }) }
  const getGamepads = navigator.getGamepads.bind(navigator)
  navigator.getGamepads = () => [pad, ...getGamepads().slice(1)]
  dispatchEvent(new Event('gamepadconnected'))
}`

/** Returns the percentage of a core that a process group takes over some time from now. */
async function shareOfCore(pid: number, milliseconds: number): Promise<number> {
  const before = cpuTimeOf(pid)
  await setTimeout(milliseconds)
  return (100 * (cpuTimeOf(pid) - before)) / milliseconds
}

/** Presses one key in an app, on a display of its own, and leaves it alone. */
async function watch(harness: AppHarness, target: LaunchTarget, { focus, pad }: Condition): Promise<string> {
  const display = await openDisplay()
  const app = await launchApp(harness, { ...target, pageScript: pad ? PLUG_IN_PAD : undefined }, display)
  execFileSync('xdotool', ['key', 'Right'], display)
  const otherWindow = focus ? undefined : await launchApp(harness, { app: emptyWindow(harness.newFolder()) }, display)

  const settling = await shareOfCore(app.pid, SETTLE_MS)
  const shares = await inRounds(PERIODS, () => shareOfCore(app.pid, PERIOD_MS))
  await Promise.all([app.quit(), otherWindow?.quit()])
  display.close()
  return `${spread(shares, '% of a core')}, after ${settling.toFixed(1)}% in the first ${SETTLE_MS / 1000} s`
}

export default (report: Reporter): Promise<void> =>
  AppHarness.use(async (harness) => {
    const unfinished = await runOf('blocks', 'marathon', { mode: 'marathon', startLevel: 1 })
    blocksBot(unfinished, 10_000)
    const screens: Record<string, (folder: string) => string[]> = {
      Home: () => [],
      Paused: (folder) => storeRun(folder, unfinished),
      Sokoban: () => ['--game=sokoban'],
    }
    const app = watchedArcade(harness.newFolder())
    for (const [description, condition] of Object.entries(CONDITIONS)) {
      // Each app's processor time is its own, so the screens are watched side by side.
      const watches = Object.entries(screens).map(async ([name, flagsFor]) => {
        const folder = storeSettings(harness.newFolder(), { muted: !condition.sound })
        report(`${name}, ${description}`, await watch(harness, { app, folder, flags: flagsFor(folder) }, condition))
      })
      await Promise.all(watches)
    }
    const empty = { app: emptyWindow(harness.newFolder()) }
    report('An empty window, unfocused', await watch(harness, empty, { focus: false, sound: false, pad: false }))
  })
