import { rotated, sine } from '#engine/rules/angles'
import type { Point } from '#engine/rules/grid'
import { clamp } from '#engine/rules/numbers'
import { headFor, filterInPlace } from '../rules/movers'
import { positionOf } from '../rules/state'
import { PARTS, RETALIATION, type Attack, type BossGun } from './boss-spec'
import { BOSSES } from './bosses'
import { MIDDLE } from './field'
import { fireGun, type Muzzle } from './guns'
import { cancelBullets, dropStars } from './pickups'
import { ATTACKS_OF, stageOfBoss, type AttackId, type BossId } from './roster'
import { addToChain, awardToAll, POINTS } from './score'
import { NEVER_HIT, type AttackResult, type Boss, type Emit, type State } from './state'

const ENTRANCE_MS = 2200
const PAUSE_MS = 1600
/** A boss breaks up for this long before its last explosion. A mid-boss takes half as long. */
const BREAK_UP_MS = 3000
const PART_LOSS_MS = 550
const MAX_SPEED = 170

export const attackIdOf = ({ kind, attack }: Boss): AttackId => ATTACKS_OF[kind][attack]!
export const attackOf = (boss: Boss): Attack => BOSSES[boss.kind].attacks[attackIdOf(boss)]!
export const isMidBoss = (boss: BossId): boolean => ATTACKS_OF[boss].length === 1
export const breakUpTime = (boss: BossId): number => (isMidBoss(boss) ? BREAK_UP_MS / 2 : BREAK_UP_MS)
export const isAttacking = (boss: Boss, time: number): boolean => !boss.exit && time >= boss.since

export const timeLeft = (boss: Boss, time: number): number =>
  1000 * attackOf(boss).seconds - Math.max(0, time - boss.since)

/** Returns what beating the attack would earn now. The bonus runs down to half as its timer does. */
export function attackBonus(boss: Boss, { time, difficulty }: Readonly<State>): number {
  const full = 10_000 * (1 + stageOfBoss(boss.kind) + difficulty)
  const secondsLeft = Math.ceil(timeLeft(boss, time) / 1000)
  return 100 * Math.round((full * (1 + secondsLeft / attackOf(boss).seconds)) / 200)
}

/** Forfeits the bonus of the attack that is under way, if one is. */
export function forfeitAttackBonus({ boss, time }: State): void {
  if (boss && isAttacking(boss, time)) boss.clean = false
}

/** Returns where a slot is from the boss's middle. */
export function slotOffset(boss: BossId, slot: number, time: number): Point {
  const { slots, orbit } = BOSSES[boss]
  return orbit ? rotated(slots[slot]!, (orbit * time) / 1000) : slots[slot]!
}

function slotPosition(boss: Boss, slot: number, time: number): Point {
  const { x, y } = slotOffset(boss.kind, slot, time)
  return { x: boss.x + x, y: boss.y + y }
}

function fitParts(state: State, boss: Boss, wanted: (kind: string) => boolean): void {
  BOSSES[boss.kind].slots.forEach(({ kind }, slot) => {
    if (!wanted(kind) || boss.parts.some((part) => part.slot === slot && part.health > 0)) return
    const { x, y } = slotPosition(boss, slot, state.time)
    boss.parts.push({
      kind,
      x,
      y,
      vx: 0,
      vy: 0,
      id: state.nextId++,
      health: PARTS[kind].health,
      hitAt: NEVER_HIT,
      slot,
    })
  })
}

function beginAttack(state: State, boss: Boss, attack: number, pause: number, emit: Emit): void {
  Object.assign(boss, { attack, since: state.time + pause, clean: true })
  const { health, rebuilds } = attackOf(boss)
  boss.health = health
  fitParts(state, boss, (kind) => kind === rebuilds)
  state.tally.attacks++
  emit({ type: 'attack-begun', attack: attackIdOf(boss) })
}

export function spawnBoss(state: State, kind: BossId, firstAttack: number, emit: Emit): void {
  const boss: Boss = {
    kind,
    x: MIDDLE,
    y: -150,
    vx: 0,
    vy: 0,
    id: state.nextId++,
    health: 0,
    hitAt: NEVER_HIT,
    attack: 0,
    since: 0,
    clean: true,
    parts: [],
    exit: null,
  }
  state.boss = boss
  fitParts(state, boss, () => true)
  beginAttack(state, boss, firstAttack, ENTRANCE_MS, emit)
}

