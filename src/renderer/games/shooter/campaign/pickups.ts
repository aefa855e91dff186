import { heading, rotated } from '#engine/rules/angles'
import type { Point } from '#engine/rules/grid'
import { clamp } from '#engine/rules/numbers'
import { filterInPlace } from '../rules/movers'
import { positionOf } from '../rules/state'
import { FIELD, MAX_BOMBS, TICK_MS } from '../rules/tuning'
import { areaAt } from './arcade'
import { bodies } from './bodies'
import { addLife } from './lives'
import { isWithheld } from './loadouts'
import { isFlying, nearestOf, pilotOf, pilotsInTurn } from './pilots'
import { MAX_POWER } from './planes'
import { keepChain, POINTS, STAR_LINE, starValueAt } from './score'
import type { Cargo } from './stage-spec'
import type { Bullet, Emit, Pickup, Pilot, State } from './state'

const CATCH_RADIUS = 24
const MAGNET_RADIUS = 70
const MAGNET_SPEED = 760
/** The two supplies of a pair fall this far apart. */
const PAIR_GAP = 64
/** A supply falls at least this far from either side of the field. */
const SIDE_MARGIN = 30
/** A falling pick-up keeps this share of its sideways speed at each tick. */
const SIDEWAYS_DAMPING = 0.975
/** A plane must stay within this distance of a survivor for this long. */
export const RESCUE = { radius: 44, ms: 700 }

export function dropStars(state: State, { x, y }: Point, count: number): void {
  for (let index = 0; index < count; index++) {
    const thrown = rotated({ x: 0, y: count === 1 ? 0 : -40 - 5 * count }, (360 * index) / count)
    state.pickups.push({ kind: 'star', x, y, vx: thrown.x + 0, vy: thrown.y - 70, value: 0, player: 0 })
  }
}

export function dropSupply(state: State, { player }: Pilot, { x, y }: Point, kind: Cargo, emit: Emit): void {
  state.pickups.push({
    kind,
    x: clamp(x, SIDE_MARGIN, FIELD.width - SIDE_MARGIN),
    y,
    vx: 0,
    vy: -120,
    value: 0,
    player,
  })
  emit({ type: 'supply-arrived' })
}

/** Drops a supply for each player, side by side in the order of their planes. */
export function dropCargo(state: State, { x, y }: Point, kind: Cargo, emit: Emit): void {
  const reach = (PAIR_GAP * (state.pilots.length - 1)) / 2
  const left = clamp(x, SIDE_MARGIN + reach, FIELD.width - SIDE_MARGIN - reach) - reach
  const fromLeft = pilotsInTurn(state).toSorted((a, b) => a.x - b.x)
  fromLeft.forEach((pilot, index) => dropSupply(state, pilot, { x: left + index * PAIR_GAP, y }, kind, emit))
}

/** Takes bullets off the field, for a few points each to each of the `earners`. */
export function cancelBullets(state: State, bullets: readonly Bullet[], earners: readonly Pilot[], emit: Emit): void {
  if (bullets.length === 0) return
  const cancelled = new Set(bullets)
  filterInPlace(state.bullets, (bullet) => {
    if (!cancelled.has(bullet)) return true
    for (const pilot of earners) pilot.score += POINTS.cancelled
    emit({ type: 'cancelled', at: positionOf(bullet) })
    return false
  })
}

export function steerPickups(state: State): void {
  const { pickups } = state
  filterInPlace(pickups, ({ y }) => y < FIELD.height + 30)
  for (const pickup of pickups) {
    if (pickup.value === 0) {
      pickup.vx *= SIDEWAYS_DAMPING
      continue
    }
    const way = heading(pickup, pilotOf(state, pickup.player))
    pickup.vx = way.x * MAGNET_SPEED
    pickup.vy = way.y * MAGNET_SPEED
  }
}

function collect(state: State, pilot: Pilot, pickup: Pickup, emit: Emit): void {
  const { kind } = pickup
  if (kind === 'star') {
    pilot.score += pickup.value
    return emit({ type: 'star-caught' })
  }
  if (isWithheld(state.setup, kind)) pilot.score += POINTS.spareSupply
  else if (kind === 'life') addLife(state, pilot, emit)
  else if (kind === 'power' && pilot.power < MAX_POWER) pilot.power++
  else if (kind === 'bomb' && pilot.bombs < MAX_BOMBS) pilot.bombs++
  else pilot.score += POINTS.spareSupply
  emit({ type: 'collected', at: positionOf(pickup), cargo: kind, player: pilot.player })
}

/** Returns the free pick-ups that a pilot draws in: those that are near, or all from above the line or after a boss. */
function pickupsInReach(state: State, pilot: Pilot): Pickup[] {
  const drawsAll = (isFlying(pilot) && pilot.y <= STAR_LINE) || state.acts[0]?.type === 'tally'
  const reached = drawsAll ? state.pickups : bodies.pickups.touching(areaAt(pilot, MAGNET_RADIUS))
  return reached.filter(({ value, player }) => value === 0 && (player === 0 || player === pilot.player))
}

/** Draws in pick-ups, and collects them. A star that both players reach goes to the nearer. */
export function collectPickups(state: State, emit: Emit): void {
  if (state.pickups.length === 0) return
  const pilots = pilotsInTurn(state)
  const reached = pilots.map((pilot) => pickupsInReach(state, pilot))
  for (const pickups of reached) {
    for (const pickup of pickups) {
      const claimants = pilots.filter((_, index) => reached[index]!.includes(pickup))
      const { player, y } = nearestOf(claimants, pickup)
      pickup.player = player
      pickup.value = starValueAt(y)
    }
  }
  for (const pilot of pilots) {
    const caught = bodies.pickups.touching(areaAt(pilot, CATCH_RADIUS)).filter(({ player }) => player === pilot.player)
    for (const pickup of caught) collect(state, pilot, pickup, emit)
    if (caught.length > 0) filterInPlace(state.pickups, (pickup) => !caught.includes(pickup))
  }
}

function rescue(state: State, pilot: Pilot, at: Point, emit: Emit): void {
  const points = POINTS.rescue * ++state.tally.rescued
  const { player } = pilot
  pilot.rescued++
  pilot.score += points
  keepChain(state, pilot)
  state.news = { type: 'rescued', points, at: state.time, player }
  emit({ type: 'rescued', at, player })
}

export function rescueSurvivors(state: State, emit: Emit): void {
  filterInPlace(state.survivors, (survivor) => {
    const overhead = pilotsInTurn(state).filter(
      (pilot) => isFlying(pilot) && bodies.survivors.touching(areaAt(pilot, RESCUE.radius)).includes(survivor),
    )
    survivor.lifted = Math.max(0, survivor.lifted + (overhead.length > 0 ? TICK_MS : -TICK_MS / 2))
    if (survivor.lifted < RESCUE.ms) return true
    rescue(state, nearestOf(overhead, survivor), positionOf(survivor), emit)
    return false
  })
}
