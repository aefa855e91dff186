import { distance } from '#engine/rules/angles'
import type { Point } from '#engine/rules/grid'
import type { SteeringState } from '../rules/steering'
import type { Pilot, State } from './state'

/** The players take turns at winning ties. A turn is not a round number, so that it keeps out of step with the guns. */
const TURN_MS = 1010

/** A pilot who is not flying is out of lives, and in co-op hangs under a parachute. */
export const isFlying = ({ lives }: Pilot): boolean => lives > 0

export const pilotOf = ({ pilots }: Readonly<State>, player: number): Pilot => pilots[player - 1]!

export const partnerOf = ({ pilots }: Readonly<State>, pilot: Pilot): Pilot | undefined =>
  pilots.find((other) => other !== pilot)

/** Returns the pilots in an order that swaps at each turn, so that neither gains by coming first within a tick. */
export const pilotsInTurn = ({ pilots, time }: Readonly<State>): readonly Pilot[] =>
  pilots.length > 1 && Math.floor(time / TURN_MS) % 2 === 1 ? pilots.toReversed() : pilots

export const nearestOf = <Each extends Point>(candidates: readonly Each[], to: Point): Each =>
  candidates.reduce((a, b) => (distance(to, b) < distance(to, a) ? b : a))

/** Returns the pilot whom an enemy at a point attacks, which is the nearest one who is flying. */
export function nearestPilotTo(state: Readonly<State>, from: Point): Pilot {
  if (state.pilots.length === 1) return state.pilots[0]!
  const flying = pilotsInTurn(state).filter(isFlying)
  return nearestOf(flying.length > 0 ? flying : state.pilots, from)
}

export const steeringOf = (pilot: Pilot): SteeringState => ({
  player: pilot,
  held: pilot.held,
  pull: pilot.pull,
  lives: pilot.lives,
})
