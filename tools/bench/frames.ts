// `SCENE=Maze npm run bench -- frames` measures only the scenes that have that in their name.
import { AppHarness } from '../testing/app-harness'
import { playStepped } from './support/frame-times'
import { inRounds, percentile, relativeToSort, spread, type Reporter } from './support/measure'
import { EXTREME_SCENES, ORDINARY_SCENES, selectScenes } from './support/scenes'
import { scriptPercentiles } from './support/trace'

const ROUNDS = 3

export default (report: Reporter): Promise<void> =>
  AppHarness.use(async (harness) => {
    for (const [name, makeScene] of selectScenes({ ...ORDINARY_SCENES, ...EXTREME_SCENES })) {
      const runs = await inRounds(ROUNDS, async () => playStepped(harness, await makeScene()))
      const [all, openings] = [runs.map((run) => run.all), runs.map((run) => run.opening)]
      const frameCounts = all.map(({ length }) => length)
      report(name, `${percentile(frameCounts, 0.5)} frames a run`)
      for (const [what, frames, fraction] of [
        ['median', all, 0.5],
        ['99th percentile', all, 0.99],
        ['worst in the first ten seconds', openings, 1],
        ['worst', all, 1],
      ] as const) {
        const { thread, wall } = scriptPercentiles(frames, fraction)
        report(`  ${what}`, `${relativeToSort(thread)}; by the wall clock ${spread(wall)}`)
      }
    }
  })
