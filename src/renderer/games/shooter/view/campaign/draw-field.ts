// These functions draw whatever is on the field besides aircraft and bullets.
import { BEAM_WIDTH } from '../../art/bullets'
import type { Area } from '../../art/places/layers'
import { playerDrawing } from '../../art/players'
import { RESCUE } from '../../campaign/pickups'
import { PLANES, SHOTS } from '../../campaign/planes'
import { STAGE_IDS } from '../../campaign/roster'
import { STAR_LINE } from '../../campaign/score'
import { isCoop } from '../../campaign/setup'
import type { Pilot } from '../../campaign/state'
import { landmarkY } from '../../campaign/waves'
import { bombArea } from '../../campaign/weapons'
import { FIELD, TICK_MS } from '../../rules/tuning'
import { edgeOpacityAt, type Painter } from '../painter'
import type { Frame } from './frame'

/** These landmarks run from one side of the window to the other. */
const CROSSINGS: ReadonlySet<string> = new Set(['road', 'railway', 'river', 'bridge', 'dam', 'highway'])
const WRECKS: ReadonlySet<string> = new Set(['crater', 'slick'])
/** The names are made once, since there are many shots in every frame. */
const SHOT_DRAWINGS = Object.fromEntries(Object.keys(SHOTS).map((kind) => [kind, `shot-${kind}`]))
const RAIN_DROPS = 34
const BEHIND_WARNING_MS = 1300

export function drawLandmarks({ state, time, painter, particles, puffs }: Frame, view: Area): void {
  const place = STAGE_IDS[state.stage - 1]!
  for (const landmark of state.landmarks) {
    const { name, x } = landmark
    const y = landmarkY(landmark, time - TICK_MS)
    // In a tall window a landmark would be seen to appear, so it fades in above the field.
    const opacity = Math.min(1, (time - landmark.since) / 500)
    if (WRECKS.has(name)) {
      painter.sprite(name, { x, y }, x)
      if (puffs && name === 'crater' && time - landmark.since < 1200) particles.smoke({ x, y }, 0.7)
    } else if (CROSSINGS.has(name)) {
      for (let left = Math.floor(view.left / FIELD.width) * FIELD.width; left < view.right; left += FIELD.width)
        painter.scenery(`${place}-${name}`, left + FIELD.width / 2, y).setAlpha(opacity)
    } else painter.scenery(`${place}-${name}`, x, y).setAlpha(opacity)
  }
}

export function drawSurvivors({ state, time, painter, at }: Frame): void {
  for (const survivor of state.survivors) {
    const place = at(survivor)
    const share = survivor.lifted / RESCUE.ms
    const opacity = edgeOpacityAt(survivor)
    painter.sprite('rescue-ring', place, time / 1500).setAlpha(opacity)
    if (share > 0) painter.sprite('rescue-fill', place).setScale(share)
    painter.sprite(survivor.afloat ? 'raft' : 'survivor', place, 0.15 * Math.sin(time / 170)).setAlpha(opacity)
  }
}

export function drawPickups({ state, time, painter, at }: Frame): void {
  const { pickups, pilots, setup } = state
  if (pickups.length > 0 && pilots.some(({ y }) => y > STAR_LINE))
    painter.sprite('star-line', { x: FIELD.width / 2, y: STAR_LINE }).setAlpha(Math.min(0.7, pickups.length / 12))
  for (const pickup of pickups)
    if (pickup.kind === 'star')
      painter
        .sprite('star', at(pickup), pickup.y / 60)
        .setScale(0.85)
        .setAlpha(0.72)
  for (const pickup of pickups) {
    if (pickup.kind === 'star') continue
    const { x, y } = at(pickup)
    painter.sprite(`supply-${pickup.kind}`, { x, y }).setScale(1 + 0.06 * Math.sin(time / 130))
    if (isCoop(setup)) painter.sprite(playerDrawing('mark', pickup.player), { x, y: y - 24 }).setScale(0.85)
  }
}

/** The player's own fire is faint, so that it is never taken for the enemy's. */
export function drawShots({ state, painter, at }: Frame): void {
  for (const shot of state.shots)
    if (!shot.spent) painter.sprite(SHOT_DRAWINGS[shot.kind]!, at(shot), Math.atan2(shot.vx, -shot.vy)).setAlpha(0.62)
}

export function drawBomb({ time, painter, at }: Frame, pilot: Pilot): void {
  const area = bombArea(pilot, time)
  if (!area || !pilot.bomb) return
  const { kind, lastsMs } = PLANES[pilot.kind].bomb
  const age = time - pilot.bomb.since
  const plane = at(pilot)
  const strength = Math.max(0, Math.min(1, age / 120, (lastsMs - age) / 400))
  if (typeof area.shape !== 'number')
    painter
      .sprite('bomb-beam', { x: plane.x, y: area.centre.y })
      .setScale(strength * (1 + 0.04 * Math.sin(time / 25)), 1)
  else if (kind === 'shield')
    painter
      .sprite('own-shield', plane, time / 300)
      .setScale(area.shape / 60)
      .setAlpha(0.3 + 0.7 * strength)
  else
    for (const share of [1, 0.7])
      painter
        .sprite('shockwave', area.centre)
        .setScale((share * area.shape) / 125)
        .setAlpha(share * strength)
}

export function drawBeams({ state, time, painter }: Frame): void {
  for (const beam of state.beams) {
    const { reach, armedAt, endsAt } = beam
    const opacity = beam.partner === undefined ? 1 : edgeOpacityAt({ x: beam.x + reach.x / 2, y: beam.y + reach.y / 2 })
    if (time < armedAt)
      painter.line('beam-warning', beam, reach, BEAM_WIDTH * (1 + Math.max(0, 1 - (armedAt - time) / 350)))
    else painter.line('beam', beam, reach, BEAM_WIDTH * Math.min(1, 0.6 + (endsAt - time) / 200)).setAlpha(opacity)
  }
  for (const beam of state.beams)
    if (time >= beam.armedAt) painter.sprite('heavy-pink', beam).setAlpha(edgeOpacityAt(beam))
}

/** Draws streaks that lean with the wind. `drift` is how far the wind has carried them so far. */
export function drawRain({ state: { wind }, time, painter }: Frame, view: Area, drift: number, opacity: number): void {
  const width = Math.min(view.right - view.left, 900)
  const height = FIELD.height + 100
  const lean = Math.atan2(-7 * wind, 800)
  for (let drop = 0; drop < RAIN_DROPS; drop++) {
    const x = (((drop * 0.618 * width + drift) % width) + width) % width
    const y = (drop * drop * 37 + time * (0.7 + 0.05 * (drop % 5))) % height
    painter.sprite('rain', { x: x + (FIELD.width - width) / 2, y: y - 50 }, lean).setAlpha(opacity)
  }
}

/** Marks the corner from which aircraft are about to overtake the player. */
export function drawWarningsFromBehind({ state, time }: Frame, painter: Painter): void {
  const sides = new Set<number>()
  for (const pending of state.pending) {
    if (pending.at > time + BEHIND_WARNING_MS) break
    if ('enemy' in pending && pending.enemy.path === 'overtake') sides.add(pending.enemy.side)
  }
  for (const side of sides)
    painter
      .sprite('from-behind', { x: FIELD.width / 2 + side * 206, y: FIELD.height - 110 + 5 * Math.sin(time / 110) })
      .setScale(1.4)
}