function endAttack(state: State, boss: Boss, result: AttackResult, emit: Emit): void {
  const at = positionOf(boss)
  const destroyed = result !== 'time-up'
  awardToAll(state, result, result === 'beaten' ? attackBonus(boss, state) : 0)
  if (result === 'beaten') {
    state.tally.beaten++
    state.beaten++
  }
  cancelBullets(state, state.bullets, state.pilots, emit)
  state.beams = []
  state.comingWind = 0
  if (destroyed) dropStars(state, at, 12)
  emit({ type: 'attack-ended', at, result })
  const hasMore = boss.attack + 1 < ATTACKS_OF[boss.kind].length && state.setup.mode !== 'practice'
  if (hasMore) return beginAttack(state, boss, boss.attack + 1, PAUSE_MS, emit)
  boss.exit = { destroyed, since: state.time }
  if (!destroyed) return
  for (const pilot of state.pilots) addToChain(state, pilot, POINTS.boss)
  emit({ type: 'boss-crippled', at })
}

function destinationOf(boss: Boss, time: number): Point {
  if (boss.exit) return { x: boss.x, y: boss.y + (boss.exit.destroyed ? 14 : -200) }
  const { route, legMs = 3000 } = attackOf(boss)
  const [x, y] = route[Math.floor(Math.max(0, time - boss.since) / legMs) % route.length]!
  return { x: MIDDLE + x, y: y + (BOSSES[boss.kind].on ? 0 : 6 * sine(time / 9)) }
}

export function steerBoss({ boss, time }: State): void {
  if (!boss) return
  const { vx, vy } = boss
  headFor(boss, destinationOf(boss, time), 0.018)
  // A boss is heavy, and gathers speed slowly.
  boss.vx = clamp(clamp(boss.vx, vx - 3, vx + 3), -MAX_SPEED, MAX_SPEED)
  boss.vy = clamp(boss.vy, vy - 6, vy + 6)
  filterInPlace(boss.parts, ({ health }) => health > 0)
  for (const part of boss.parts) {
    headFor(part, slotPosition(boss, part.slot, time))
    part.vx += boss.vx
    part.vy += boss.vy
  }
}

export function gunsOf(boss: Boss): readonly BossGun[] {
  const { guns } = attackOf(boss)
  return boss.parts.length < BOSSES[boss.kind].slots.length ? [...guns, RETALIATION] : guns
}

/** Returns each place that a boss's gun fires from, as the fight stands. */
export function muzzlesOf(boss: Boss, { from, fromStump }: BossGun, time: number): Muzzle[] {
  if (from === 'sky') return [{ id: boss.id, x: MIDDLE, y: -16, side: 1 }]
  if (!from && !fromStump) return [{ id: boss.id, x: boss.x, y: boss.y, side: 1 }]
  const muzzles: Muzzle[] = []
  BOSSES[boss.kind].slots.forEach(({ kind, x: across }, slot) => {
    if (kind !== from && kind !== fromStump) return
    const part = boss.parts.find((each) => each.slot === slot && each.health > 0)
    if (kind !== (part ? from : fromStump)) return
    const { x, y } = slotPosition(boss, slot, time)
    muzzles.push({ id: (part ?? boss).id, x, y, side: across < 0 ? -1 : 1 })
  })
  return muzzles
}

/** A boss that has been destroyed loses its parts one by one, and then blows up. An undefeated one flies away. */
function playExit(state: State, boss: Boss, { destroyed, since }: NonNullable<Boss['exit']>, emit: Emit): void {
  const age = state.time - since
  const part = destroyed && age % PART_LOSS_MS === 0 ? boss.parts.pop() : undefined
  if (part) emit({ type: 'part-destroyed', at: positionOf(part), boss: boss.kind, slot: part.slot })
  if (age < breakUpTime(boss.kind)) return
  state.boss = null
  if (destroyed) emit({ type: 'boss-destroyed', at: positionOf(boss), boss: boss.kind })
}

/** Runs the fight for one tick: fires the attack, ends it when it is over, and plays the boss's exit. */
export function fightBoss(state: State, emit: Emit): void {
  const { boss, time } = state
  if (!boss || time < boss.since) return
  if (boss.exit) return playExit(state, boss, boss.exit, emit)
  // The attack cannot end while a bomb could still undo a hit, since that hit decides its bonus.
  if (state.pilots.every(({ struckAt }) => struckAt === null)) {
    if (boss.health <= 0) return endAttack(state, boss, boss.clean ? 'beaten' : 'missed', emit)
    if (timeLeft(boss, time) <= 0) return endAttack(state, boss, 'time-up', emit)
  }
  const { gusts } = attackOf(boss)
  const age = time - boss.since
  if (gusts) {
    const [strength, gustMs] = gusts
    state.comingWind = Math.floor(age / gustMs) % 2 === 0 ? strength : -strength
  }
  for (const gun of gunsOf(boss)) for (const muzzle of muzzlesOf(boss, gun, time)) fireGun(state, gun, age, muzzle)
}
