import { setTimeout } from 'node:timers/promises'
import { AppHarness } from '../testing/app-harness'
import { bareScene } from './support/baselines'
import { OPENING_MS, playLive } from './support/frame-times'
import { inRounds, percentile, ratio, spread, type Reporter } from './support/measure'
import { ORDINARY_SCENES, selectScenes } from './support/scenes'
import { framesOf, scriptPercentiles, traced, type FrameTime } from './support/trace'

const ROUNDS = 3

/** Returns a percentile of the time from one frame to the next, for each run. */
const gaps = (runs: readonly FrameTime[][], fraction: number): number[] =>
  runs.map((frames) =>
    percentile(
      frames.slice(1).map(({ start }, index) => start - frames[index]!.start),
      fraction,
    ),
  )

export default (report: Reporter): Promise<void> =>
  AppHarness.use(async (harness) => {
    const app = await bareScene(harness.newFolder())
    const bare = await inRounds(ROUNDS, () =>
      harness.withApp(
        harness.newFolder(),
        [],
        async ({ page }) => framesOf(await traced(page, () => setTimeout(OPENING_MS))),
        app,
      ),
    )
    for (const [name, makeScene] of selectScenes(ORDINARY_SCENES)) {
      const runs = await inRounds(ROUNDS, async () => playLive(harness, await makeScene()))
      const { thread, wall } = scriptPercentiles(runs, 1)
      report(`${name}, from frame to frame`, ratio(gaps(runs, 0.5), gaps(bare, 0.5), 'of a bare scene'))
      report('  the longest gap', ratio(gaps(runs, 1), gaps(bare, 1), 'of a bare scene'))
      report('  the worst frame’s script', `${spread(thread)}; by the wall clock ${spread(wall)}`)
    }
  })
