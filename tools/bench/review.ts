import { reviewRun } from '#engine/review/review-run'
// `GAME=maze RUNS=20 npm run bench -- review` measures one game, on fewer runs.
import { range } from '#engine/rules/numbers'
import { listsMistakeIn, recordingOf, reviewOf, type ReviewSamples } from '#engine/testing/review'
import { GAME_IDS, isGameId, type GameId } from '#shared/games'
import { loadJudge } from '../tool/review'
import { relativeToSort, type Reporter } from './support/measure'

const RUNS = Number(process.env.RUNS ?? 100)
const LONG_RUNS = 5
/** The judges were tuned on seeds below this. */
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 5000)

const seeds = (count: number): number[] => range(FIRST_SEED, FIRST_SEED + count - 1)

async function measureGame(game: GameId, report: Reporter): Promise<void> {
  const judge = await loadJudge(game)
  const { samples } = (await import(`../../src/renderer/games/${game}/review/samples.ts`)) as { samples: ReviewSamples }

  const timings = seeds(LONG_RUNS).map((seed) => {
    const recording = recordingOf(samples.long(seed))
    const start = performance.now()
    let first: number | undefined
    reviewRun(judge, recording, ({ mistakes, progress }) => {
      if (mistakes.length > 0 || progress === 1) first ??= performance.now() - start
    })
    return { first: first!, whole: performance.now() - start }
  })
  for (const part of ['first', 'whole'] as const) {
    const times = timings.map((timing) => timing[part])
    const what = part === 'first' ? 'the first moment' : 'the whole review'
    report(`${game}, ${what} of five minutes`, relativeToSort(times))
  }

  const found = seeds(RUNS).filter((seed) => {
    const planted = samples.planted(seed)
    return listsMistakeIn(reviewOf(judge, planted.run), planted)
  })
  report(`${game}, planted blunders that are listed`, `${found.length} of ${RUNS}`)
  const blamed = seeds(RUNS).filter((seed) =>
    reviewOf(judge, samples.clean(seed)).mistakes.some(({ serious }) => serious),
  )
  report(`${game}, clean runs that are told of a serious mistake`, `${blamed.length} of ${RUNS}`)
}

export default async function review(report: Reporter): Promise<void> {
  const { GAME = '' } = process.env
  for (const game of isGameId(GAME) ? [GAME] : GAME_IDS) await measureGame(game, report)
}
