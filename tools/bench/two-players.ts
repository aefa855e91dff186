import { GAMES } from '#shared/games'
import { AppHarness } from '../testing/app-harness'
import { TWO_PLAYER_TRIALS } from '../two-players'
import { playStepped } from './support/frame-times'
import { inTurns, mean, ratio, type Reporter } from './support/measure'

const ROUNDS = 3

export default (report: Reporter): Promise<void> =>
  AppHarness.use(async (harness) => {
    for (const [game, trials] of TWO_PLAYER_TRIALS) {
      const title = GAMES[game].title.en
      if (!title.includes(process.env.SCENE ?? '')) continue
      const { forOne, forTwo } = await inTurns(ROUNDS, { forOne: 0, forTwo: 1 }, async (index) => {
        const { all } = await playStepped(harness, (await trials.scenes())[index]!)
        return mean(all.map(({ thread }) => thread))
      })
      report(`${title} for two, mean script a frame`, ratio(forTwo, forOne, 'for one'))
    }
  })
