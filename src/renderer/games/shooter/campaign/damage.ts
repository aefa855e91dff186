import { distance } from '#engine/rules/angles'
import { filterInPlace } from '../rules/movers'
import { positionOf } from '../rules/state'
import { areaAt, NONE, type ArcadeBody } from './arcade'
import { bodies } from './bodies'
import { isAttacking } from './boss-fight'
import { PARTS } from './boss-spec'
import { bulletsTouching } from './bullet-bodies'
import { hasRoomToFire, isExposed } from './enemies'
import { ENEMIES } from './enemy-specs'
import { fireOnce } from './guns'
import { cancelBullets, dropCargo, dropStars } from './pickups'
import { isFlying, pilotOf } from './pilots'
import { addToChain, awardToAll, keepChain, multiplierOf, POINTS } from './score'
import type { Boss, Emit, Enemy, Part, Pilot, State } from './state'

export type AnyTarget = Enemy | Part | Boss

/** Fuel takes this long to go up, so that a chain of it can be seen to spread. */
const FUSE_MS = 140
const BLAST_DAMAGE = 110
/** A hull takes this share of its damage while a part shields it. */
const SHIELDED_SHARE = 0.35
/** A kill counts double from within this distance, or by exploding fuel. */
const CLOSE_RANGE = 170
/** A formation must be at least this large to earn a bonus. */
const MIN_FORMATION = 4
/** While two planes fly, an enemy takes this many times the shooting, and a boss or its part this many. */
const TOUGHNESS_FOR_TWO = { enemy: 2.1, boss: 1.9 }

export const isShielded = (boss: Boss): boolean =>
  boss.parts.some(({ kind, health }) => health > 0 && PARTS[kind].shields)

/** Returns what can be hit within a body. Parts come before the hull that they are on. */
export function targetsTouching({ boss, time }: State, body: ArcadeBody): readonly AnyTarget[] {
  const hasBoss = boss !== null && !boss.exit
  const enemies = bodies.enemies.touching(body)
  const parts = hasBoss ? bodies.parts.touching(body) : NONE
  const hulls = hasBoss ? bodies.hulls.touching(body) : NONE
  // Every shot asks at every tick, and nearly always touches nothing.
  if (enemies.length + parts.length + hulls.length === 0) return NONE
  return [...enemies.filter((enemy) => isExposed(enemy, time)), ...parts.filter(({ health }) => health > 0), ...hulls]
}

/** Returns the size of an enemy's explosion, from the health that it had when it was whole. */
function sizeOf(health: number): 'small' | 'medium' | 'large' {
  if (health < 25) return 'small'
  return health < 100 ? 'medium' : 'large'
}

function destroyEnemy(state: State, pilot: Pilot, enemy: Enemy, byFuel: boolean, emit: Emit): void {
  const { points, stars, health, on, blast, lastVolley } = ENEMIES[enemy.kind]
  const at = positionOf(enemy)
  state.tally.destroyed++
  pilot.tally.destroyed++
  const countsDouble = byFuel || (distance(at, pilot) < CLOSE_RANGE && !pilot.bomb)
  addToChain(state, pilot, points, countsDouble ? 2 : 1)
  if (countsDouble) emit({ type: 'counted-double', at })
  emit({ type: 'enemy-destroyed', at, kind: sizeOf(health) })
  dropStars(state, at, stars)
  if (enemy.cargo) dropCargo(state, at, enemy.cargo, emit)
  if (on) state.landmarks.push({ name: on === 'sea' ? 'slick' : 'crater', ...at, since: state.time })
  if (blast) state.blasts.push({ ...at, radius: blast, at: state.time + FUSE_MS, player: pilot.player })
  if (lastVolley && hasRoomToFire(at, state)) fireOnce(state, lastVolley, at)

  const formation = state.formations.find(({ id }) => id === enemy.formation)!
  if (++formation.destroyed < formation.size || formation.size < MIN_FORMATION) return
  awardToAll(state, 'formation', POINTS.formationMember * formation.size * multiplierOf(pilot.chain))
  emit({ type: 'formation', at })
}

function destroyPart(state: State, pilot: Pilot, boss: Boss, part: Part, emit: Emit): void {
  const at = positionOf(part)
  const { damage, blast } = PARTS[part.kind]
  boss.health -= damage
  addToChain(state, pilot, POINTS.part)
  dropStars(state, at, 6)
  if (blast) state.blasts.push({ ...at, radius: blast, at: state.time + FUSE_MS, player: pilot.player })
  emit({ type: 'part-destroyed', at, boss: boss.kind, slot: part.slot })
}

/** Damages a target, and returns whether it could be hurt. */
function hurt(state: State, pilot: Pilot, target: AnyTarget, damage: number, emit: Emit, byFuel = false): boolean {
  const { boss, time } = state
  const isEnemy = 'formation' in target
  const isProtected = isEnemy ? target.shielded : !boss || !isAttacking(boss, time)
  if (target.health <= 0 || isProtected) return false
  target.health -= target === boss && isShielded(boss) ? damage * SHIELDED_SHARE : damage
  target.hitAt = time
  keepChain(state, pilot)
  if (target.health > 0) return true
  if (isEnemy) destroyEnemy(state, pilot, target, byFuel, emit)
  else if ('slot' in target) destroyPart(state, pilot, boss!, target, emit)
  return true
}

/** Hurts a target with a pilot's shot or bomb. A pilot whose partner is out does full damage, as a lone one does. */
export function shoot(state: State, pilot: Pilot, target: AnyTarget, damage: number, emit: Emit): boolean {
  const areTwoFlying = state.pilots.length > 1 && state.pilots.every(isFlying)
  const toughness = areTwoFlying ? TOUGHNESS_FOR_TWO['formation' in target ? 'enemy' : 'boss'] : 1
  return hurt(state, pilot, target, damage / toughness, emit)
}

/** Sets off the fuel that is due. It destroys what is near, and wipes out the bullets there. */
export function explodeFuel(state: State, emit: Emit): void {
  if (state.blasts.length === 0) return
  const due = state.blasts.filter(({ at }) => at <= state.time)
  filterInPlace(state.blasts, ({ at }) => at > state.time)
  for (const blast of due) {
    const area = areaAt(blast, blast.radius)
    const pilot = pilotOf(state, blast.player)
    cancelBullets(state, bulletsTouching(state.bullets, area), [pilot], emit)
    for (const target of targetsTouching(state, area)) hurt(state, pilot, target, BLAST_DAMAGE, emit, true)
    emit({ type: 'fuel-exploded', at: positionOf(blast), radius: blast.radius })
  }
}
