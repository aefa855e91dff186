import { setTimeout } from 'node:timers/promises'
import { AppHarness } from '../testing/app-harness'
import { runOf, blocksBot } from '../testing/bots'
import { storeRun, storeSettings } from '../testing/player-folder'
import type { Reporter } from './support/measure'
import { cpuTimeOf } from './support/processes'
import { traced } from './support/trace'

/** The start screen's pulse and the garbage collection after a launch are over by then. */
const SETTLE_MS = 25_000
const WATCH_MS = 60_000

export default (report: Reporter): Promise<void> =>
  AppHarness.use(async (harness) => {
    const unfinished = await runOf('blocks', 'marathon', { mode: 'marathon', startLevel: 1 })
    blocksBot(unfinished, 10_000)
    const screens: Record<string, (folder: string) => string[]> = {
      Home: () => [],
      Paused: (folder) => storeRun(folder, unfinished),
      'Sokoban at rest': () => ['--game=sokoban'],
      'Maze at rest': () => ['--game=maze'],
    }
    for (const [name, flagsFor] of Object.entries(screens)) {
      const folder = storeSettings(harness.newFolder(), { muted: true })
      await harness.withApp(folder, flagsFor(folder), async ({ page, process: { pid = 0 } }) => {
        await page.keyboard.press('ArrowRight')
        await setTimeout(SETTLE_MS)
        const before = cpuTimeOf(pid)
        await setTimeout(WATCH_MS)
        const share = (100 * (cpuTimeOf(pid) - before)) / WATCH_MS
        const events = await traced(page, () => setTimeout(3000))
        const frames = events.filter((event) => ['DrawFrame', 'FireAnimationFrame'].includes(event.name))
        report(name, `${frames.length} frames, and ${share.toFixed(2)}% of a core`)
      })
    }
  })
