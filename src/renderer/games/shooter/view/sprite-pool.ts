import type Phaser from 'phaser'

/** Lends images for one frame at a time, so that flyers come and go without making or destroying any. */
export class SpritePool {
  readonly #scene: Phaser.Scene
  readonly #depth: number
  readonly #images: Phaser.GameObjects.Image[] = []
  #used = 0

  constructor(scene: Phaser.Scene, depth: number) {
    this.#scene = scene
    this.#depth = depth
  }

  /** Each is drawn over those taken before it. */
  take(texture: string, x: number, y: number): Phaser.GameObjects.Image {
    const image = (this.#images[this.#used++] ??= this.#scene.add.image(0, 0, texture).setDepth(this.#depth))
    if (image.texture.key !== texture) image.setTexture(texture)
    return image.setPosition(x, y).setScale(1).setAlpha(1).setRotation(0).setVisible(true)
  }

  /** Hides those that this frame did not take. */
  endFrame(): void {
    for (const image of this.#images.slice(this.#used)) image.setVisible(false)
    this.#used = 0
  }
}
