import { isDeepStrictEqual } from 'node:util'
import type { Numbers } from '#engine/mode'
import type { Run } from '#engine/session/run'
import { flyUntil, NEWCOMER, type Skill } from '../../src/renderer/games/shooter/bot/autopilot'
import { countOutlasting, playMatch, strongOutlasts } from '../../src/renderer/games/shooter/bot/pairing'
import { isAttacking } from '../../src/renderer/games/shooter/campaign/boss-fight'
import { isExposed } from '../../src/renderer/games/shooter/campaign/enemies'
import type { CoopSetup, PilotSetup } from '../../src/renderer/games/shooter/campaign/setup'
import type { State } from '../../src/renderer/games/shooter/campaign/state'
import { offerHandicap } from '../../src/renderer/games/shooter/handicap'
import type { Reporter } from '../bench/support/measure'
import { campaignBot, coopFlightOf, coopOptionsOf, flightOf } from '../testing/bots'
import type { TwoPlayerTrials } from './trials'

const COUNTED_RUNS = 60
const SERIES_RUNS = 40
const SAMPLE_MS = 100
/** This pilot barely dodges, so that a fixture is soon over. */
const DROWSY: Skill = { ...NEWCOMER, everyMs: 1500, error: 60 }

const unaided = (plane: number): PilotSetup => ({ plane, spareLives: 0, shield: 0 })

function fixtureOf(mode: CoopSetup['mode'], start: number): TwoPlayerTrials['fixtures'][number] {
  const setup: CoopSetup = { mode, difficulty: 2, start, players: [unaided(1), { plane: 2, spareLives: 1, shield: 1 }] }
  const drive = (run: Run): void => flyUntil(run as Run<State>, Infinity, DROWSY, DROWSY)
  return { mode, setup, options: coopOptionsOf(setup), drive }
}

/** Plays a series in which every offer is accepted. `usual` are the handicaps of the most runs, the strong player's first. */
function followOffers(): { outlasting: number; usual: readonly Numbers[] } {
  const held: Numbers[][] = []
  let handicaps: Numbers[] = [{}, {}]
  let outlasting = 0
  for (let number = 0; number < SERIES_RUNS; number++) {
    const match = playMatch(number, handicaps)
    const offer = offerHandicap(match)
    held.push(handicaps)
    outlasting += Number(strongOutlasts(match))
    handicaps = handicaps.map((own, index) => ({ ...own, ...offer?.changes[index] }))
  }
  const timesHeld = (one: Numbers[]): number => held.filter((other) => isDeepStrictEqual(one, other)).length
  return { outlasting, usual: held.reduce((a, b) => (timesHeld(b) > timesHeld(a) ? b : a)) }
}

/** Flies a stage, and returns the mean seconds that an attack lasts, and that an enemy is open to fire. */
function measureStage(run: Run): { attack: number; enemy: number } {
  const state = run.state as State
  const samples = { attack: 0, enemy: 0 }
  while (!run.outcome && state.acts[0]?.type !== 'tally') {
    campaignBot(run, run.time + SAMPLE_MS)
    samples.attack += Number(state.boss !== null && isAttacking(state.boss, state.time))
    samples.enemy += state.enemies.filter((enemy) => isExposed(enemy, state.time)).length
  }
  const seconds = (count: number, among: number): number => (count * SAMPLE_MS) / 1000 / among
  return { attack: seconds(samples.attack, state.tally.attacks), enemy: seconds(samples.enemy, state.tally.enemies) }
}

async function reportScaling(report: Reporter): Promise<void> {
  for (const [plane, start] of [1, 3, 5].entries()) {
    const shared = { mode: 'campaign', difficulty: 1, start } as const
    const one = measureStage(await flightOf({ ...shared, plane }))
    const two = measureStage(await coopFlightOf({ ...shared, players: [unaided(plane), unaided(plane)] }))
    const compared = (name: keyof typeof one): string => `${two[name].toFixed(2)} s against ${one[name].toFixed(2)} s`
    report(
      `Plane Fight, stage ${start}, two autopilots against one`,
      `an attack lasts ${compared('attack')}, and an enemy ${compared('enemy')}`,
    )
  }
}

export default {
  fixtures: [fixtureOf('campaign', 4), fixtureOf('endless', 1), fixtureOf('boss-rush', 1)],

  async scenes() {
    const shared = { mode: 'campaign', difficulty: 2, start: 5 } as const
    const forOne = await flightOf({ ...shared, plane: 0 })
    const forTwo = await coopFlightOf({ ...shared, players: [unaided(0), unaided(0)] })
    for (const run of [forOne, forTwo]) campaignBot(run, 20_000)
    return [
      { run: forOne, bot: campaignBot },
      { run: forTwo, bot: campaignBot },
    ]
  },

  async reportHandicaps(report) {
    const share = (count: number, runs: number): string =>
      `the strong autopilot outlasts the weak in ${count} of ${runs}`
    report('Plane Fight, no handicap', share(countOutlasting(COUNTED_RUNS, [{}, {}]), COUNTED_RUNS))
    const { outlasting, usual } = followOffers()
    report('Plane Fight, a series that accepts every offer', share(outlasting, SERIES_RUNS))
    report(
      `Plane Fight, that series’ usual handicaps, ${JSON.stringify(usual)}, on other seeds`,
      share(countOutlasting(COUNTED_RUNS, usual), COUNTED_RUNS),
    )
    await reportScaling(report)
  },
} satisfies TwoPlayerTrials
