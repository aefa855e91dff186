import type { Point } from '#engine/rules/grid'
import { easeOut } from '#engine/stage/effects'
import { filterInPlace } from '../rules/movers'
import type { Painter } from './painter'

/** A particle is a short-lived picture. Its speeds are in the field's units a second. */
interface Particle extends Point {
  /** These drawings are shown in turn over the particle's life. */
  readonly frames: readonly string[]
  readonly lasts: number
  readonly delay?: number
  readonly vx?: number
  readonly vy?: number
  readonly scale: readonly [from: number, to: number]
  readonly alpha?: number
  /** The particle starts to fade at this share of its life. */
  readonly fadesFrom?: number
  readonly rotation?: number
  readonly spin?: number
}

/** A live particle has every field, so that all have one shape and the loop over them stays quick. */
interface LiveParticle extends Required<Omit<Particle, 'delay'>> {
  readonly start: number
}

const EXPLOSION = Array.from({ length: 8 }, (_, frame) => `explosion-${frame}`)
/** Small effects are left out beyond this many particles, so that a busy moment stays quick and clear. */
const MAX_DECORATED = 110

/** Each explosion has a number of fireballs, their spread and size, and a number of fragments. */
const BLASTS = {
  small: { count: 1, spread: 0, size: 0.75, debris: 4 },
  medium: { count: 3, spread: 22, size: 0.95, debris: 8 },
  large: { count: 7, spread: 60, size: 1.3, debris: 14 },
  huge: { count: 14, spread: 130, size: 1.9, debris: 30 },
}

/** Returns a random number from `-reach` to `reach`. */
export const jitter = (reach: number): number => (2 * Math.random() - 1) * reach

/** Holds a scene's explosions, smoke and sparks. They run on the scene's clock, and so stand still in a pause. */
export class Particles {
  /** The scene sets this at each frame. */
  now = 0
  readonly #isCalm: () => boolean
  readonly #live: LiveParticle[] = []

  constructor(isCalm: () => boolean) {
    this.#isCalm = isCalm
  }

  add(particle: Particle): void {
    const { frames, lasts, x, y, scale, delay = 0, vx = 0, vy = 0 } = particle
    const { alpha = 1, fadesFrom = 0.2, rotation = 0, spin = 0 } = particle
    const start = this.now + delay
    this.#live.push({ frames, lasts, x, y, vx, vy, scale, alpha, fadesFrom, rotation, spin, start })
  }

  /** Adds a particle that is only for show, unless the scene is calm or crowded. */
  decorate(particle: Particle): void {
    if (!this.#isCalm() && this.#live.length < MAX_DECORATED) this.add(particle)
  }

  explode({ x, y }: Point, kind: keyof typeof BLASTS, vy = 30): void {
    const { count, spread, size, debris } = BLASTS[kind]
    for (let index = 0; index < count; index++) {
      const reach = index === 0 ? 0 : spread
      const at = { x: x + jitter(reach), y: y + jitter(0.7 * reach) }
      const lasts = 380 + 200 * size
      const delay = 45 * index
      this.add({
        ...at,
        frames: EXPLOSION,
        lasts,
        delay,
        vy,
        scale: [0.8 * size, size],
        rotation: jitter(3),
        fadesFrom: 0.7,
      })
    }
    this.scatter('debris', { x, y }, debris, 120 + 110 * size, 700)
  }

  scatter(name: string, { x, y }: Point, count: number, speed: number, lasts: number): void {
    for (let index = 0; index < count; index++)
      this.decorate({
        x,
        y,
        frames: [name],
        lasts,
        vx: jitter(speed),
        vy: jitter(speed),
        scale: [0.9, 0.3],
        spin: jitter(9),
      })
  }

  /** Adds a ring that grows to a scale. */
  wave(name: string, { x, y }: Point, scale: number, lasts: number, delay = 0): void {
    this.add({ x, y, frames: [name], lasts, delay, scale: [0.1 * scale, scale] })
  }

  smoke({ x, y }: Point, size = 1): void {
    const drift = { vx: jitter(16), vy: 90, rotation: jitter(3) }
    this.decorate({
      x: x + jitter(5),
      y,
      frames: ['smoke'],
      lasts: 900,
      scale: [0.4 * size, 1.2 * size],
      alpha: 0.7,
      ...drift,
    })
  }

  clear(): void {
    this.#live.length = 0
  }

  /** Draws the particles, and returns whether any is left. */
  draw(painter: Painter): boolean {
    filterInPlace(this.#live, ({ start, lasts }) => this.now < start + lasts)
    for (const { frames, lasts, x, y, vx, vy, scale, alpha, fadesFrom, rotation, spin, start } of this.#live) {
      const progress = (this.now - start) / lasts
      const seconds = (this.now - start) / 1000
      if (progress < 0) continue
      painter
        .sprite(
          frames[Math.floor(progress * frames.length)]!,
          { x: x + vx * seconds, y: y + vy * seconds },
          rotation + spin * seconds,
        )
        .setScale(scale[0] + (scale[1] - scale[0]) * easeOut(progress))
        .setAlpha(alpha * Math.min(1, (1 - progress) / (1 - fadesFrom)))
    }
    return this.#live.length > 0
  }
}
