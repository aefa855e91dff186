import type Phaser from 'phaser'
import { BULLET_COLOURS, type BulletColour, type BulletKind } from '../../campaign/patterns'
import type { Bullet } from '../../campaign/state'
import { DEPTH } from '../flight-scene'
import { SpriteBatch } from '../sprite-batch'

/** Each kind and colour of bullet has a batch of its own, since every change of texture costs a draw call. */
interface BulletBatch {
  readonly batch: SpriteBatch
  readonly frame: Phaser.Textures.Frame
}

const GROWING_MS = 140
const LARGEST_FIRST: readonly BulletKind[] = ['heavy', 'shell', 'orb', 'needle', 'spark', 'pellet']

/** Draws the enemy's bullets over everything else in play, with smaller ones over larger. */
export class BulletLayer {
  readonly #byKind = {} as Record<BulletKind, Record<BulletColour, BulletBatch>>
  readonly #batches: SpriteBatch[] = []

  constructor(scene: Phaser.Scene, textureOf: (name: string) => string) {
    for (const kind of LARGEST_FIRST) {
      const byColour = BULLET_COLOURS.map((colour) => {
        const batch = new SpriteBatch(scene, DEPTH.bullets)
        this.#batches.push(batch)
        return [colour, { batch, frame: scene.textures.getFrame(textureOf(`${kind}-${colour}`)) }]
      })
      this.#byKind[kind] = Object.fromEntries(byColour) as Record<BulletColour, BulletBatch>
    }
  }

  draw(bullets: readonly Bullet[], time: number, lagSeconds: number, zoom: number): void {
    for (const { kind, colour, x, y, vx, vy, since } of bullets) {
      const { batch, frame } = this.#byKind[kind][colour]
      const sprite = batch.add(
        frame,
        (x - vx * lagSeconds) * zoom,
        (y - vy * lagSeconds) * zoom,
        kind === 'needle' ? Math.atan2(-vx, vy) : 0,
      )
      // A volley's bullets start on top of each other, and their rims would add up to a black blot.
      if (time - since < GROWING_MS) sprite.setScale(0.3 + (0.7 * Math.max(0, time - since)) / GROWING_MS)
    }
    for (const batch of this.#batches) batch.endFrame()
  }
}
