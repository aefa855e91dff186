import type Phaser from 'phaser'
import type { Point } from '#engine/rules/grid'
import { Run } from '#engine/session/run'
import type { Phase } from '#engine/session/session'
import type { SceneContext } from '#engine/stage/scene'
import { rules } from '../../campaign-v1'
import { ACE, flyUntil } from '../../campaign-v1/autopilot'
import { BOSSES } from '../../campaign-v1/bosses'
import { FOES } from '../../campaign-v1/foes'
import { chargeOf, type Pattern } from '../../campaign-v1/patterns'
import type { Boss, GameEvent, Foe, State } from '../../campaign-v1/state'
import { FIELD } from '../../rules/tuning'
import { FACES_HEADING, PLANE_SCALE, SUPPLY_SCALE } from './appearances'
import { BlitterPool } from './blitter-pool'
import { DEPTH, HIT_FLASH_MS, SkyScene } from './sky-scene'
import { SpritePool } from './sprite-pool'

/** The autopilot flies behind the start screen for this long, and then the screen is still. */
const DEMONSTRATION_MS = 20_000
const LOOP = 960

/** Each layer of scenery repeats down a strip as long as `LOOP`. Nearer layers scroll faster. */
// oxfmt-ignore
const LAYERS = [
  { name: 'far', speed: 26, props: [0, 1, 2, 3].flatMap((row) => [[120, 240 * row, 1], [360, 240 * row, 1]]) },
  { name: 'landmark', speed: 44, props: [[60, 100, 1], [400, 380, 0.7], [170, 620, 0.5], [450, 820, 1]] },
  { name: 'near', speed: 120, props: [[380, 150, 1.4], [70, 640, 1.4]] },
]

const SPIN_MS_PER_RADIAN: Readonly<Record<string, number>> = { spinner: 260, mine: 900 }

export class CampaignV1Scene extends SkyScene<State> {
  readonly #needles = new SpritePool(this, DEPTH.bullets + 2)
  #blitters!: Readonly<Record<'heavy' | 'orb' | 'core', BlitterPool>>
  #sky!: Phaser.GameObjects.Image
  #demonstration?: Run<State, GameEvent>
  readonly #hitboxShown: () => boolean

  constructor(context: SceneContext<State>, hitboxShown: () => boolean) {
    super(context)
    this.#hitboxShown = hitboxShown
  }

  protected override get state(): Readonly<State> {
    return this.#demonstration?.state ?? super.state
  }

  protected override get playTime(): number {
    return this.#demonstration?.time ?? super.playTime
  }

  create(): void {
    this.#sky = this.picture('sky-1', DEPTH.sky).setOrigin(0)
    // Smaller bullets are drawn over larger ones.
    const poolOf = (name: string, layer: number): BlitterPool =>
      new BlitterPool(this, this.texture(name), DEPTH.bullets + layer)
    this.#blitters = { heavy: poolOf('heavy', 0), orb: poolOf('orb', 1), core: poolOf('core', 3) }
  }

  protected draw(phase: Phase): boolean {
    const demonstrating = this.#demonstrate(phase === 'ready' && !this.calm)
    const { foes, boss, shots, supplies, lives } = this.state
    this.#drawScenery()
    if (boss) this.#drawEnemy(boss, BOSSES[boss.kind].phases[boss.phase]!.guns)
    for (const foe of foes) this.#drawEnemy(foe, FOES[foe.kind].guns)
    for (const supply of supplies)
      this.drawSprite(`supply-${supply.cargo}`, this.interpolated(supply), SUPPLY_SCALE).setRotation(
        0.12 * Math.sin(this.playTime / 260),
      )
    // The player's own fire is faint, so that it is never taken for the enemy's.
    for (const shot of shots)
      this.drawSprite(shot.kind, this.interpolated(shot)).setRotation(Math.atan2(shot.vx, -shot.vy)).setAlpha(0.55)
    const plane = lives > 0 ? this.drawPlane(PLANE_SCALE) : undefined
    if (plane && this.state.shield) this.drawSprite('shield', plane, 0.62)
    this.#drawBullets(plane)
    this.pool.endFrame()
    return this.effects.update(this.now) || demonstrating
  }

