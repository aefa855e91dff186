import type { Point } from '#engine/rules/grid'
import { playerDrawing } from '../../art/players'
import { isMidBoss } from '../../campaign/boss-fight'
import { BOSSES } from '../../campaign/bosses'
import { SCROLL_SPEED } from '../../campaign/field'
import type { BossId } from '../../campaign/roster'
import type { GameEvent } from '../../campaign/state'
import { jitter, type Particles } from '../particles'

/** A wreck on land stays where it is, one at sea sinks, and one in the air spins down to the ground. */
const WRECKS = {
  land: { vy: SCROLL_SPEED, scale: [0.86, 0.86], spin: 0, lasts: 5000 },
  sea: { vy: SCROLL_SPEED, scale: [0.86, 0.7], spin: 0.08, lasts: 3200 },
  air: { vy: 110, scale: [0.86, 0.25], spin: 0.7, lasts: 2800 },
} as const

function blowUp(particles: Particles, at: Point, boss: BossId): void {
  const wreck = WRECKS[BOSSES[boss].on ?? 'air']
  particles.add({ ...at, ...wreck, frames: [boss], rotation: 0.22, fadesFrom: 0.55 })
  for (let delay = 300; delay < 0.7 * wreck.lasts; delay += 130) {
    const place = { x: at.x + jitter(70), y: at.y + (wreck.vy * delay) / 1000 + jitter(50) }
    particles.decorate({
      ...place,
      frames: ['fire', 'smoke', 'smoke'],
      lasts: 1100,
      delay,
      vy: 40,
      scale: [1.2, 2.6],
      alpha: 0.85,
    })
  }
  particles.explode(at, isMidBoss(boss) ? 'large' : 'huge')
  particles.wave('blast-wave', at, 6, 900)
  if (isMidBoss(boss)) return
  const isFiery = BOSSES[boss].on === 'land' || boss === 'carnival'
  const ring = isFiery ? 'blast-wave' : 'shockwave'
  const rings = boss === 'zenith' ? 3 : 1 + Number(isFiery)
  for (let each = 1; each <= rings; each++) particles.wave(ring, at, 7, 1100, 220 * each)
  if (boss === 'carnival' || boss === 'zenith') particles.scatter('gold-spark', at, 40, 330, 1800)
}

/** Starts the effect of one of the campaign's own events, and returns how long it should shake the picture. */
export function startEffect(particles: Particles, event: GameEvent): number {
  if (!('at' in event)) return 0
  const { at } = event
  switch (event.type) {
    case 'deflected':
    case 'grazed':
      particles.scatter('spark', at, 1, 200, 220)
      return 0
    case 'cancelled':
      particles.decorate({ ...at, frames: ['gold-spark'], lasts: 420, vy: -50, scale: [1, 0.3], spin: 5 })
      return 0
    case 'splashed':
      particles.decorate({ ...at, frames: ['explosion-0', 'explosion-1'], lasts: 160, scale: [0.3, 0.6], alpha: 0.7 })
      return 0
    case 'struck':
      particles.add({ ...at, frames: ['charge'], lasts: 150, scale: [4, 0.5], fadesFrom: 0.8 })
      return 0
    case 'formation':
      particles.wave('blast-wave', at, 0.6, 450)
      particles.scatter('gold-spark', at, 8, 190, 600)
      return 0
    case 'rescued':
      particles.wave('rescue-fill', at, 1.8, 450)
      particles.scatter('gold-spark', at, 8, 190, 600)
      return 0
    case 'revived':
      particles.wave('rescue-fill', at, 2.4, 550)
      particles.scatter('gold-spark', at, 12, 220, 700)
      return 0
    case 'shield-broken':
      particles.wave(playerDrawing('shield', event.player), at, 2, 450)
      particles.scatter('spark', at, 8, 240, 400)
      return 0
    case 'counted-double':
      particles.wave('blast-wave', at, 0.4, 300)
      return 0
    case 'fuel-exploded':
      particles.explode(at, 'large', 70)
      particles.wave('blast-wave', at, event.radius / 124, 420)
      return 180
    case 'part-destroyed': {
      const { kind, x } = BOSSES[event.boss].slots[event.slot]!
      const tumble = { vx: Math.sign(x) * 45, vy: 150, spin: 3 + jitter(1), fadesFrom: 0.75 }
      particles.explode(at, 'medium')
      particles.add({ ...at, ...tumble, frames: [`${event.boss}-${kind}`], lasts: 1400, scale: [1, 0.45] })
      for (let puff = 1; puff < 7; puff++) {
        const delay = 180 * puff
        const trail = { x: at.x + 0.18 * puff * tumble.vx, y: at.y + 0.18 * puff * tumble.vy }
        particles.decorate({ ...trail, frames: ['smoke'], lasts: 700, delay, vy: 60, scale: [0.5, 1.1], alpha: 0.7 })
      }
      return 250
    }
    case 'attack-ended':
      particles.wave('blast-wave', at, 5, 700)
      return 250
    case 'bombed':
      return 400
    case 'boss-destroyed':
      blowUp(particles, at, event.boss)
      return isMidBoss(event.boss) ? 400 : 900
    default:
      return 0
  }
}
