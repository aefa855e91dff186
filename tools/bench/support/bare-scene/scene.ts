// This is the least that a Phaser game in play can be: one picture that moves at every frame.
import Phaser from 'phaser'

class BareScene extends Phaser.Scene {
  #picture?: Phaser.GameObjects.Image

  constructor() {
    super({ key: 'bare', plugins: [] })
  }

  create(): void {
    this.#picture = this.add.image(100, 100, '__WHITE').setDisplaySize(50, 50)
    document.querySelector('main')!.dataset.screen = 'game'
  }

  override update(time: number): void {
    this.#picture?.setX((time / 4) % innerWidth)
  }
}

new Phaser.Game({ width: innerWidth, height: innerHeight, banner: false, audio: { noAudio: true }, scene: BareScene })
