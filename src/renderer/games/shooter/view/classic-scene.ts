import { ENGINES } from '../art/aircraft'
import { classicPlace } from '../art/classic'
import type { GameEvent } from '../rules'
import type { Enemy, State } from '../rules/state'
import { FlightScene, HIT_FLASH_MS } from './flight-scene'
import { edgeOpacityAt } from './painter'

const LARGEST_FIRST = ['large', 'medium', 'small']
const EXHAUST = [{ x: 0, y: 40 }]
/** The large enemy comes in from this far above the field, and must be seen as it does. */
const LARGE_REACH = 70

export class ClassicScene extends FlightScene<State> {
  override create(): void {
    super.create()
    const startingWith = (start: string): string[] =>
      this.context.textures.names.filter((name) => name.startsWith(start))
    this.world.prepare('sprite', startingWith('explosion'))
    this.world.prepare('scenery', startingWith('coast'))
    for (const style of ['sprite', 'shadow', 'flash'] as const) this.world.prepare(style, LARGEST_FIRST)
  }

  override react(event: GameEvent): void {
    super.react(event)
    if (event.type === 'bombed') this.particles.wave('shockwave', event.at, 7, 700)
  }

  protected draw(): boolean {
    const { world, playTime: time } = this
    const { enemies, shots, supplies, lives, safeUntil } = this.state
    this.drawScenery(classicPlace(), 'ground', this.calm ? 0 : time)
    this.darkenForHighContrast()
    for (const enemy of enemies) world.shadow(enemy.kind, this.interpolated(enemy), 0, edgeOpacityAt(enemy))
    this.drawScenery(classicPlace(), 'air', time)
    for (const kind of LARGEST_FIRST) for (const enemy of enemies) if (enemy.kind === kind) this.#drawEnemy(enemy)
    const moving = this.drawParticles()
    for (const supply of supplies)
      world
        .sprite(`supply-${supply.cargo}`, this.interpolated(supply), 0.12 * Math.sin(time / 260))
        .setAlpha(edgeOpacityAt(supply))
    for (const shot of shots) world.sprite(shot.double ? 'double-shot' : 'shot', this.interpolated(shot))
    if (lives > 0) {
      const safeFor = safeUntil - time
      const at = this.drawPlane('player', this.state, EXHAUST, safeFor)
      if (safeFor > 0) world.sprite('own-shield', at).setAlpha(Math.min(1, safeFor / 500))
    }
    this.endFrame()
    return moving
  }

  #drawEnemy(enemy: Enemy): void {
    const { world, playTime: time } = this
    const at = this.interpolated(enemy)
    const opacity = edgeOpacityAt(enemy, enemy.kind === 'large' ? LARGE_REACH : 0)
    world.sprite(enemy.kind, at).setAlpha(opacity)
    if (enemy.kind === 'large') {
      ENGINES.forEach(({ x, y }, engine) => {
        const spin = 0.35 + 0.65 * Math.abs(Math.sin(time / 45 + engine))
        for (const side of [-1, 1])
          world
            .sprite('propeller', { x: at.x + side * x, y: at.y + y + 1 })
            .setScale(spin, 1)
            .setAlpha(opacity)
      })
    }
    const flash = enemy.hitAt === null ? 0 : 1 - (time - enemy.hitAt) / HIT_FLASH_MS
    // The large enemy is hit four times a second, and covers too much of the field to flash white.
    if (flash > 0) world.flash(enemy.kind, at, 0, flash * (enemy.kind === 'large' ? 0.3 : 0.85))
  }
}