  /** Runs the autopilot's demonstration while it is wanted, and returns whether it is still going on. */
  #demonstrate(wanted: boolean): boolean {
    if (!wanted) {
      this.#demonstration = undefined
      return false
    }
    if (!this.#demonstration) {
      this.#demonstration = new Run(rules, {
        id: '',
        game: '',
        mode: '',
        rules: this.context.run.header.rules,
        seed: '',
        seedChosen: false,
        setup: this.state.setup,
      })
      this.#demonstration.onEvent = (event) => this.react(event)
    }
    flyUntil(this.#demonstration, Math.min(Math.floor(this.now), DEMONSTRATION_MS), ACE)
    return this.now < DEMONSTRATION_MS
  }

  #drawScenery(): void {
    const { stage } = this.state
    this.#sky.setTexture(this.texture(`sky-${stage}`)).setDisplaySize(this.context.size.width, this.context.size.height)
    for (const { name, speed, props } of LAYERS) {
      const travelled = this.calm ? 0 : (speed * this.playTime) / 1000
      for (const [x = 0, y = 0, scale] of props)
        this.drawSprite(`${name}-${stage}`, { x, y: ((y + travelled) % LOOP) - (LOOP - FIELD.height) / 2 }, scale)
    }
  }

  #drawEnemy(enemy: Foe | Boss, guns: readonly Pattern[]): void {
    const at = this.interpolated(enemy)
    const age = this.playTime - enemy.since
    const moving = Math.abs(enemy.vx) + Math.abs(enemy.vy) > 40
    const rotation =
      FACES_HEADING.has(enemy.kind) && moving
        ? Math.atan2(-enemy.vx, enemy.vy)
        : age / (SPIN_MS_PER_RADIAN[enemy.kind] ?? Infinity)
    this.drawSprite(`foe-${enemy.kind}`, at).setRotation(rotation)
    const flash = 1 - (this.playTime - enemy.hitAt) / HIT_FLASH_MS
    // A large enemy is hit many times a second, so its flash must be faint.
    if (flash > 0)
      this.drawSprite(`foe-${enemy.kind}-hit`, at)
        .setRotation(rotation)
        .setAlpha('phase' in enemy || enemy.kind === 'bomber' ? 0.12 : 0.7 * flash)

    const divesIn = 'phase' in enemy ? NaN : (FOES[enemy.kind].divesAt ?? NaN) - age
    const signals = guns.map((gun) => ({
      charge: chargeOf(gun, age, this.state.setup.difficulty),
      barrels: gun.barrels ?? [0],
    }))
    if (divesIn > 0 && divesIn < 600) signals.push({ charge: 1 - divesIn / 600, barrels: [0] })
    for (const { charge, barrels } of signals) {
      if (charge === undefined) continue
      for (const x of barrels)
        this.drawSprite('charge', { x: at.x + x, y: at.y })
          .setScale(('phase' in enemy ? 1.7 : 1) * (1 - 0.8 * charge))
          .setAlpha(0.3 + 0.7 * charge)
    }
  }

  #drawBullets(plane: Point | undefined): void {
    const { lagSeconds, zoom } = this
    const needle = this.texture('needle')
    for (const bullet of this.state.bullets) {
      const x = (bullet.x - bullet.vx * lagSeconds) * zoom
      const y = (bullet.y - bullet.vy * lagSeconds) * zoom
      if (bullet.kind === 'needle') this.#needles.take(needle, x, y, Math.atan2(-bullet.vx, bullet.vy))
      else this.#blitters[bullet.kind].draw(x, y)
    }
    // A finger has no slow key to hold, so a plane that has been dragged shows its hitbox too.
    if (plane && (this.state.slow || this.#hitboxShown())) this.#blitters.core.draw(plane.x * zoom, plane.y * zoom)
    for (const pool of [this.#needles, ...Object.values(this.#blitters)]) pool.endFrame()
  }
}
