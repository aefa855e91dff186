import { setTimeout } from 'node:timers/promises'
import { AppHarness } from '../testing/app-harness'
import { playInputs } from '../testing/input-driver'
import { storeRun, storeSettings } from '../testing/player-folder'
import { bareScene, emptyWindow } from './support/baselines'
import { inTurns, median, ratio, type Reporter } from './support/measure'
import { memoryOf } from './support/processes'
import { ORDINARY_SCENES, type Scene } from './support/scenes'

const ROUNDS = 3
const PLAY_MS = 10_000
const READING_MS = 500
/** The figure is the median of this many readings, at the end of play. */
const LAST_READINGS = 9

/** Returns the memory of a process group toward the end of some work. */
async function memoryDuring(pid: number, work: Promise<unknown>): Promise<number> {
  const readings: number[] = []
  const timer = setInterval(() => readings.push(memoryOf(pid)), READING_MS)
  await work.finally(() => clearInterval(timer))
  return median(readings.slice(-LAST_READINGS))
}

function leftAlone(harness: AppHarness, app?: string): Promise<number> {
  return harness.withApp(harness.newFolder(), [], ({ process }) => memoryDuring(process.pid!, setTimeout(PLAY_MS)), app)
}

function inPlay(harness: AppHarness, { run, bot }: Scene, muted: boolean): Promise<number> {
  const folder = storeSettings(harness.newFolder(), { muted })
  const [flags, from] = [storeRun(folder, run), run.log.length]
  bot(run, run.time + PLAY_MS)
  return harness.withApp(folder, flags, ({ page, process }) => memoryDuring(process.pid!, playInputs(page, run, from)))
}

export default (report: Reporter): Promise<void> =>
  AppHarness.use(async (harness) => {
    const [empty, bare] = [emptyWindow(harness.newFolder()), await bareScene(harness.newFolder())]
    const games = Object.entries(ORDINARY_SCENES).flatMap(([name, makeScene]) =>
      [false, true].map((muted) => {
        const measure = async (): Promise<number> => inPlay(harness, await makeScene(), muted)
        return [muted ? `${name}, muted` : name, measure] as const
      }),
    )
    const measures: Record<string, () => Promise<number>> = {
      empty: () => leftAlone(harness, empty),
      home: () => leftAlone(harness),
      bare: () => leftAlone(harness, bare),
      ...Object.fromEntries(games),
    }
    const memory = await inTurns(ROUNDS, measures, (measure) => measure())
    report('Home', ratio(memory.home!, memory.empty!, 'of an empty window', 'MiB'))
    for (const [name] of games) report(name, ratio(memory[name]!, memory.bare!, 'of a bare scene', 'MiB'))
  })
