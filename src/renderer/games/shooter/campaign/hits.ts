import { distance } from '#engine/rules/angles'
import { filterInPlace } from '../rules/movers'
import { positionOf } from '../rules/state'
import { DYING_MS } from '../rules/tuning'
import { areaAt, type ArcadeBody } from './arcade'
import { BEAM_RADIUS, nearestOnBeam } from './beams'
import { bodies, HIT_RADIUS } from './bodies'
import { forfeitAttackBonus } from './boss-fight'
import { BOSSES } from './bosses'
import { bulletsTouching } from './bullet-bodies'
import { ENEMIES } from './enemy-specs'
import { bombsPerLife, makeSafe } from './lives'
import { dropSupply } from './pickups'
import { isFlying } from './pilots'
import { keepChain, multiplierOf, POINTS } from './score'
import { isCoop } from './setup'
import type { Bullet, Emit, Pilot, State } from './state'
import { dropBomb } from './weapons'

const GRAZE_RADIUS = 22
const CLEARED_RADIUS = 90
/** A bomb that is dropped within this time of a hit undoes it. */
export const LAST_CHANCE_MS = 150
/** A plane is safe for this long after its shield has taken a hit. */
const AFTER_SHIELD_MS = 1500

function isRamming({ boss }: State, plane: ArcadeBody): boolean {
  if (bodies.enemies.touching(plane).some(({ kind, health }) => health > 0 && !ENEMIES[kind].on)) return true
  if (!boss || boss.exit || BOSSES[boss.kind].on) return false
  return bodies.hulls.touching(plane).length > 0 || bodies.parts.touching(plane).some(({ health }) => health > 0)
}

/** Arcade has no slanted boxes, so a beam is tested as a circle at its nearest point to the plane. */
function isInBeam({ beams, time }: State, pilot: Pilot): boolean {
  return beams.some(
    (beam) =>
      time >= beam.armedAt && bodies.pilots.touching(areaAt(nearestOnBeam(beam, pilot), BEAM_RADIUS)).includes(pilot),
  )
}

function countGrazes(state: State, pilot: Pilot, near: readonly Bullet[], emit: Emit): void {
  const bit = 1 << pilot.player
  for (const bullet of near) {
    if (bullet.grazedBy & bit) continue
    bullet.grazedBy |= bit
    pilot.tally.grazes++
    keepChain(state, pilot)
    pilot.score += POINTS.graze * multiplierOf(pilot.chain)
    emit({ type: 'grazed', at: positionOf(bullet) })
  }
}

/** Clears the field of bullets. In co-op it clears only those near the plane, so that the partner must still dodge. */
function clearBullets(state: State, pilot: Pilot): void {
  filterInPlace(state.bullets, (bullet) => isCoop(state.setup) && distance(bullet, pilot) > CLEARED_RADIUS)
}

function loseLife(state: State, pilot: Pilot, emit: Emit): void {
  const { time, setup } = state
  const at = positionOf(pilot)
  const { player } = pilot
  pilot.struckAt = null
  makeSafe(state, pilot)
  forfeitAttackBonus(state)
  if (--pilot.lives === 0) {
    pilot.firstOutAt ??= time
    if (!state.pilots.some(isFlying)) state.endsAt = time + DYING_MS
    return emit({ type: 'player-destroyed', at, player })
  }
  clearBullets(state, pilot)
  pilot.bombs = Math.max(pilot.bombs, bombsPerLife(setup))
  emit({ type: 'player-hit', at, player })
  if (setup.difficulty === 0 || pilot.power === 1) return
  // The lost power falls from further up the field, where it can be caught again.
  pilot.power--
  dropSupply(state, pilot, { x: at.x, y: Math.max(60, at.y - 260) }, 'power', emit)
}

/** On Cadet, a bomb that is left is dropped in place of a life. It is still a hit, for the chain and for the medal. */
function takeHit(state: State, pilot: Pilot, emit: Emit): void {
  pilot.tally.hits++
  pilot.chain = 0
  if (state.setup.difficulty > 0 || !dropBomb(state, pilot, emit)) loseLife(state, pilot, emit)
}

/** A shield that is ready takes the hit at once, which then costs nothing else. */
function hitPlane({ time }: State, pilot: Pilot, emit: Emit): void {
  const { shield, player } = pilot
  const isShielded = shield !== null && time >= shield.readyAt
  if (isShielded) {
    shield.readyAt = time + shield.rechargeMs
    pilot.safeUntil = time + AFTER_SHIELD_MS
  } else pilot.struckAt = time
  emit({ type: isShielded ? 'shield-broken' : 'struck', at: positionOf(pilot), player })
}

/** Counts near misses and hits on a plane. Neither counts while it is safe. */
export function resolveHits(state: State, pilot: Pilot, emit: Emit): void {
  const { time } = state
  if (pilot.struckAt !== null) {
    if (time - pilot.struckAt >= LAST_CHANCE_MS) takeHit(state, pilot, emit)
    return
  }
  if (time < pilot.safeUntil || state.endsAt !== null) return
  const near = bulletsTouching(state.bullets, areaAt(pilot, GRAZE_RADIUS))
  countGrazes(state, pilot, near, emit)
  const plane = areaAt(pilot, HIT_RADIUS)
  const isShot = bulletsTouching(near, plane).length > 0
  if (isShot || isRamming(state, plane) || isInBeam(state, pilot)) hitPlane(state, pilot, emit)
}
