import type { Point } from '#engine/rules/grid'
import { ageOf, mayFire } from '../../campaign/enemies'
import { ENEMIES } from '../../campaign/enemy-specs'
import { SCROLL_SPEED } from '../../campaign/field'
import { nearestPilotTo } from '../../campaign/pilots'
import type { Enemy } from '../../campaign/state'
import { edgeOpacityAt } from '../painter'
import { drawingOf, facing, APPEARANCES, rotationOf } from './appearances'
import { chargeOf, drawCharge, flashOf, type Frame } from './frame'

const DIVE_WARNING_MS = 600
const SURFACING_MS = 900

/** A submarine is a faint shape until it surfaces. */
function opacityOf(enemy: Enemy, at: Point, time: number): number {
  const { surfacesAt = -Infinity, shape } = ENEMIES[enemy.kind]
  const surfaced = Math.min(1, Math.max(0, 1 - (surfacesAt - ageOf(enemy, time)) / SURFACING_MS))
  return edgeOpacityAt(at, typeof shape === 'number' ? 0 : shape.height / 3) * (0.25 + 0.75 * surfaced)
}

function drawSignals(enemy: Enemy, at: Point, { painter, state, time }: Frame): void {
  const { guns = [], divesAt, shield, shape } = ENEMIES[enemy.kind]
  const age = ageOf(enemy, time)
  if (shield)
    painter
      .sprite('shield-reach', at)
      .setScale(shield / 125)
      .setAlpha(edgeOpacityAt(at))
  const radius = typeof shape === 'number' ? shape : Math.max(shape.width, shape.height) / 2
  if (enemy.shielded)
    painter
      .sprite('enemy-shield', at)
      .setScale((radius + 16) / 60)
      .setAlpha(edgeOpacityAt(at))
  if (divesAt && age < divesAt) drawCharge(painter, at, 1 - (divesAt - age) / DIVE_WARNING_MS, 1.2)
  if (mayFire(enemy, state)) for (const gun of guns) drawCharge(painter, at, chargeOf(gun, age, state.difficulty), 0.8)
}

function drawEnemy(enemy: Enemy, frame: Frame): void {
  const { painter, particles, state, time } = frame
  const at = frame.at(enemy)
  const rotation = rotationOf(enemy, frame)
  const name = drawingOf(enemy.kind)
  const opacity = opacityOf(enemy, at, time)
  const { health, on, shape } = ENEMIES[enemy.kind]
  if (opacity === 0) return
  if (on === 'sea' && typeof shape !== 'number' && enemy.vy >= SCROLL_SPEED - 1)
    painter
      .sprite('wake', { x: at.x, y: at.y - shape.height / 2 - 48 })
      .setScale(shape.width / 44, 1)
      .setAlpha(0.8 * opacity)
  painter.sprite(name, at, rotation).setAlpha(opacity)
  if (APPEARANCES[enemy.kind]?.turret)
    painter
      .sprite(`${name}-turret`, at, enemy.kind === 'radar' ? time / 500 : facing(at, nearestPilotTo(state, enemy)))
      .setAlpha(opacity)
  if (enemy.kind === 'gunship') painter.sprite('rotor', at, time / 38).setAlpha(opacity)
  // A large enemy is hit many times a second, so its flash must be faint and steady.
  const flash = flashOf(enemy, time)
  if (flash > 0) painter.flash(name, at, rotation, health > 100 ? 0.14 : 0.1 + 0.25 * flash)
  if (frame.puffs && health >= 40 && enemy.health < health / 2) particles.smoke(at)
}

const isAirborne = ({ kind, health }: Enemy): boolean => health > 0 && !ENEMIES[kind].on

export function drawGroundTargets(frame: Frame): void {
  for (const enemy of frame.state.enemies) if (enemy.health > 0 && !isAirborne(enemy)) drawEnemy(enemy, frame)
}

export function drawAircraftShadows(frame: Frame): void {
  for (const enemy of frame.state.enemies)
    if (isAirborne(enemy))
      frame.painter.shadow(drawingOf(enemy.kind), frame.at(enemy), rotationOf(enemy, frame), edgeOpacityAt(enemy))
}

/** Draws the aircraft, and then the shields and warnings of every enemy. */
export function drawAircraft(frame: Frame): void {
  for (const enemy of frame.state.enemies) if (isAirborne(enemy)) drawEnemy(enemy, frame)
  for (const enemy of frame.state.enemies) if (enemy.health > 0) drawSignals(enemy, frame.at(enemy), frame)
}
