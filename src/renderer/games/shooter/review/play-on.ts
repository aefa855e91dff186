import type { PlayOnResult } from '#engine/review/judge'
import { range } from '#engine/rules/numbers'
import type { Run } from '#engine/session/run'
import type { GameEvent, State } from '../rules'
import { planeOf } from './adapters'
import { REACTION_MS } from './search/moves'
import { flyOn } from './search/planner'
import { Simulation, STILL } from './search/simulation'

/** The planner flies for no longer than this, which bounds its work. */
const LONGEST_FLIGHT_MS = 20 * 60_000
/** The planner looks this far past its time, so that it never ends in a trap. */
const MARGIN_MS = 500
/** Only this many of the run's latest presses count against the planner's pace, or after a fast bot it could press nothing. */
const PAST_PRESSES = 7

/** Flies every player on until a time. It leaves a person time to react first, if the sky allows that. */
export function playOn(run: Run<State, GameEvent>, time: number): PlayOnResult {
  const players = range(1, run.playerCount)
  const isFlying = (): boolean => players.some((player) => planeOf(run.state, player).lives > 0)
  if (!isFlying()) return 'impossible'
  if (time - run.time > LONGEST_FLIGHT_MS) return 'gave-up'
  const past = run.log
    .filter((input) => input.time > run.time - 1000 && input.action.startsWith('+'))
    .slice(-PAST_PRESSES)
  for (const wait of [REACTION_MS, 0]) {
    const start = new Simulation(run)
    let isHit = false
    start.onEvent = ({ type }) => (isHit ||= ['struck', 'player-hit', 'player-destroyed'].includes(type))
    for (const player of players) start.hold(player, STILL)
    start.advanceTo(run.time + wait)
    const inputs = isHit ? undefined : flyOn(start, { players, until: time + MARGIN_MS, onlyEvades: false }, past)
    if (!inputs) continue
    for (const input of [...start.inputs, ...inputs]) if (input.time <= time) run.apply(input)
    run.advanceTo(time)
    return isFlying() && run.outcome !== 'lost' ? 'done' : 'gave-up'
  }
  return 'gave-up'
}
