import { AppHarness } from '../testing/app-harness'
import { assertHudMatches, playInputs, useFixedClock } from '../testing/input-driver'
import { storeRun } from '../testing/player-folder'
import { relativeToSort, median, percentile, ratio, type Reporter } from './support/measure'
import { SCENES, type Scene } from './support/scenes'
import { scriptByFrame, traced, type TraceEvent } from './support/trace'

const FRAME_MS = 16
const PLAY_MS = 26_000
/** These frames cover the countdown and the first seconds of play, in which code is compiled and textures are made. */
const WARM_UP_FRAMES = 400
/** Without a GPU nearly all of a frame goes on pixels, which are not measured. This draws a quarter as many. */
const FEW_PIXELS = '--force-device-scale-factor=0.5'

function watch(harness: AppHarness, { run, bot }: Scene): Promise<TraceEvent[]> {
  const folder = harness.newFolder()
  const [flags, from] = [storeRun(folder, run), run.log.length]
  bot(run, run.time + PLAY_MS)
  return harness.withApp(folder, [...flags, FEW_PIXELS], async ({ page }) => {
    await useFixedClock(page, FRAME_MS)
    return traced(page, async () => {
      const hud = await playInputs(page, run, from)
      // In versus the app's own opponent plays, and thinks at its own pace, so the result differs.
      if (run.header.mode !== 'versus' || run.header.players) assertHudMatches(run, hud)
    })
  })
}

/** Returns each frame's time in script: the page thread's own processor time, and the wall clock's. */
export async function frameTimes(harness: AppHarness, scene: Scene): Promise<Record<'own' | 'wall', number[]>> {
  const events = await watch(harness, scene)
  return {
    own: scriptByFrame(events, 'tdur').slice(WARM_UP_FRAMES),
    wall: scriptByFrame(events, 'dur').slice(WARM_UP_FRAMES),
  }
}

export default (report: Reporter): Promise<void> =>
  AppHarness.use(async (harness) => {
    const worst = new Map<string, number>()
    for (const [name, make] of Object.entries(SCENES)) {
      if (!name.includes(process.env.SCENE ?? '')) continue
      const { own, wall } = await frameTimes(harness, await make())
      worst.set(name, percentile(own, 0.99))
      const rest = `median ${median(own).toFixed(2)} ms; ${percentile(wall, 0.99).toFixed(2)} ms by the wall clock`
      report(`${name}, 99th percentile of ${own.length} frames`, `${relativeToSort(worst.get(name)!)}; ${rest}`)
    }
    const [large, small] = [worst.get('Maze, 200 by 200 cells'), worst.get('Maze, 20 by 14 cells')]
    if (large && small) report('The large maze', ratio(large, small, 'of the small one'))
  })
