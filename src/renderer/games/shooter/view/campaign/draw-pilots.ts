import type { Point } from '#engine/rules/grid'
// These functions draw what goes with the players' planes: shields, marks, hit points, parachutes and gauges.
import { clamp } from '#engine/rules/numbers'
import { playerDrawing } from '../../art/players'
import { REVIVAL, revivalCost } from '../../campaign/parachute'
import { isFlying, partnerOf } from '../../campaign/pilots'
import { CHAIN_MS } from '../../campaign/score'
import { isCoop } from '../../campaign/setup'
import type { Pilot, State } from '../../campaign/state'
import { isSlow } from '../../campaign/weapons'
import { FIELD } from '../../rules/tuning'
import { INK } from '../flight-scene'
import type { Painter } from '../painter'
import type { Frame } from './frame'

/** A mark is on its plane's tail, this far behind the middle. */
const MARK_BEHIND = 36
/** Two marks keep this far apart, so that both show when one plane is over the other. */
const MARK_ROOM = 28
const RESCUE_RING_RADIUS = 48
const GAUGES = { chain: '#ffd166', shield: '#c8f7ff' }

/** Returns the name of a drawing of a pilot's, which in co-op is the player's own version. */
export const ownDrawing = ({ setup }: Readonly<State>, { player }: Pilot, name: string): string =>
  isCoop(setup) ? playerDrawing(name, player) : name

/** Returns how much longer a plane is safe for, other than by its bomb. */
export const safeFor = (pilot: Pilot, time: number): number => (pilot.bomb ? 0 : pilot.safeUntil - time)

function drawGauge(painter: Painter, { x, y }: Point, width: number, share: number, colour: string): void {
  painter.fill({ left: x - 2, top: y - 2, right: x + width + 2, bottom: y + 7 }, INK, 0.7)
  painter.fill({ left: x, top: y, right: x + width * share, bottom: y + 5 }, colour, 1)
}

export function drawShields({ state, time, painter, at }: Frame, pilot: Pilot): void {
  const safe = safeFor(pilot, time)
  if (safe > 0)
    painter
      .sprite('own-shield', at(pilot))
      .setScale(0.85)
      .setAlpha(Math.min(1, safe / 500))
  else if (pilot.shield && time >= pilot.shield.readyAt) painter.sprite(ownDrawing(state, pilot, 'shield'), at(pilot))
}

function placeOfMark({ state, at }: Frame, pilot: Pilot): Point {
  const partner = partnerOf(state, pilot)!
  const own = at(pilot)
  const other = at(partner)
  const overlap = isFlying(partner) ? clamp(2 - Math.abs(own.y - other.y) / MARK_ROOM, 0, 1) : 0
  const side = Math.sign(own.x - other.x) || pilot.player - partner.player
  const push = (overlap * Math.max(0, MARK_ROOM - Math.abs(own.x - other.x))) / 2
  return { x: own.x + side * push, y: Math.min(own.y + MARK_BEHIND, FIELD.height - 24) }
}

/** Draws the player's mark on their plane, with a gauge under it while their shield recharges. */
export function drawMark(frame: Frame, pilot: Pilot): void {
  const { time, painter } = frame
  const { player, shield } = pilot
  const place = placeOfMark(frame, pilot)
  painter.sprite(playerDrawing('mark', player), place)
  if (!shield || time >= shield.readyAt) return
  const charge = 1 - (shield.readyAt - time) / shield.rechargeMs
  drawGauge(painter, { x: place.x - 12, y: place.y + 16 }, 24, charge, GAUGES.shield)
}

export function drawHitPoint({ state, time, at }: Frame, pilot: Pilot, top: Painter): void {
  if (isSlow(pilot)) top.sprite(ownDrawing(state, pilot, 'focus-ring'), at(pilot), time / 400)
  top.sprite(ownDrawing(state, pilot, 'hit-point'), at(pilot))
}

/** A parachute has a survivor's ring around it for as long as the partner can pay for a revival. */
export function drawParachute({ state, time, painter, at }: Frame, pilot: Pilot): void {
  const partner = partnerOf(state, pilot)
  if (!partner) return
  const place = at(pilot)
  const scale = REVIVAL.radius / RESCUE_RING_RADIUS
  if (revivalCost(partner)) painter.sprite('rescue-ring', place, time / 1500).setScale(scale)
  if (pilot.lifted > 0) painter.sprite('rescue-fill', place).setScale((scale * pilot.lifted) / REVIVAL.ms)
  painter.sprite(playerDrawing('parachute', pilot.player), place, 0.1 * Math.sin(time / 420) + pilot.vx / 900)
}

/** Draws the time that a chain has left, under the multiplier in its player's corner. */
export function drawChainGauge({ time }: Frame, { chain, chainEndsAt, player }: Pilot, top: Painter): void {
  if (chain === 0) return
  const share = Math.min(1, (chainEndsAt - time) / CHAIN_MS)
  drawGauge(top, { x: player === 1 ? 13 : FIELD.width - 91, y: 681 }, 78, share, GAUGES.chain)
}
