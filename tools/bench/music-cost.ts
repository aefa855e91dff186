import { setTimeout } from 'node:timers/promises'
import { AppHarness } from '../testing/app-harness'
import { storeSettings } from '../testing/player-folder'
import type { Reporter } from './support/measure'
import { cpuTimeOf } from './support/processes'

const SETTLE_MS = 20_000
const WATCH_MS = 20_000

/** Compares a still puzzle with its music playing and muted. The difference is what music costs. */
export default (report: Reporter): Promise<void> =>
  AppHarness.use(async (harness) => {
    for (const muted of [false, true]) {
      const folder = storeSettings(harness.newFolder(), { muted })
      await harness.withApp(folder, ['--game=sokoban'], async ({ page, process: { pid = 0 } }) => {
        const session = await page.context().newCDPSession(page)
        await session.send('Performance.enable', { timeDomain: 'threadTicks' })
        async function spent(): Promise<[page: number, all: number]> {
          const { metrics } = await session.send('Performance.getMetrics')
          return [1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value, cpuTimeOf(pid)]
        }
        await page.keyboard.press('ArrowRight')
        await setTimeout(SETTLE_MS)
        const before = await spent()
        await setTimeout(WATCH_MS)
        const [own, all] = (await spent()).map((after, index) => (1000 * (after - before[index]!)) / WATCH_MS)
        report(
          muted ? 'Muted' : 'Playing',
          `${own!.toFixed(1)} ms a second in the page, ${all!.toFixed(0)} ms in all processes`,
        )
      })
    }
  })
