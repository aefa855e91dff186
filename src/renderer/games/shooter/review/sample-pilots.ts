import { DIRECTIONS, type Point } from '#engine/rules/grid'
import { between, pick, type Random } from '#engine/rules/random'
import type { Run } from '#engine/session/run'
import { EXPERT, flyUntil, NEWCOMER, type Skill } from '../bot/autopilot'
import { keysToChange } from '../bot/plans'
import * as CampaignV1 from '../campaign-v1/autopilot'
import type * as CampaignV1State from '../campaign-v1/state'
import type * as Campaign from '../campaign/state'
import { isCampaign, isCampaignV1, type GameEvent, type State } from '../rules'
import { planeOf } from './adapters'
import { rankPlans } from './search/planner'
import { STILL } from './search/simulation'

export type FlightRun = Run<State, GameEvent>

const CLASSIC_DECISION_MS = 50

/** Holds the first player's keys the way of a move, for a while. */
export function hold(run: FlightRun, move: Point, ms: number): void {
  for (const action of keysToChange(planeOf(run.state, 1).held, move)) run.input(run.time, action)
  run.advanceTo(run.time + ms)
}

const flyCampaign = (run: FlightRun, until: number, skill: Skill): void =>
  flyUntil(run as Run<Campaign.State>, until, ...Array.from({ length: run.playerCount }, () => skill))

/** Each campaign has its own autopilot. In Classic a bot takes the likeliest plan, often, and never plays ahead. */
export function flyWell(run: FlightRun, until: number): void {
  if (isCampaign(run.state)) flyCampaign(run, until, EXPERT)
  else if (isCampaignV1(run.state)) CampaignV1.flyUntil(run as Run<CampaignV1State.State>, until, CampaignV1.ACE)
  else while (!run.outcome && run.time < until) hold(run, rankPlans(run.state, 1)[0]!.move, CLASSIC_DECISION_MS)
}

export const flyAsNewcomer = (run: FlightRun, until: number): void => flyCampaign(run, until, NEWCOMER)

/** Each habit flies for a second or so, whatever comes. */
const HABITS: readonly ((run: FlightRun, random: Random) => void)[] = [
  (run) => hold(run, STILL, 1000),
  (run) => hold(run, { x: planeOf(run.state, 1).x > 240 ? -1 : 1, y: 0 }, 900),
  (run, random) => {
    run.input(run.time, `+${pick(random, DIRECTIONS)}`)
    run.advanceTo(run.time + between(random, 100, 500))
    hold(run, STILL, between(random, 100, 900))
  },
  (run, random) => {
    const { x, y } = planeOf(run.state, 1)
    const drag = [between(random, 40, 440) - x, between(random, 420, 640) - y].map((way) => Math.round(way / 40))
    for (let frame = 0; frame < 40; frame++) run.input(run.time + 17, 'drag', drag)
    run.advanceTo(run.time + between(random, 0, 600))
  },
]

/** A clumsy pilot sits still, sweeps from side to side, presses keys at random or drags the plane about. */
export function flyClumsily(run: FlightRun, until: number, random: Random): void {
  const habit = pick(random, HABITS)
  while (!run.outcome && run.time < until) habit(run, random)
}
