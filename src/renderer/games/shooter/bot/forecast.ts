// A forecast predicts where the hazards will be. It uses only what a player can see: places, speeds, curves and warnings.
import { rotated } from '#engine/rules/angles'
import type { Point } from '#engine/rules/grid'
import type { HitShape } from '../campaign/arcade'
import { BEAM_RADIUS, nearestOnBeam, targetWithId } from '../campaign/beams'
import { HIT_RADIUS } from '../campaign/bodies'
import { PARTS } from '../campaign/boss-spec'
import { BOSSES } from '../campaign/bosses'
import { ENEMIES } from '../campaign/enemy-specs'
import { BULLET_RADII, STEERED_MS } from '../campaign/patterns'
import { PLANES } from '../campaign/planes'
import type { Beam, Bullet, Pilot, State } from '../campaign/state'
import type { Mover } from '../rules/state'
import { FIELD } from '../rules/tuning'

/** A hazard is a box with rounded corners, so a circle is one with no width or height. */
export interface Hazard extends Point {
  readonly halfWidth: number
  readonly halfHeight: number
  readonly radius: number
}

/** A prediction has what will be near the plane in this many seconds. */
export interface Prediction {
  readonly seconds: number
  readonly hazards: readonly Hazard[]
  readonly beams: readonly Pick<Beam, 'x' | 'y' | 'reach'>[]
}

const LOOKAHEAD_SECONDS = [0.025, 0.05, 0.08, 0.11, 0.15, 0.19, 0.24, 0.29, 0.35, 0.42, 0.5, 0.6]
/** A beam's warning line is treated as burning this long before it does. */
const BEAM_CAUTION_MS = 350
/** A shell is given this much room as it is about to split. */
const SPLIT_ROOM = 45
/** Aircraft turn, so they are given more room than they take. */
const AIRCRAFT_ROOM = 12

function bulletAt(bullet: Bullet, seconds: number, { wind, time }: Readonly<State>): Hazard {
  const age = time - bullet.since
  const steered = Math.min(seconds, Math.max(0, STEERED_MS - age) / 1000)
  // The bullet's mean velocity over the time has had this many seconds of its steering.
  const mean = steered * (1 - steered / seconds / 2)
  const turn = bullet.curl * mean
  const growth = Math.max(0.3, 1 + bullet.surge * mean)
  const velocity = turn === 0 ? { x: bullet.vx, y: bullet.vy } : rotated({ x: bullet.vx, y: bullet.vy }, turn)
  const isSplitting = bullet.split !== null && age + 1000 * seconds > bullet.split.after - 200
  const x = bullet.x + (growth * velocity.x + (wind * seconds) / 2) * seconds
  return {
    x: bullet.bounces ? FIELD.width - Math.abs(FIELD.width - Math.abs(x)) : x,
    y: bullet.y + (growth * velocity.y + (bullet.fall * seconds) / 2) * seconds,
    halfWidth: 0,
    halfHeight: 0,
    radius: isSplitting ? SPLIT_ROOM : BULLET_RADII[bullet.kind],
  }
}

export const aircraftAt = ({ x, y, vx, vy }: Mover, shape: HitShape, seconds: number): Hazard => ({
  x: x + vx * seconds,
  y: y + vy * seconds,
  halfWidth: typeof shape === 'number' ? 0 : shape.width / 2,
  halfHeight: typeof shape === 'number' ? 0 : shape.height / 2,
  radius: AIRCRAFT_ROOM + (typeof shape === 'number' ? shape : 0),
})

function beamAt(beam: Beam, seconds: number, state: Readonly<State>): Prediction['beams'][number] {
  const { vx = 0, vy = 0 } = targetWithId(state, beam.owner) ?? {}
  const partner = beam.partner === undefined ? undefined : targetWithId(state, beam.partner)
  const turning = Math.max(0, seconds - Math.max(0, beam.armedAt - state.time) / 1000)
  const reach = partner
    ? { x: beam.reach.x + (partner.vx - vx) * seconds, y: beam.reach.y + (partner.vy - vy) * seconds }
    : rotated(beam.reach, beam.turn * turning)
  return { x: beam.x + vx * seconds, y: beam.y + vy * seconds, reach }
}

export function aircraftOf({ enemies, boss }: Readonly<State>): (readonly [Mover, HitShape])[] {
  const flying = enemies
    .filter(({ kind }) => !ENEMIES[kind].on)
    .map((each) => [each, ENEMIES[each.kind].shape] as const)
  if (!boss || BOSSES[boss.kind].on) return flying
  return [
    ...flying,
    [boss, BOSSES[boss.kind].hull],
    ...boss.parts.map((part) => [part, PARTS[part.kind].radius] as const),
  ]
}

/** Returns a prediction for each of the coming moments, with the hazards that a pilot's plane could meet by then. */
export function forecast(state: Readonly<State>, pilot: Pilot): Prediction[] {
  const { time } = state
  const { speed } = PLANES[pilot.kind]
  const isNear = ({ x, y }: Point, range: number): boolean =>
    Math.abs(x - pilot.x) < range && Math.abs(y - pilot.y) < range
  const bullets = state.bullets.filter((bullet) => isNear(bullet, 300))
  const aircraft = aircraftOf(state)
  return LOOKAHEAD_SECONDS.map((seconds) => {
    const then = time + 1000 * seconds
    const hazards: Hazard[] = []
    const addIfNear = (hazard: Hazard): void => {
      if (isNear(hazard, speed * seconds + hazard.radius + hazard.halfWidth + hazard.halfHeight + 20))
        hazards.push(hazard)
    }
    for (const bullet of bullets) addIfNear(bulletAt(bullet, seconds, state))
    for (const [mover, shape] of aircraft) addIfNear(aircraftAt(mover, shape, seconds))
    const burning = state.beams.filter(({ armedAt, endsAt }) => then >= armedAt - BEAM_CAUTION_MS && then < endsAt + 50)
    return { seconds, hazards, beams: burning.map((beam) => beamAt(beam, seconds, state)) }
  })
}

/** Returns the room between the plane at a point and the nearest hazard, which is negative for a hit. */
export function clearance({ hazards, beams }: Prediction, at: Point): number {
  let least = Infinity
  for (const { x, y, halfWidth, halfHeight, radius } of hazards) {
    const dx = Math.max(0, Math.abs(x - at.x) - halfWidth)
    const dy = Math.max(0, Math.abs(y - at.y) - halfHeight)
    least = Math.min(least, Math.sqrt(dx * dx + dy * dy) - radius)
  }
  for (const beam of beams) {
    const { x, y } = nearestOnBeam(beam, at)
    // A plane could cross a beam between two moments, so a beam is given twice its width.
    least = Math.min(least, Math.sqrt((x - at.x) * (x - at.x) + (y - at.y) * (y - at.y)) - 2 * BEAM_RADIUS)
  }
  return least - HIT_RADIUS
}
