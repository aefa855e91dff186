import type { Point } from '#engine/rules/grid'
import type { Altitude } from '../../art/places/layers'
import { breakUpTime, gunsOf, muzzlesOf, slotOffset } from '../../campaign/boss-fight'
import { PARTS, type PartKind } from '../../campaign/boss-spec'
import { BOSSES } from '../../campaign/bosses'
import { isShielded } from '../../campaign/damage'
import { nearestPilotTo } from '../../campaign/pilots'
import type { Boss, Part } from '../../campaign/state'
import { edgeOpacityAt } from '../painter'
import { jitter } from '../particles'
import { facing } from './appearances'
import { chargeOf, drawCharge, flashOf, type Frame } from './frame'

/** These parts spin by this many radians a second. */
const SPINS: Readonly<Partial<Record<PartKind, number>>> = { reel: 7, wheel: 3, turbine: 9 }
/** A boss is hit many times a second, and is too large to flash more than faintly. */
const FLASH = { hull: 0.1, part: 0.3 }
/** A boss is large, so it fades only once its middle is this far outside the field. */
const BOSS_REACH = 100

/** Returns how far a destroyed boss has broken up, from 0 to 1. */
const breakUpOf = ({ exit, kind }: Boss, time: number): number =>
  exit?.destroyed ? (time - exit.since) / breakUpTime(kind) : 0

function drawPart(boss: Boss, part: Part, at: Point, opacity: number, frame: Frame): void {
  const { painter, particles, state, time } = frame
  const name = `${boss.kind}-${part.kind}`
  const side = BOSSES[boss.kind].slots[part.slot]!.x < 0 ? -1 : 1
  const rotation =
    part.kind === 'turret' ? facing(at, nearestPilotTo(state, at)) : (side * (SPINS[part.kind] ?? 0) * time) / 1000
  painter.sprite(name, at, rotation).setScale(side, 1).setAlpha(opacity)
  if (flashOf(part, time) > 0) painter.flash(name, at, rotation, FLASH.part, side)
  if (frame.puffs && part.health < PARTS[part.kind].health / 2) particles.smoke(at, 0.8)
}

function drawStump(at: Point, slot: number, { painter, particles, puffs, time }: Frame): void {
  painter.sprite('fire', at).setScale(1 + 0.2 * Math.sin(time / 55 + 2 * slot))
  if (puffs) particles.smoke(at, 1.2)
}

function drawSignals(boss: Boss, at: Point, { painter, state, time }: Frame): void {
  if (isShielded(boss)) {
    for (const part of boss.parts.filter(({ kind }) => PARTS[kind].shields))
      painter.sprite('enemy-shield', part).setScale(0.6).setAlpha(0.7)
    painter.sprite('enemy-shield', at).setScale(1.35, 1.7)
  }
  for (const gun of gunsOf(boss)) {
    const charge = gun.from === 'sky' ? 0 : chargeOf(gun, time - boss.since, state.difficulty)
    if (charge > 0)
      for (const muzzle of muzzlesOf(boss, gun, time)) drawCharge(painter, muzzle, charge, gun.from ? 1 : 1.8)
  }
}

export function drawBossShadow(frame: Frame): void {
  const { boss } = frame.state
  if (!boss || BOSSES[boss.kind].on) return
  const { x, y } = frame.at(boss)
  const height = 1 - breakUpOf(boss, frame.time)
  frame.painter.shadow(boss.kind, { x: x + 16 * height, y: y + 30 * height }, 0, edgeOpacityAt(boss, BOSS_REACH))
}

/** Draws the boss if it is at this altitude. One that is breaking up tilts, sinks and burns. */
export function drawBoss(frame: Frame, altitude: Altitude): void {
  const { painter, particles, state, time } = frame
  const { boss } = state
  if (!boss || (BOSSES[boss.kind].on ? 'ground' : 'air') !== altitude) return
  const at = frame.at(boss)
  const breakUp = breakUpOf(boss, time)
  const opacity = edgeOpacityAt(boss, BOSS_REACH)
  const tilt = 0.22 * breakUp * breakUp
  const size = 1 - 0.14 * breakUp
  painter.sprite(boss.kind, at, tilt).setScale(size).setAlpha(opacity)
  if (breakUp > 0) painter.flash(boss.kind, at, tilt, 0.55 * breakUp ** 4, 1, size)
  else if (flashOf(boss, time) > 0) painter.flash(boss.kind, at, 0, FLASH.hull)

  BOSSES[boss.kind].slots.forEach((_, slot) => {
    const { x, y } = slotOffset(boss.kind, slot, time)
    const place = { x: at.x + size * (x - tilt * y), y: at.y + size * (y + tilt * x) }
    const part = boss.parts.find((each) => each.slot === slot && each.health > 0)
    if (part) drawPart(boss, part, place, opacity, frame)
    else drawStump(place, slot, frame)
  })
  if (!boss.exit) drawSignals(boss, at, frame)
  else if (breakUp > 0 && frame.puffs)
    particles.explode({ x: at.x + jitter(140), y: at.y + jitter(80) }, breakUp > 0.6 ? 'medium' : 'small')
}
