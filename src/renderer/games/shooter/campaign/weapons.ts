import { heading, rotated } from '#engine/rules/angles'
import type { Point } from '#engine/rules/grid'
import { isOnField, filterInPlace } from '../rules/movers'
import { positionOf } from '../rules/state'
import { TICKS_PER_SECOND } from '../rules/ticks'
import { areaAt, type HitShape } from './arcade'
import { bodies } from './bodies'
import { forfeitAttackBonus } from './boss-fight'
import { bulletsTouching } from './bullet-bodies'
import { shoot, targetsTouching, type AnyTarget } from './damage'
import { isExposed } from './enemies'
import { cancelBullets } from './pickups'
import { isFlying, nearestOf, pilotOf, pilotsInTurn } from './pilots'
import { PLANES, POWER_SHARES, SHOTS } from './planes'
import type { Emit, Pilot, Shot, State } from './state'

/** A missile turns this share of the way toward its target at each tick. */
const HOMING = 0.085
/** A beam bomb begins this far behind the plane's middle, and a shockwave begins with this radius. */
const BEAM_BEHIND = 50
const SHOCKWAVE_START = 40
/** The plane stays safe for this long after its bomb has ended. */
const AFTER_BOMB_MS = 500
/** The guns are heard this often, whatever their own rate. */
const FIRING_SOUND_MS = 160
/** Shots leave this far ahead of the plane's middle. */
const NOSE_LENGTH = 24

export const isSlow = ({ slowHeld, slowLocked }: Pilot): boolean => slowHeld !== slowLocked

function fireWeaponsOf(state: State, pilot: Pilot): void {
  const { player } = pilot
  const plane = PLANES[pilot.kind]
  for (const weapon of isSlow(pilot) ? plane.focusedWeapons : plane.weapons) {
    if (state.time % weapon.everyMs !== 0) continue
    const barrels = weapon.barrels[pilot.power - 1]!
    const damage = (weapon.damagePerSecond * POWER_SHARES[pilot.power - 1]! * weapon.everyMs) / 1000 / barrels
    for (let barrel = 0; barrel < barrels; barrel++) {
      const fromMiddle = barrel - (barrels - 1) / 2
      const { x: vx, y: vy } = rotated({ x: 0, y: -SHOTS[weapon.shot].speed }, fromMiddle * weapon.fanning)
      const x = pilot.x + fromMiddle * weapon.spacing
      state.shots.push({
        kind: weapon.shot,
        x,
        y: pilot.y - NOSE_LENGTH,
        vx,
        vy,
        player,
        damage,
        pierced: [],
        spent: false,
      })
    }
  }
}

export function fireWeapons(state: State, emit: Emit): void {
  for (const pilot of pilotsInTurn(state)) if (isFlying(pilot)) fireWeaponsOf(state, pilot)
  if (state.time % FIRING_SOUND_MS === 0) emit({ type: 'fired' })
}

/** Returns all that a shot could hurt just now. */
export function openTargets({ enemies, boss, time }: Readonly<State>): AnyTarget[] {
  const open = enemies.filter((enemy) => isExposed(enemy, time) && !enemy.shielded)
  return boss && !boss.exit ? [...open, ...boss.parts, boss] : open
}

const isMissile = ({ kind }: Shot): boolean => SHOTS[kind].homes === true

export function steerShots(state: State): void {
  filterInPlace(state.shots, (shot) => !shot.spent && isOnField(shot, 10))
  if (!state.shots.some(isMissile)) return
  const targets = openTargets(state)
  if (targets.length === 0) return
  for (const missile of state.shots) {
    if (!isMissile(missile)) continue
    const wanted = heading(missile, nearestOf(targets, missile))
    const { speed } = SHOTS[missile.kind]
    missile.vx += (wanted.x * speed - missile.vx) * HOMING
    missile.vy += (wanted.y * speed - missile.vy) * HOMING
  }
}

function hitTarget(state: State, shot: Shot, target: AnyTarget, emit: Emit): void {
  const at = positionOf(shot)
  const { pierces, splash } = SHOTS[shot.kind]
  const pilot = pilotOf(state, shot.player)
  emit({ type: shoot(state, pilot, target, shot.damage, emit) ? 'enemy-hit' : 'deflected', at })
  if (pierces) shot.pierced.push(target.id)
  else shot.spent = true
  if (!splash) return
  emit({ type: 'splashed', at })
  for (const other of targetsTouching(state, areaAt(shot, splash)))
    if (other !== target) shoot(state, pilot, other, shot.damage / 2, emit)
}

export function resolveShots(state: State, emit: Emit): void {
  bodies.shots.forEach((shot, body) => {
    for (const target of targetsTouching(state, body))
      if (!shot.pierced.includes(target.id)) return hitTarget(state, shot, target, emit)
  })
}

/** Drops a bomb if one is left and none is going off. Returns whether it did. */
export function dropBomb(state: State, pilot: Pilot, emit: Emit): boolean {
  const { time } = state
  if (pilot.bombs === 0 || !isFlying(pilot) || pilot.bomb || state.acts[0]?.type === 'tally') return false
  pilot.bombs--
  pilot.bomb = { ...positionOf(pilot), since: time }
  pilot.struckAt = null
  pilot.chain = Math.floor(pilot.chain / 2)
  pilot.safeUntil = Math.max(pilot.safeUntil, time + PLANES[pilot.kind].bomb.lastsMs + AFTER_BOMB_MS)
  forfeitAttackBonus(state)
  emit({ type: 'bombed', at: positionOf(pilot), player: pilot.player })
  return true
}

/** Returns the area that a plane's bomb covers at a time, if one is going off. */
export function bombArea(pilot: Pilot, time: number): { centre: Point; shape: HitShape } | undefined {
  if (!pilot.bomb) return undefined
  const { kind, shape, lastsMs } = PLANES[pilot.kind].bomb
  if (typeof shape !== 'number') return { centre: { x: pilot.x, y: pilot.y + BEAM_BEHIND - shape.height / 2 }, shape }
  if (kind === 'shield') return { centre: pilot, shape }
  return { centre: pilot.bomb, shape: SHOCKWAVE_START + Math.floor((shape * (time - pilot.bomb.since)) / lastsMs) }
}

export function runBomb(state: State, pilot: Pilot, emit: Emit): void {
  const { time } = state
  const { lastsMs, damagePerSecond } = PLANES[pilot.kind].bomb
  if (pilot.bomb && time - pilot.bomb.since >= lastsMs) pilot.bomb = null
  const covered = bombArea(pilot, time)
  if (!covered) return
  // A bomb that outlasts one attack must not win the next one's bonus.
  forfeitAttackBonus(state)
  const area = areaAt(covered.centre, covered.shape)
  cancelBullets(state, bulletsTouching(state.bullets, area), [pilot], emit)
  for (const target of targetsTouching(state, area))
    shoot(state, pilot, target, damagePerSecond / TICKS_PER_SECOND, emit)
}
