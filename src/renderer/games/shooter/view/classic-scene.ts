import { ENGINES } from '../art/aircraft'
import type { Enemy, State } from '../rules/state'
import { FIELD } from '../rules/tuning'
import { DEPTH, HIT_FLASH_MS, SkyScene } from './sky-scene'

/** Nearer clouds are larger and faster. */
const CLOUDS = [
  { x: 90, y: 80, scale: 0.6, speed: 22 },
  { x: 380, y: 330, scale: 0.7, speed: 26 },
  { x: 200, y: 620, scale: 0.6, speed: 22 },
  { x: 400, y: 60, scale: 1.1, speed: 48 },
  { x: 50, y: 420, scale: 1.3, speed: 60 },
  { x: 330, y: 760, scale: 1.5, speed: 76 },
]

export class ClassicScene extends SkyScene<State> {
  create(): void {
    const { width, height } = this.context.size
    this.picture('sky', DEPTH.sky).setOrigin(0).setDisplaySize(width, height)
  }

  protected draw(): boolean {
    const { enemies, shots, supplies, lives } = this.state
    const { time } = this.context.run
    CLOUDS.forEach(({ x, y, scale, speed }, index) => {
      this.drawSprite(
        `cloud-${index % 2}`,
        { x, y: ((y + (this.calm ? 0 : speed * time) / 1000) % (FIELD.height + 160)) - 80 },
        scale,
      )
    })
    for (const enemy of enemies) if (enemy.kind === 'large') this.#drawEnemy(enemy)
    for (const enemy of enemies) if (enemy.kind !== 'large') this.#drawEnemy(enemy)
    for (const supply of supplies)
      this.drawSprite(`supply-${supply.cargo}`, this.interpolated(supply)).setRotation(0.12 * Math.sin(time / 260))
    for (const shot of shots) this.drawSprite(shot.double ? 'double-shot' : 'shot', this.interpolated(shot))
    if (lives > 0) this.drawPlane()
    this.pool.endFrame()
    return this.effects.update(this.now)
  }

  #drawEnemy(enemy: Enemy): void {
    const { time } = this.context.run
    const at = this.interpolated(enemy)
    this.drawSprite(enemy.kind, at)
    if (enemy.kind === 'large') {
      ENGINES.forEach(({ x, y }, engine) => {
        const spin = 0.35 + 0.65 * Math.abs(Math.sin(time / 45 + engine))
        for (const side of [-1, 1])
          this.drawSprite('propeller', { x: at.x + side * x, y: at.y + y + 1 }).setScale(spin, 1)
      })
    }
    const flash = enemy.hitAt === null ? 0 : 1 - (time - enemy.hitAt) / HIT_FLASH_MS
    // The large enemy is hit four times a second, and covers too much of the field to flash white.
    if (flash > 0) this.drawSprite(`${enemy.kind}-hit`, at).setAlpha(flash * (enemy.kind === 'large' ? 0.3 : 0.85))
  }
}
