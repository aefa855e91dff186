import type { Numbers } from '#engine/mode'
import { joinPlayerOptions } from '#engine/players'
import { range } from '#engine/rules/numbers'
import { FIRST_PROFILE } from '#shared/stored/profiles'
import type { State } from '../../src/renderer/games/maze/rules'
import { NO_HANDICAP, type Handicap, type VersusSetup } from '../../src/renderer/games/maze/rules/versus'
import { driverOf, movesOf, SKILLS, versusBots } from '../../src/renderer/games/maze/testing/bots'
import {
  followOffers,
  NO_HANDICAPS,
  winRate,
  type Handicaps,
  type Pairing,
} from '../../src/renderer/games/maze/testing/matches'
import type { Reporter } from '../bench/support/measure'
import type { Scene } from '../bench/support/scenes'
import { runOf } from '../testing/bots'
import type { TwoPlayerTrials } from './trials'

const MATCHES = 200
/** Each series starts from no handicaps, and takes every offer for this many matches. */
const SERIES = { count: 20, matches: 6 }
/** By this time the mazes are at their largest, for one player and for two. */
const BUSY_MS = 110_000

/** Each `handicap` is the weaker bot's, and was chosen on other seeds than are measured here. */
const PAIRINGS: readonly (Pairing & { readonly name: string; readonly handicap: Handicap })[] = [
  {
    name: 'adult against teenager',
    skills: [SKILLS.adult, SKILLS.teenager],
    minutes: 2,
    handicap: { headStart: 2, mazeSize: 100 },
  },
  {
    name: 'adult against child',
    skills: [SKILLS.adult, SKILLS.child],
    minutes: 2,
    handicap: { headStart: 3, mazeSize: 80 },
  },
  {
    name: 'adult against young child',
    skills: [SKILLS.adult, SKILLS.youngChild],
    minutes: 2,
    handicap: { headStart: 3, mazeSize: 50 },
  },
]

const FIXTURE: VersusSetup = { minutes: 1, handicaps: [NO_HANDICAP, { headStart: 2, mazeSize: 80 }] }

const optionsOf = ({ minutes, handicaps }: VersusSetup): Numbers => ({
  minutes,
  ...joinPlayerOptions(handicaps.map((own) => ({ ...own }))),
})

async function sceneForOne(): Promise<Scene> {
  const run = await runOf('maze', 'time-attack', { race: true })
  const playUntil = driverOf(run, [movesOf(SKILLS.expert, () => (run.state as State).board, 'bot')])
  playUntil(BUSY_MS)
  return { run, bot: (_run, until) => playUntil(until) }
}

async function sceneForTwo(): Promise<Scene> {
  const setup = { minutes: 3, handicaps: NO_HANDICAPS }
  const run = await runOf('maze', 'time-attack', setup, {
    options: optionsOf(setup),
    players: [{ profile: FIRST_PROFILE }, {}],
  })
  const playUntil = versusBots(run, [SKILLS.expert, SKILLS.expert])
  playUntil(BUSY_MS)
  return { run, bot: (_run, until) => playUntil(until) }
}

const describe = (handicaps: Handicaps): string =>
  `a head start of ${handicaps[1].headStart} and mazes at ${handicaps[1].mazeSize}%`

function reportPairing({ name, handicap, ...pairing }: (typeof PAIRINGS)[number], report: Reporter): void {
  const share = (handicaps: Handicaps): string =>
    `${winRate(pairing, handicaps, MATCHES, 'bench').toFixed(0)}% of ${MATCHES} matches`
  const chosen: Handicaps = [NO_HANDICAP, handicap]
  report(`Maze, ${name}, no handicap`, `the stronger wins ${share(NO_HANDICAPS)}`)
  report(`Maze, ${name}, ${describe(chosen)}`, `the stronger wins ${share(chosen)}`)

  // Many series end on the same handicaps, which need measuring only once.
  const known = new Map<string, number>()
  const rates = range(1, SERIES.count).map((series) => {
    const reached = followOffers(pairing, SERIES.matches, `bench series ${series}`)
    const key = JSON.stringify(reached)
    if (!known.has(key)) known.set(key, winRate(pairing, reached, MATCHES, 'bench'))
    return known.get(key)!
  })
  const mean = rates.reduce((sum, rate) => sum + rate) / rates.length
  const even = rates.filter((rate) => rate >= 35 && rate <= 65).length
  report(
    `Maze, ${name}, after the offers of ${SERIES.matches} matches`,
    `the stronger wins ${mean.toFixed(0)}%; ${even} of ${SERIES.count} series are within 65 to 35, and all from ${Math.min(...rates).toFixed(0)}% to ${Math.max(...rates).toFixed(0)}%`,
  )
}

export default {
  fixtures: [
    {
      mode: 'time-attack',
      setup: FIXTURE,
      options: optionsOf(FIXTURE),
      drive: (run) => versusBots(run, [SKILLS.adult, SKILLS.child])(Infinity),
    },
  ],
  scenes: () => Promise.all([sceneForOne(), sceneForTwo()]),
  reportHandicaps(report) {
    for (const pairing of PAIRINGS) reportPairing(pairing, report)
  },
} satisfies TwoPlayerTrials
