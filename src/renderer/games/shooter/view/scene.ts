import type Phaser from 'phaser'
import type { Point } from '#engine/rules/grid'
import { easeOut, Effects } from '#engine/stage/effects'
import { GameScene } from '#engine/stage/scene'
import { ENGINES } from '../art/aircraft'
import type { Enemy, Event, Flyer, State } from '../rules/state'
import { FIELD, TICK_MS } from '../rules/tuning'
import { SpritePool } from './sprite-pool'

const DEPTH = { sky: 0, flyers: 1, blasts: 2 }
const HIT_FLASH_MS = 110

/** Nearer ones are larger and faster. */
const CLOUDS = [
  { x: 90, y: 80, scale: 0.6, speed: 22 },
  { x: 380, y: 330, scale: 0.7, speed: 26 },
  { x: 200, y: 620, scale: 0.6, speed: 22 },
  { x: 400, y: 60, scale: 1.1, speed: 48 },
  { x: 50, y: 420, scale: 1.3, speed: 60 },
  { x: 330, y: 760, scale: 1.5, speed: 76 },
]

/** How many fireballs there are, how far apart, how large, and how much debris. */
const BLASTS = {
  small: { count: 1, spread: 0, size: 0.9, shards: 8 },
  medium: { count: 3, spread: 24, size: 1.1, shards: 14 },
  large: { count: 9, spread: 70, size: 1.6, shards: 36 },
  player: { count: 8, spread: 36, size: 1.5, shards: 30 },
}

export class ShooterScene extends GameScene<State, Event> {
  readonly #effects = new Effects()
  readonly #pool = new SpritePool(this, DEPTH.flyers)

  protected get zoom(): number {
    return this.context.size.width / FIELD.width
  }

  create(): void {
    const { width, height } = this.context.size
    this.picture('sky', DEPTH.sky).setOrigin(0).setDisplaySize(width, height)
  }

  react(event: Event): void {
    if (!('at' in event)) return
    const { at } = event
    if (event.type === 'enemy-destroyed') this.#explode(at, BLASTS[event.kind])
    else if (event.type === 'bombed') this.#wave('shockwave', at, 14, 700)
    else if (event.type === 'collected') this.#wave('shield', at, 1.4, 350)
    else if (event.type === 'enemy-hit') this.burst('spark', this.#pixels(at), 3, { speed: 180, lifespan: 220 })
    else {
      if (event.type === 'player-destroyed') this.#explode(at, BLASTS.player)
      this.#wave('shockwave', at, 2.4, 450)
      this.shake(220, 0.008)
    }
  }

  protected draw(): boolean {
    const { enemies, shots, supplies, lives } = this.state
    const { time } = this.context.run
    CLOUDS.forEach(({ x, y, scale, speed }, index) => {
      this.#put(
        `cloud-${index % 2}`,
        { x, y: ((y + (this.calm ? 0 : speed * time) / 1000) % (FIELD.height + 160)) - 80 },
        scale,
      )
    })
    for (const enemy of enemies) if (enemy.kind === 'large') this.#drawEnemy(enemy)
    for (const enemy of enemies) if (enemy.kind !== 'large') this.#drawEnemy(enemy)
    for (const supply of supplies)
      this.#put(`supply-${supply.cargo}`, this.#smoothed(supply)).setRotation(0.12 * Math.sin(time / 260))
    for (const shot of shots) this.#put(shot.double ? 'double-shot' : 'shot', this.#smoothed(shot))
    if (lives > 0) this.#drawPlayer()
    this.#pool.endFrame()
    return this.#effects.update(this.now)
  }

  #drawEnemy(enemy: Enemy): void {
    const { time } = this.context.run
    const at = this.#smoothed(enemy)
    this.#put(enemy.kind, at)
    if (enemy.kind === 'large') {
      ENGINES.forEach(({ x, y }, engine) => {
        const spin = 0.35 + 0.65 * Math.abs(Math.sin(time / 45 + engine))
        for (const side of [-1, 1]) this.#put('propeller', { x: at.x + side * x, y: at.y + y + 1 }).setScale(spin, 1)
      })
    }
    const flash = enemy.hitAt === null ? 0 : 1 - (time - enemy.hitAt) / HIT_FLASH_MS
    // The large one is hit four times a second, and covers too much of the field to flash white.
    if (flash > 0) this.#put(`${enemy.kind}-hit`, at).setAlpha(flash * (enemy.kind === 'large' ? 0.3 : 0.85))
  }

  #drawPlayer(): void {
    const { player, safeUntil } = this.state
    const { time } = this.context.run
    const at = this.#smoothed(player)
    const thrust = (player.vy < 0 ? 1.5 : player.vy > 0 ? 0.5 : 0.8) + 0.08 * Math.sin(time / 28)
    this.#put('flame', { x: at.x, y: at.y + 39 + 22 * thrust }).setScale(1, thrust)
    const safeFor = safeUntil - time
    this.#put('player', at)
      .setScale(player.vx === 0 ? 1 : 0.92, 1)
      .setAlpha(safeFor > 0 ? 0.7 + 0.2 * Math.sin(time / 70) : 1)
    if (safeFor > 0) this.#put('shield', at).setAlpha(Math.min(1, safeFor / 500))
  }

  /** Between its last two ticks, so that motion is even at any frame rate. */
  #smoothed({ x, y, vx, vy }: Flyer): Point {
    const behind = (this.state.time + TICK_MS - this.context.run.time) / 1000
    return { x: x - vx * behind, y: y - vy * behind }
  }

  #put(name: string, { x, y }: Point, scale = 1): Phaser.GameObjects.Image {
    return this.#pool.take(this.texture(name, scale), x * this.zoom, y * this.zoom)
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
      this.#effects.add(image, this.now + index * 70, 380, (ball, t) =>
        ball.setScale(0.45 + 0.65 * easeOut(t)).setAlpha(1 - t * t),
      )
    }
    this.burst('shard', this.#pixels(at), shards, { speed: 260, lifespan: 600, gravity: 200 })
  }

  #wave(name: string, at: Point, size: number, duration: number): void {
    const { x, y } = this.#pixels(at)
    const image = this.picture(name, DEPTH.blasts, 3).setPosition(x, y)
    this.#effects.add(image, this.now, duration, (wave, t) => wave.setScale((size / 3) * easeOut(t)).setAlpha(1 - t))
  }
}
