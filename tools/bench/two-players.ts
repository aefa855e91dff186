import { GAMES } from '#shared/games'
import { AppHarness } from '../testing/app-harness'
import { TWO_PLAYER_TRIALS } from '../two-players'
import { frameTimes } from './frames'
import { mean, median, percentile, ratio, type Reporter } from './support/measure'

const MEASURES = { mean, median, '99th percentile': (samples: readonly number[]) => percentile(samples, 0.99) }

export default (report: Reporter): Promise<void> =>
  AppHarness.use(async (harness) => {
    for (const [game, trials] of TWO_PLAYER_TRIALS) {
      const title = GAMES[game].title.en
      if (!title.includes(process.env.SCENE ?? '')) continue
      const [forOne, forTwo] = await trials.scenes()
      const [one, two] = [await frameTimes(harness, forOne), await frameTimes(harness, forTwo)]
      for (const [name, measure] of Object.entries(MEASURES))
        report(`${title} for two, ${name} of script a frame`, ratio(measure(two.own), measure(one.own), 'for one'))
    }
  })
