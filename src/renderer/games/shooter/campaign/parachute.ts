// In co-op, a pilot who is out of lives hangs under a parachute until something brings them back.
import { steer } from '../rules/steering'
import { FIELD, TICK_MS } from '../rules/tuning'
import { areaAt } from './arcade'
import { bodies } from './bodies'
import { raiseLives } from './lives'
import { isFlying, partnerOf, steeringOf } from './pilots'
import type { Emit, Pilot, State } from './state'

/** The partner must stay within this distance of the parachute for this long. */
export const REVIVAL = { radius: 60, ms: 1500 }
/** A parachute is slower than any plane, so a partner who does not want to pay can keep away. */
const PARACHUTE_SPEED = 90
const SINKING_SPEED = 25
/** A parachute sinks no lower than this by itself. */
const RESTING_ROW = FIELD.height - 200

export function steerParachute(pilot: Pilot): void {
  steer({ ...steeringOf(pilot), lives: 1 }, PARACHUTE_SPEED, PARACHUTE_SPEED)
  if (pilot.y < RESTING_ROW) pilot.vy += SINKING_SPEED
}

/** Returns what a pilot would pay to bring their partner back, if they can pay. */
export function revivalCost(rescuer: Pilot): 'bomb' | 'life' | undefined {
  if (!isFlying(rescuer)) return undefined
  if (rescuer.bombs > 0) return 'bomb'
  return rescuer.lives > 1 ? 'life' : undefined
}

/** Lifts a pilot who is out while their partner is near. They come back with no new bombs, or two could go on for ever. */
export function liftParachute(state: State, pilot: Pilot, emit: Emit): void {
  const rescuer = partnerOf(state, pilot)!
  const cost = revivalCost(rescuer)
  const isLifting = cost !== undefined && bodies.pilots.touching(areaAt(pilot, REVIVAL.radius)).includes(rescuer)
  pilot.lifted = Math.max(0, pilot.lifted + (isLifting ? TICK_MS : -TICK_MS / 2))
  if (pilot.lifted < REVIVAL.ms) return
  if (cost === 'bomb') rescuer.bombs--
  else rescuer.lives--
  rescuer.revivals++
  raiseLives(state, pilot, 1, emit)
}
