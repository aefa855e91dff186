import type { Mover } from '../rules/state'
import { FIELD, TICK_MS } from '../rules/tuning'
import { BodyGroup, NONE, world } from './arcade'
import { PARTS } from './boss-spec'
import { BOSSES } from './bosses'
import { stepBullets } from './bullet-bodies'
import { ENEMIES } from './enemy-specs'
import { SHOTS } from './planes'
import type { Boss, Enemy, Part, Pickup, Pilot, Shot, State, Survivor } from './state'

/** The plane can be hit only within this radius of its middle. */
export const HIT_RADIUS = 3
/** The plane's middle stays this far from the top and the bottom, and may reach either side. */
export const EDGE = 44
const PICKUP_FALL = { acceleration: 220, star: 150, supply: 90 }

world.setBounds(-HIT_RADIUS, EDGE - HIT_RADIUS, FIELD.width + 2 * HIT_RADIUS, FIELD.height - 2 * (EDGE - HIT_RADIUS))

/** These groups hold the bodies of the tick that is under way. */
export const bodies = {
  pilots: new BodyGroup<Pilot>(
    () => HIT_RADIUS,
    (body) => (body.collideWorldBounds = true),
  ),
  enemies: new BodyGroup<Enemy>(({ kind }) => ENEMIES[kind].shape),
  hulls: new BodyGroup<Boss>(({ kind }) => BOSSES[kind].hull),
  parts: new BodyGroup<Part>(({ kind }) => PARTS[kind].radius),
  shots: new BodyGroup<Shot>(({ kind }) => SHOTS[kind].radius),
  survivors: new BodyGroup<Survivor>(() => 20),
  pickups: new BodyGroup<Pickup>(
    ({ kind }) => (kind === 'star' ? 12 : 24),
    (body, { kind, value, vy }) => {
      const isSpeedingUp = value === 0 && vy < PICKUP_FALL[kind === 'star' ? 'star' : 'supply']
      body.acceleration.y = isSpeedingUp ? PICKUP_FALL.acceleration : 0
    },
  ),
}

const GROUPS: readonly Pick<BodyGroup<Mover>, 'readBack'>[] = Object.values(bodies)

/** Moves everything on by one tick, through Arcade's world. */
export function stepWorld(state: State): void {
  const { boss } = state
  bodies.pilots.lend(state.pilots)
  bodies.enemies.lend(state.enemies)
  bodies.hulls.lend(boss ? [boss] : NONE)
  bodies.parts.lend(boss?.parts ?? NONE)
  bodies.shots.lend(state.shots)
  bodies.survivors.lend(state.survivors)
  bodies.pickups.lend(state.pickups)
  world.step(TICK_MS / 1000)
  for (const group of GROUPS) group.readBack()
  stepBullets(state)
}
