import type Phaser from 'phaser'
import type { Point } from '#engine/rules/grid'
import { easeOut } from '#engine/stage/effects'
import { GameScene } from '#engine/stage/scene'
import type { GameEvent } from '../../rules'
import type { Mover } from '../../rules/state'
import type { SteeringState } from '../../rules/steering'
import { FIELD, TICK_MS } from '../../rules/tuning'
import { SpritePool } from './sprite-pool'

/** Bullets are drawn over everything, including the particles at depth 100. */
export const DEPTH = { sky: 0, flyers: 1, blasts: 2, bullets: 200 }
export const HIT_FLASH_MS = 110

/** Each explosion has a number of fireballs, their spread and size, and a number of shards. */
const BLASTS = {
  small: { count: 1, spread: 0, size: 0.9, shards: 8 },
  medium: { count: 3, spread: 24, size: 1.1, shards: 14 },
  large: { count: 9, spread: 70, size: 1.6, shards: 36 },
  player: { count: 8, spread: 36, size: 1.5, shards: 30 },
  boss: { count: 24, spread: 95, size: 1.6, shards: 70 },
}

/** This scene draws the plane and the explosions. */
export abstract class SkyScene<
  State extends SteeringState & { readonly time: number; readonly safeUntil: number },
> extends GameScene<State, GameEvent> {
  protected readonly effects = this.newEffects()
  protected readonly pool = new SpritePool(this, DEPTH.flyers)

  protected get zoom(): number {
    return this.context.size.width / FIELD.width
  }

  /** Returns the play time that is being drawn. */
  protected get playTime(): number {
    return this.context.run.time
  }

  react(event: GameEvent): void {
    if (!('at' in event)) return
    const { at, type } = event
    if (type === 'enemy-destroyed') this.#explode(at, BLASTS[event.kind])
    else if (type === 'bombed') this.#wave('shockwave', at, 14, 700)
    else if (type === 'collected' || type === 'formation') this.#wave('shield', at, 1.4, 350)
    else if (type === 'enemy-hit' || type === 'grazed')
      this.burst('spark', this.#pixels(at), 2, { speed: 180, lifespan: 220 })
    else {
      const blast = { 'player-destroyed': BLASTS.player, 'phase-broken': BLASTS.large, 'boss-destroyed': BLASTS.boss }[
        type as string
      ]
      if (blast) this.#explode(at, blast)
      this.#wave('shockwave', at, type === 'boss-destroyed' ? 9 : 2.4, 450)
      this.shake(type === 'boss-destroyed' ? 700 : 220, 0.008)
    }
  }

  protected drawPlane(scale = 1): Point {
    const { player, held, safeUntil } = this.state
    // The drawing answers a key at once, without waiting for the tick that will move the plane.
    const across = Number(held.right) - Number(held.left) || player.vx
    const down = Number(held.down) - Number(held.up) || player.vy
    const time = this.playTime
    const at = this.interpolated(player)
    const thrust = (down < 0 ? 1.5 : down > 0 ? 0.5 : 0.8) + 0.08 * Math.sin(time / 28)
    this.drawSprite('flame', { x: at.x, y: at.y + (39 + 22 * thrust) * scale }, scale).setScale(1, thrust)
    const safeFor = safeUntil - time
    this.drawSprite('player', at, scale)
      .setScale(across === 0 ? 1 : 0.92, 1)
      .setAlpha(safeFor > 0 ? 0.7 + 0.2 * Math.sin(time / 70) : 1)
    if (safeFor > 0) this.drawSprite('shield', at, scale).setAlpha(Math.min(1, safeFor / 500))
    return at
  }

  /** Returns how far the picture is behind the last tick. */
  protected get lagSeconds(): number {
    return (this.state.time + TICK_MS - this.playTime) / 1000
  }

  /** Returns a mover's position between its last two ticks, so that motion is even at any frame rate. */
  protected interpolated({ x, y, vx, vy }: Mover): Point {
    return { x: x - vx * this.lagSeconds, y: y - vy * this.lagSeconds }
  }

  protected drawSprite(name: string, { x, y }: Point, scale = 1): Phaser.GameObjects.Image {
    return this.pool.take(this.texture(name, scale), x * this.zoom, y * this.zoom)
  }

  #pixels({ x, y }: Point): Point {
    return { x: x * this.zoom, y: y * this.zoom }
  }

  #explode(at: Point, { count, spread, size, shards }: (typeof BLASTS)['small']): void {
    const scatter = (): number => (Math.random() * 2 - 1) * spread
    for (let index = 0; index < count; index++) {
      const { x, y } = this.#pixels(index === 0 ? at : { x: at.x + scatter(), y: at.y + scatter() })
      const image = this.picture('fireball', DEPTH.blasts, size)
        .setPosition(x, y)
        .setAngle(Math.random() * 360)
      this.effects.add(image, this.now + index * 70, 380, (ball, t) =>
        ball.setScale(0.45 + 0.65 * easeOut(t)).setAlpha(1 - t * t),
      )
    }
    this.burst('shard', this.#pixels(at), shards, { speed: 260, lifespan: 600, gravity: 200 })
  }

  #wave(name: string, at: Point, size: number, duration: number): void {
    const { x, y } = this.#pixels(at)
    const image = this.picture(name, DEPTH.blasts, 3).setPosition(x, y)
    this.effects.add(image, this.now, duration, (wave, t) => wave.setScale((size / 3) * easeOut(t)).setAlpha(1 - t))
  }
}
