import type Phaser from 'phaser'

type SceneImage = Phaser.GameObjects.Image

interface Effect {
  readonly image: SceneImage
  readonly start: number
  readonly duration: number
  readonly animate: (image: SceneImage, progress: number) => void
}

export const easeOut = (progress: number): number => 1 - (1 - progress) ** 3

/**
 * Effects are short-lived pictures on the scene's own clock. Phaser's tweens read the wall clock, and so would ignore a
 * pause.
 */
export class Effects {
  #running: Effect[] = []
  readonly #retire: (image: SceneImage) => void

  /** `retire` takes back each image whose effect is over. */
  constructor(retire: (image: SceneImage) => void) {
    this.#retire = retire
  }

  /** `animate` is given a progress from 0 to 1. The image is hidden before `start`. */
  add(image: SceneImage, start: number, duration: number, animate: Effect['animate']): void {
    this.#running.push({ image: image.setVisible(false), start, duration, animate })
  }

  /** Advances every effect, and returns whether any is still running. */
  update(now: number): boolean {
    this.#running = this.#running.filter(({ image, start, duration, animate }) => {
      const progress = (now - start) / duration
      if (progress >= 1) this.#retire(image)
      else if (progress >= 0) animate(image.setVisible(true), progress)
      return progress < 1
    })
    return this.#running.length > 0
  }
}
