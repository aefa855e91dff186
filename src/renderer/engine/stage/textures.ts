import type Phaser from 'phaser'
import type { Images } from '../art/images'

/** This rasterises one game's art at the size that it is shown at, and keeps it until that size changes. */
export class Textures {
  readonly #manager: Phaser.Textures.TextureManager
  readonly #images: Images
  readonly #keys = new Set<string>()
  readonly #sprites = new Map<string, Map<number, string>>()

  constructor(manager: Phaser.Textures.TextureManager, images: Images) {
    this.#manager = manager
    this.#images = images
  }

  /** Returns the key of a texture with `scale` pixels to each of the drawing's units. */
  sprite(name: string, scale: number): string {
    // This runs for each sprite at each frame, so the keys are cached.
    const known = this.#sprites.get(name)?.get(scale)
    if (known) return known
    const { width, height } = this.#images.sizeOf(name)
    const key = this.#strip([name], Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale)))
    this.#sprites.set(name, (this.#sprites.get(name) ?? new Map<number, string>()).set(scale, key))
    return key
  }

  /** Returns the key of a tileset whose tiles are numbered in the order of `names`. */
  tileset(names: readonly string[], tile: number): string {
    return this.#strip(names, tile, tile)
  }

  clear(): void {
    for (const key of this.#keys) this.#manager.remove(key)
    this.#keys.clear()
    this.#sprites.clear()
  }

  #strip(names: readonly string[], width: number, height: number): string {
    const key = `${names.join()} ${width}x${height}`
    if (this.#keys.has(key)) return key
    // The tiles are laid out in a square, because a single row of large ones could pass the largest texture size.
    const columns = Math.ceil(Math.sqrt(names.length))
    const canvas = document.createElement('canvas')
    canvas.width = width * columns
    canvas.height = height * Math.ceil(names.length / columns)
    // The canvas is kept in main memory, because it is drawn once and then uploaded.
    const context = canvas.getContext('2d', { willReadFrequently: true })!
    names.forEach((name, index) => {
      const [x, y] = [(index % columns) * width, Math.floor(index / columns) * height]
      this.#images.draw(context, name, { x, y, width, height })
    })
    this.#manager.addCanvas(key, canvas)
    this.#keys.add(key)
    return key
  }
}
