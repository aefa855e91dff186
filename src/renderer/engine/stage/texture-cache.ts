import type { ReadonlySignal } from '@preact/signals'
import type Phaser from 'phaser'
import type { Images } from '../art/images'
import type { Size } from '../rules/grid'
import { SPARE_TEXTURE_BYTES, Textures } from './textures'

type ArtSource = ReadonlySignal<Images>

interface Entry {
  readonly images: Images
  readonly textures: Textures
  /** The textures were made for a playfield of this size. */
  readonly size: string
}

/** Keeps the textures of the art that was shown lately, so that going back to a game need not rasterise it again. */
export class TextureCache {
  readonly #manager: Phaser.Textures.TextureManager
  /** The art that was shown longest ago is first. */
  readonly #sets = new Map<ArtSource, Entry>()

  constructor(manager: Phaser.Textures.TextureManager) {
    this.#manager = manager
  }

  /** Returns some art's textures, which are made afresh if the art or the playfield's size has changed. */
  texturesOf(source: ArtSource, { width, height }: Size): Textures {
    const [images, size, kept] = [source.peek(), `${width}x${height}`, this.#sets.get(source)]
    if (kept?.images !== images || kept.size !== size) kept?.textures.clear()
    const textures = kept?.images === images ? kept.textures : new Textures(this.#manager, images)
    this.#sets.delete(source)
    this.#sets.set(source, { images, textures, size })
    return textures
  }

  /** Stops work on all the art but what is shown, and frees as much of it as is over the limit, the oldest first. */
  trim(shown: ArtSource | undefined): void {
    let spareBytes = 0
    for (const [source, { textures }] of [...this.#sets].reverse()) {
      if (source === shown) continue
      textures.stopPreparing()
      spareBytes += textures.bytes
      if (spareBytes > SPARE_TEXTURE_BYTES) textures.clear()
    }
  }

  clear(): void {
    for (const { textures } of this.#sets.values()) textures.clear()
  }
}
