import type Phaser from 'phaser'
import type { Point } from '#engine/rules/grid'
import type { Textures } from '#engine/stage/textures'
import type { Area } from '../art/places/layers'
import { FIELD } from '../rules/tuning'
import { SpriteBatch, type LastSprite } from './sprite-batch'

type Style = 'sprite' | 'scenery' | 'shadow' | 'flash' | 'fill'
type DrawingStyle = Exclude<Style, 'fill'>

/** Scenery has no fine lines, and at full size on a dense screen it would take a great deal of memory. */
const MAX_SCENERY_ZOOM = 1.6
/** A shadow is drawn from a coarse texture, which softens its edge. */
const SHADOW = { colour: '#060a18', resolution: 0.35, x: 20, y: 30, scale: 0.8, alpha: 0.3 }
const FLASH = { colour: '#ffffff', resolution: 0.5 }
/** Whatever leaves the field has faded away by this distance. */
const FADE_DISTANCE = 50

/** Returns 1 within the field, and less the further a point is outside it. A large thing starts to fade `reach` later. */
export function edgeOpacityAt({ x, y }: Point, reach = 0): number {
  const outside = Math.max(-x, x - FIELD.width, -y, y - FIELD.height) - reach
  return Math.min(1, Math.max(0, 1 - outside / FADE_DISTANCE))
}

/** A painter draws sprites in the field's units, each over the last, for one frame at a time. */
export class Painter {
  readonly #scene: Phaser.Scene
  readonly #batch: SpriteBatch
  readonly #textures: Textures
  readonly #zoom: number
  /** Every sprite is looked up at every frame, so its texture is kept by its style and its name, or a fill's colour. */
  readonly #frames: Readonly<Record<Style, Map<string, Phaser.Textures.Frame>>> = {
    sprite: new Map(),
    scenery: new Map(),
    shadow: new Map(),
    flash: new Map(),
    fill: new Map(),
  }

  constructor(scene: Phaser.Scene, depth: number, textures: Textures, zoom: number) {
    this.#scene = scene
    this.#batch = new SpriteBatch(scene, depth)
    this.#textures = textures
    this.#zoom = zoom
  }

  sprite(name: string, { x, y }: Point, rotation = 0): LastSprite {
    return this.#add(this.#frame('sprite', name), x, y, rotation)
  }

  scenery(name: string, x: number, y: number, flipped = false): LastSprite {
    const scale = Math.max(1, this.#zoom / MAX_SCENERY_ZOOM)
    return this.#add(this.#frame('scenery', name), x, y).setScale(flipped ? -scale : scale, scale)
  }

  /** Draws the shadow that an aircraft casts on the ground. */
  shadow(name: string, { x, y }: Point, rotation = 0, alpha = 1, side = 1): void {
    const scale = SHADOW.scale / SHADOW.resolution
    this.#add(this.#frame('shadow', name), x + SHADOW.x, y + SHADOW.y, rotation)
      .setScale(side * scale, scale)
      .setAlpha(SHADOW.alpha * alpha)
  }

  flash(name: string, { x, y }: Point, rotation: number, alpha: number, side = 1, size = 1): void {
    this.#add(this.#frame('flash', name), x, y, rotation)
      .setScale((side * size) / FLASH.resolution, size / FLASH.resolution)
      .setAlpha(alpha)
  }

  /** Draws a sprite stretched from a point along `reach`. */
  line(name: string, from: Point, reach: Point, width: number): LastSprite {
    const middle = { x: from.x + reach.x / 2, y: from.y + reach.y / 2 }
    return this.sprite(name, middle, Math.atan2(-reach.x, reach.y)).setSize(
      width * this.#zoom,
      Math.hypot(reach.x, reach.y) * this.#zoom,
    )
  }

  fill({ left, top, right, bottom }: Area, colour: string, alpha: number): void {
    if (right <= left || bottom <= top || alpha <= 0) return
    this.#add(this.#frame('fill', colour), (left + right) / 2, (top + bottom) / 2)
      .setSize((right - left) * this.#zoom, (bottom - top) * this.#zoom)
      .setAlpha(alpha)
  }

  /** Has textures made before they are drawn, so that no frame of play has to make several. */
  prepare(style: DrawingStyle, names: readonly string[]): void {
    this.#textures.prepareSoon(names, ...this.#scaleAndColour(style))
  }

  endFrame(): void {
    this.#batch.endFrame()
  }

  /** Frees the textures of drawings that will not be needed for a long time. */
  release(names: readonly string[]): void {
    for (const frames of Object.values(this.#frames)) frames.clear()
    this.#textures.release(names)
  }

  #scaleAndColour(style: DrawingStyle): [scale: number, colour?: string] {
    if (style === 'sprite') return [this.#zoom]
    if (style === 'scenery') return [Math.min(this.#zoom, MAX_SCENERY_ZOOM)]
    const { resolution, colour } = style === 'shadow' ? SHADOW : FLASH
    return [this.#zoom * resolution, colour]
  }

  #texture(style: Style, name: string): string {
    if (style === 'fill') return this.#textures.sprite('block', 1, name)
    return this.#textures.sprite(name, ...this.#scaleAndColour(style))
  }

  #frame(style: Style, name: string): Phaser.Textures.Frame {
    const frames = this.#frames[style]
    let frame = frames.get(name)
    if (!frame) frames.set(name, (frame = this.#scene.textures.getFrame(this.#texture(style, name))))
    return frame
  }

  #add(frame: Phaser.Textures.Frame, x: number, y: number, rotation = 0): LastSprite {
    return this.#batch.add(frame, x * this.#zoom, y * this.#zoom, rotation)
  }
}
