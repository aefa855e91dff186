import type Phaser from 'phaser'
import type { Images } from '../art/images'
import { BackgroundWork } from '../background-work'

/** Textures that nothing is showing are kept for a quick return, while they take no more than this. */
export const SPARE_TEXTURE_BYTES = 64 * 2 ** 20

/** Two games may give a drawing the same name, so each set's keys begin with its own number. */
let setsMade = 0

/** This rasterises one game's art at the size that it is shown at. */
export class Textures {
  readonly images: Images
  readonly #manager: Phaser.Textures.TextureManager
  readonly #number = ++setsMade
  readonly #bytesByKey = new Map<string, number>()
  /** Each drawing's textures are kept by their scale, and then by their colour. */
  readonly #sprites = new Map<string, Map<number, Map<string | undefined, string>>>()
  readonly #preparing = new BackgroundWork()

  constructor(manager: Phaser.Textures.TextureManager, images: Images) {
    this.#manager = manager
    // The two halves of a comparison share their art, and may need different parts of it.
    this.images = images.copy()
  }

  /** This is the memory that all the textures take. */
  get bytes(): number {
    return [...this.#bytesByKey.values()].reduce((sum, bytes) => sum + bytes, 0)
  }

  /** These are the names of all the drawings. */
  get names(): string[] {
    return this.images.names
  }

  /**
   * Returns the key of a texture with `scale` pixels to each of the drawing's units. A `colour` fills the drawing's whole
   * shape, for a shadow or a flash.
   */
  sprite(name: string, scale: number, colour?: string): string {
    // This runs for each sprite at each frame, so the keys are cached.
    const known = this.#sprites.get(name)?.get(scale)?.get(colour)
    if (known) return known
    const { width, height } = this.images.sizeOf(name)
    const pixels = (units: number): number => Math.max(1, Math.round(units * scale))
    const key = this.#strip([name], pixels(width), pixels(height), colour)
    const scales = this.#sprites.get(name) ?? new Map<number, Map<string | undefined, string>>()
    const colours = scales.get(scale) ?? new Map<string | undefined, string>()
    this.#sprites.set(name, scales.set(scale, colours.set(colour, key)))
    return key
  }

  /** Makes textures ahead of their first use, which would otherwise cost a frame of play some milliseconds each. */
  prepareSoon(names: readonly string[], scale: number, colour?: string): void {
    for (const name of names)
      if (!this.#sprites.get(name)?.get(scale)?.has(colour)) this.#preparing.add(() => this.sprite(name, scale, colour))
  }

  stopPreparing(): void {
    this.#preparing.cancel()
  }

  /** Frees the textures of these drawings, which nothing may still be showing, and stops preparing any. */
  release(names: readonly string[]): void {
    this.stopPreparing()
    for (const name of names) {
      const keys = [...(this.#sprites.get(name)?.values() ?? [])].flatMap((colours) => [...colours.values()])
      for (const key of keys) if (this.#bytesByKey.delete(key)) this.#manager.remove(key)
      this.#sprites.delete(name)
    }
  }

  /** Returns the key of a tileset whose tiles are numbered in the order of `names`. */
  tileset(names: readonly string[], tile: number): string {
    return this.#strip(names, tile, tile)
  }

  clear(): void {
    this.stopPreparing()
    for (const key of this.#bytesByKey.keys()) this.#manager.remove(key)
    this.#bytesByKey.clear()
    this.#sprites.clear()
  }

  #strip(names: readonly string[], width: number, height: number, colour = ''): string {
    const key = `${this.#number} ${names.join()} ${width}x${height}${colour}`
    if (this.#bytesByKey.has(key)) return key
    // The tiles are laid out in a square, because a single row of large ones could pass the largest texture size.
    const columns = Math.ceil(Math.sqrt(names.length))
    const canvas = document.createElement('canvas')
    canvas.width = width * columns
    canvas.height = height * Math.ceil(names.length / columns)
    // The canvas is kept in main memory, because it is drawn once and then uploaded.
    const context = canvas.getContext('2d', { willReadFrequently: true })!
    names.forEach((name, index) => {
      const [x, y] = [(index % columns) * width, Math.floor(index / columns) * height]
      this.images.draw(context, name, { x, y, width, height })
    })
    if (colour) {
      Object.assign(context, { globalCompositeOperation: 'source-in', fillStyle: colour })
      context.fillRect(0, 0, canvas.width, canvas.height)
    }
    // `addCanvas` would read the pixels back, and keep a second copy of them.
    const texture = this.#manager.addImage(key, canvas as CanvasImageSource as HTMLImageElement)
    this.#bytesByKey.set(key, 4 * canvas.width * canvas.height)
    // WebGL has its own copy, so the canvas gives up its memory.
    if (texture?.source[0]?.glTexture) canvas.width = canvas.height = 1
    return key
  }
}
