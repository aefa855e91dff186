import Phaser from 'phaser'
import type { Point, Size } from '../rules/grid'
import type { Run } from '../session/run'
import type { Phase } from '../session/session'
import { accessibility } from '../theme'
import { Effects } from './effects'
import type { Textures } from './textures'

export interface SceneContext<State> {
  /** A scene reads the run, and never changes it. */
  readonly run: Pick<Run<State>, 'state' | 'time' | 'header'>
  /** This is the canvas's size, in the screen's own pixels. */
  readonly size: Size
  /** This is the playfield within the canvas, in the same pixels. It is all of it, unless the game fills the window. */
  readonly field: Point & Size
  readonly pixelRatio: number
  readonly textures: Textures
}

export interface Burst {
  /** The speed is in the art's units a second. */
  readonly speed: number
  readonly lifespan: number
  readonly gravity?: number
}

/** A scene draws one run at one size, and is built again when either changes. */
export abstract class GameScene<State = unknown, GameEvent = unknown> extends Phaser.Scene {
  /** While this is true, the canvas keeps the picture that it has. */
  isWaitingForArt = false
  protected readonly context: SceneContext<State>
  /** Animations run on this clock, in milliseconds. It stands still during a pause. */
  protected now = 0
  readonly #emitters = new Map<string, Phaser.GameObjects.Particles.ParticleEmitter>()

  /** These images' effects are over. Reusing one is quicker than making another. */
  readonly #spare: Phaser.GameObjects.Image[] = []

  constructor(context: SceneContext<State>) {
    // Input, timers and tweens are the engine's, so the scene needs none of Phaser's plugins.
    super({ key: 'game', plugins: [] })
    this.context = context
  }

  /** Returns the number of screen pixels in one unit of the game's art. */
  protected abstract get zoom(): number

  abstract create(): void

  abstract react(event: GameEvent): void

  /** Brings the picture up to date with the state. Returns whether it is still moving. */
  protected abstract draw(phase: Phase): boolean

  /** Draws a frame, and returns whether another is needed. */
  paint(phase: Phase, elapsed: number): boolean {
    this.now += elapsed
    const moving = this.draw(phase)
    return (
      moving ||
      this.cameras.main.shakeEffect.isRunning ||
      [...this.#emitters.values()].some((emitter) => emitter.getAliveParticleCount() > 0)
    )
  }

  protected get state(): Readonly<State> {
    return this.context.run.state
  }

  /** Returns whether to leave out all motion that the game can be played without. */
  protected get calm(): boolean {
    return accessibility.reducedMotion.peek()
  }

  protected get mayShake(): boolean {
    return !this.calm && accessibility.shake.peek()
  }

  /** Shakes the camera. `strength` is a share of the playfield's size. */
  protected shake(duration: number, strength: number): void {
    if (this.mayShake) this.cameras.main.shake(duration, strength, true)
  }

  protected texture(name: string, scale = 1): string {
    return this.context.textures.sprite(name, this.zoom * scale)
  }

  /** Prepares the drawings whose names match, which play will call for. */
  protected prepareTextures(isWanted: (name: string) => boolean, scale = 1): void {
    const { textures } = this.context
    textures.prepareSoon(textures.names.filter(isWanted), this.zoom * scale)
  }

  protected picture(name: string, depth: number, scale = 1): Phaser.GameObjects.Image {
    const texture = this.texture(name, scale)
    const spare = this.#spare.pop()?.setTexture(texture).setOrigin(0.5).setScale(1).setAlpha(1).setAngle(0)
    return (spare ?? this.add.image(0, 0, texture)).setPosition(0, 0).setVisible(true).setDepth(depth)
  }

  protected newEffects(): Effects {
    return new Effects((image) => this.#spare.push(image.setVisible(false)))
  }

  /** Makes an empty tilemap layer whose tile indexes follow `names`. */
  protected tiles(names: readonly string[], grid: Size, tile: number): Phaser.Tilemaps.TilemapLayer {
    const map = this.make.tilemap({ width: grid.width, height: grid.height, tileWidth: tile, tileHeight: tile })
    const tileset = map.addTilesetImage(this.context.textures.tileset(names, tile))
    const layer = tileset && map.createBlankLayer('tiles', tileset)
    if (!layer) throw new Error('The tilemap could not be made')
    return layer
  }

  /** Throws out copies of a drawing, which shrink and fade. A drawing always bursts the way that it first did. */
  protected burst(name: string, at: Point, count: number, { speed, lifespan, gravity = 0 }: Burst): void {
    if (this.calm) return
    const emitter =
      this.#emitters.get(name) ??
      this.add
        .particles(0, 0, this.texture(name), {
          emitting: false,
          speed: { min: speed * this.zoom * 0.3, max: speed * this.zoom },
          lifespan: { min: lifespan * 0.6, max: lifespan },
          gravityY: gravity * this.zoom,
          rotate: { min: 0, max: 360 },
          scale: { start: 1, end: 0.2 },
          alpha: { start: 1, end: 0, ease: 'Quad.easeIn' },
        })
        .setDepth(100)
    this.#emitters.set(name, emitter)
    emitter.explode(count, at.x, at.y)
  }
}
