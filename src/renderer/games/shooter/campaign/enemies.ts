import { distance } from '#engine/rules/angles'
import type { Point } from '#engine/rules/grid'
import { headFor, isOnField, filterInPlace } from '../rules/movers'
import { FIELD } from '../rules/tuning'
import { areaAt } from './arcade'
import { bodies } from './bodies'
import { forDifficulty } from './difficulty'
import { ENEMIES } from './enemy-specs'
import { aimFrom, fireGun } from './guns'
import { nearestPilotTo } from './pilots'
import type { Enemy, State } from './state'
import { GROUND_LEAD_MS, placeAt } from './waves'

const DIVE_SPEED = [240, 330, 390] as const
/** An enemy holds its fire when it is nearer than this or lower than this, since the player could not dodge. */
const MIN_FIRING_DISTANCE = 110
const FIRST_EXPOSED_ROW = { air: 45, ground: 100 }
const LOWEST_FIRING_ROW = 0.68 * FIELD.height

/** Returns the time since the enemy's path reached the field, which its guns go by. */
export const ageOf = ({ kind, since }: Enemy, time: number): number =>
  time - since - (ENEMIES[kind].on ? GROUND_LEAD_MS : 0)

export const isInSight = (enemy: Enemy, time: number): boolean =>
  enemy.health > 0 && isOnField(enemy) && ageOf(enemy, time) >= (ENEMIES[enemy.kind].surfacesAt ?? -Infinity)

/** An enemy cannot be shot until it is well onto the field, so that the player sees it and it can fire. */
export const isExposed = (enemy: Enemy, time: number): boolean =>
  enemy.y >= (ENEMIES[enemy.kind].on ? FIRST_EXPOSED_ROW.ground : FIRST_EXPOSED_ROW.air) && isInSight(enemy, time)

/** Steers an enemy for one tick, and returns whether it is still in play. */
function steer(state: State, enemy: Enemy): boolean {
  const age = state.time - enemy.since
  const { divesAt = Infinity } = ENEMIES[enemy.kind]
  if (age === divesAt) {
    const way = aimFrom(state, enemy)
    const speed = forDifficulty(DIVE_SPEED, state.difficulty)
    enemy.vx = way.x * speed
    enemy.vy = way.y * speed
  }
  if (age >= divesAt) return isOnField(enemy, 70)
  const next = placeAt(enemy, age)
  if (next) headFor(enemy, next)
  return next !== undefined
}

/** Steers the enemies, and drops those that have been destroyed or have left. */
export function steerEnemies(state: State): void {
  filterInPlace(state.enemies, (enemy) => {
    if (enemy.health > 0 && steer(state, enemy)) return true
    state.formations.find(({ id }) => id === enemy.formation)!.left--
    return false
  })
  filterInPlace(state.formations, ({ left }) => left > 0)
}

/** Marks the enemies that are within a shield. A generator never shields another, or none could be shot. */
export function raiseShields(state: State): void {
  for (const enemy of state.enemies) enemy.shielded = false
  for (const generator of state.enemies) {
    const { shield } = ENEMIES[generator.kind]
    if (!shield) continue
    for (const enemy of bodies.enemies.touching(areaAt(generator, shield))) enemy.shielded = !ENEMIES[enemy.kind].shield
  }
}

export const hasRoomToFire = (from: Point, state: Readonly<State>): boolean =>
  distance(from, nearestPilotTo(state, from)) >= MIN_FIRING_DISTANCE

export const mayFire = (enemy: Enemy, state: Readonly<State>): boolean =>
  isInSight(enemy, state.time) && enemy.y < LOWEST_FIRING_ROW && hasRoomToFire(enemy, state)

export function fireEnemyGuns(state: State): void {
  for (const enemy of state.enemies) {
    const { guns } = ENEMIES[enemy.kind]
    if (guns && mayFire(enemy, state)) for (const gun of guns) fireGun(state, gun, ageOf(enemy, state.time), enemy)
  }
}
