import { distance } from '#engine/rules/angles'
import type { Emit } from '#engine/rules/rules'
import { isOnField } from '../rules/movers'
import { boxesOverlap } from '../rules/physics'
import { positionOf, type Mover } from '../rules/state'
import { BOMB_GAP_MS, DYING_MS, MAX_BOMBS } from '../rules/tuning'
import { BOSSES } from './bosses'
import { entranceOf, fireGun } from './enemy'
import { FOES } from './foes'
import { BULLET_RADII, CHARGE_MS, forDifficulty } from './patterns'
import { addToChain, award, BONUS, CHAIN_MS } from './score'
import type { Boss, GameEvent, Foe, State } from './state'
import { isWeapon, MAX_POWER } from './weapons'

/** The plane can be hit only within this radius of its middle. */
export const CORE_RADIUS = 4
const GRAZE_RADIUS = 24
const CATCH_RADIUS = 46
const SHOT_RADIUS = 6
const BOMB_DAMAGE = 45
const INVULNERABLE_MS = [3500, 2500, 2000] as const
/** A boss cannot be hurt, and holds its fire, for this long at the start of each phase. */
export const PHASE_PAUSE_MS = 1800

const within = (a: Mover, b: Mover, range: number): boolean => distance(a, b) < range && boxesOverlap(a, b)

function withinBoss(boss: Boss, other: Mover, scale: number): boolean {
  const [across, along] = BOSSES[boss.kind].hitRadii
  const x = (other.x - boss.x) / across
  const y = (other.y - boss.y) / along
  return x * x + y * y < scale * scale && boxesOverlap(boss, other)
}

function hurtFoe(state: State, foe: Foe, damage: number, emit: Emit<GameEvent>): void {
  foe.hitAt = state.time
  if ((foe.health -= damage) > 0) return
  const { points, radius, deathPattern } = FOES[foe.kind]
  const { wave, of, carries } = entranceOf(state, foe)
  const at = positionOf(foe)
  state.foes = state.foes.filter((other) => other !== foe)
  state.tally.downed++
  addToChain(state, points)
  emit({ type: 'enemy-destroyed', at, kind: radius < 26 ? 'small' : radius < 40 ? 'medium' : 'large' })
  if (deathPattern) fireGun(state, deathPattern, CHARGE_MS, at)
  if (carries) {
    state.supplies.push({ kind: 'supply', ...at, vx: 0, vy: 95, cargo: carries })
    emit({ type: 'supply-arrived' })
  }
  if (++state.downedOf[wave]! < of || of < 3) return
  state.tally.formations++
  award(state, BONUS.formationMember * of)
  emit({ type: 'formation', at })
}

function hurtBoss(state: State, boss: Boss, damage: number, emit: Emit<GameEvent>): void {
  if (state.time < boss.since || state.lives === 0) return
  boss.hitAt = state.time
  state.chainEndsAt = state.time + CHAIN_MS
  if ((boss.health -= damage) > 0) return
  state.bullets = []
  addToChain(state, BONUS.phase)
  if (boss.phase < 2)
    Object.assign(boss, { phase: boss.phase + 1, health: BOSSES[boss.kind].health, since: state.time + PHASE_PAUSE_MS })
  else state.boss = null
  emit({ type: state.boss ? 'phase-broken' : 'boss-destroyed', at: positionOf(boss) })
}

export function resolveShots(state: State, emit: Emit<GameEvent>): void {
  state.shots = state.shots.filter((shot) => {
    const { boss } = state
    // A foe cannot be shot down before it has come onto the field.
    const foe = state.foes.find(
      (each) =>
        within(shot, each, FOES[each.kind].radius + SHOT_RADIUS) &&
        isOnField(each) &&
        !shot.pierced.includes(each.entrance),
    )
    if (!foe && !(boss && withinBoss(boss, shot, 1))) return isOnField(shot, 10)
    emit({ type: 'enemy-hit', at: positionOf(shot) })
    if (foe) hurtFoe(state, foe, shot.damage, emit)
    else if (boss) hurtBoss(state, boss, shot.damage, emit)
    if (!foe || shot.kind !== 'lance') return false
    shot.pierced.push(foe.entrance)
    return true
  })
}

/** Drops a bomb if one is left and the last was long enough ago. Returns whether it did. */
export function dropBomb(state: State, emit: Emit<GameEvent>): boolean {
  if (state.bombs === 0 || state.lives === 0 || state.time < state.nextBombAt || state.act === 'tally') return false
  state.bombs--
  state.nextBombAt = state.time + BOMB_GAP_MS
  state.safeUntil = Math.max(state.safeUntil, state.time + 1500)
  emit({ type: 'bombed', at: positionOf(state.player) })
  for (const foe of state.foes.filter((each) => isOnField(each))) hurtFoe(state, foe, BOMB_DAMAGE, emit)
  if (state.boss) hurtBoss(state, state.boss, BOMB_DAMAGE, emit)
  state.bullets = []
  return true
}

export function collectSupplies(state: State, emit: Emit<GameEvent>): void {
  state.supplies = state.supplies.filter((supply) => {
    if (!within(state.player, supply, CATCH_RADIUS)) return isOnField(supply, 60)
    const { cargo } = supply
    if (cargo === 'bomb') state.bombs = Math.min(MAX_BOMBS, state.bombs + 1)
    else if (cargo === 'shield') state.shield = true
    else state.power = Math.min(MAX_POWER, state.power + 1)
    if (isWeapon(cargo)) state.weapon = cargo
    award(state, BONUS.supply)
    emit({ type: 'collected', at: positionOf(supply), cargo })
    return false
  })
}

/** Counts near misses and hits on the player. Neither counts while the plane is invulnerable. */
export function resolveEnemyFire(state: State, emit: Emit<GameEvent>): void {
  const { player, boss } = state
  if (state.time < state.safeUntil) return
  let hit =
    state.foes.some((foe) => within(player, foe, FOES[foe.kind].radius * 0.7 + CORE_RADIUS)) ||
    (boss !== null && withinBoss(boss, player, 0.8))
  for (const bullet of state.bullets) {
    const apart = distance(player, bullet)
    const radius = BULLET_RADII[bullet.kind]
    if (apart >= radius + GRAZE_RADIUS) continue
    hit ||= apart < radius + CORE_RADIUS
    if (bullet.grazed) continue
    bullet.grazed = true
    state.tally.grazes++
    state.chainEndsAt = state.time + CHAIN_MS
    award(state, BONUS.graze)
    emit({ type: 'grazed', at: positionOf(bullet) })
  }
  if (hit) takeHit(state, emit)
}

function takeHit(state: State, emit: Emit<GameEvent>): void {
  const at = positionOf(state.player)
  state.safeUntil = state.time + forDifficulty(INVULNERABLE_MS, state.setup.difficulty)
  state.bullets = state.bullets.filter((bullet) => distance(bullet, at) > 160)
  state.tally.flawless &&= state.act !== 'boss'
  state.chain = 0
  if (state.shield) {
    state.shield = false
    return emit({ type: 'shield-broken', at })
  }
  state.lives--
  state.bombs = Math.max(state.bombs, 1)
  if (state.setup.difficulty > 0) state.power = Math.max(1, state.power - 1)
  if (state.lives === 0) state.endsAt = state.time + DYING_MS
  emit({ type: state.lives === 0 ? 'player-destroyed' : 'player-hit', at })
}
