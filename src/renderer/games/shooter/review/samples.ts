import { between, pick, seedRandom, type Random } from '#engine/rules/random'
import { Run } from '#engine/session/run'
import type { ReviewSamples } from '#engine/testing/review'
import { ATTACK_IDS } from '../campaign/roster'
import { rulesFor, type Setup } from '../rules'
import { blundersFor } from './sample-blunders'
import { flyAsNewcomer, flyClumsily, flyWell, type FlightRun } from './sample-pilots'

const LENGTH_MS = { classic: 60_000, other: 24_000, clumsy: 90_000, long: 300_000 }
const ROUND_MS = 100

export function newFlight(mode: string, version: number, setup: Setup, seed: string): FlightRun {
  const players = 'players' in setup ? ([{}, {}] as const) : undefined
  const header = { id: 'sample', game: 'shooter', mode, rules: version, seed, seedChosen: false, setup }
  return new Run(rulesFor(mode, version, players)!, players ? { ...header, players } : header)
}

/** Of each ten seeds, four are Classic, and the rest cover the other modes, the first campaign and co-op. */
function flightOf(seed: number, random: Random): FlightRun {
  const name = `sample ${seed}`
  const difficulty = pick(random, [0, 1, 2] as const)
  const plane = between(random, 0, 2)
  const pilot = { plane, spareLives: 0, shield: 0 }
  const stage = between(random, 1, 5)
  const others: readonly [version: number, setup: Extract<Setup, { mode: string }>][] = [
    [2, { mode: 'campaign', difficulty, plane, start: between(random, 1, 6) }],
    [1, { mode: 'campaign', difficulty, stage, bossOnly: false }],
    [1, { mode: 'endless', difficulty, plane, start: 1 }],
    [1, { mode: 'boss-rush', difficulty, plane, start: 1 }],
    [2, { mode: 'practice', difficulty, plane, start: between(random, 1, ATTACK_IDS.length) }],
    [1, { mode: 'campaign', difficulty, start: stage, players: [pilot, pilot] }],
  ]
  const other = others[seed % 10]
  return other ? newFlight(other[1].mode, other[0], other[1], name) : newFlight('classic', 1, {}, name)
}

const lengthOf = ({ header }: FlightRun): number => (header.mode === 'classic' ? LENGTH_MS.classic : LENGTH_MS.other)

export const samples: ReviewSamples = {
  clean(seed) {
    const run = flightOf(seed, seedRandom(`mode ${seed}`))
    flyWell(run, lengthOf(run))
    return run as Run
  },
  planted(seed) {
    const random = seedRandom(`blunder ${seed}`)
    // A blunder that comes to nothing, such as a freeze under an empty sky, is planted afresh.
    for (;;) {
      const run = flightOf(seed, seedRandom(`mode ${seed}`))
      const length = lengthOf(run)
      const latest = run.header.mode === 'practice' ? 6000 : 0.6 * length
      flyWell(run, ROUND_MS * between(random, 35, latest / ROUND_MS))
      const span = pick(random, blundersFor(run.header.mode))(run)
      if (!span) continue
      flyWell(run, Math.max(length, run.time + 3000))
      return { run: run as Run, ...span }
    }
  },
  clumsy(seed) {
    const random = seedRandom(`mode ${seed}`)
    const run = flightOf(seed, random)
    flyClumsily(run, LENGTH_MS.clumsy, random)
    return run as Run
  },
  long(seed) {
    // A newcomer lasts five minutes on Cadet, and the campaign has the costliest ticks.
    const run = newFlight(
      'campaign',
      2,
      { mode: 'campaign', difficulty: 0, plane: seed % 3, start: 1 + (seed % 4) },
      `${seed}`,
    )
    flyAsNewcomer(run, LENGTH_MS.long)
    return run as Run
  },
}
