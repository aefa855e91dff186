import { signal, type ReadonlySignal } from '@preact/signals'
import Phaser from 'phaser'
import type { Images } from '../art/images'
import type { Point, Size } from '../rules/grid'
import type { Run } from '../session/run'
import type { Phase } from '../session/session'
import type { View } from '../view'
import type { GameScene, SceneContext } from './scene'
import { TextureCache } from './texture-cache'

export interface Show {
  readonly view: View
  readonly images: ReadonlySignal<Images>
  readonly run: Run
}

type Frame = Pick<SceneContext<unknown>, 'size' | 'field'>

const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height

/** A browser restores a lost WebGL context well within this time, or never. */
const RESTORE_WAIT_MS = 3000

/** No game tints a sprite. Phaser's shader for tints is most of the cost of each pixel where there is no GPU. */
function dropTinting({ renderNodes }: Phaser.Renderer.WebGL.WebGLRenderer): void {
  const alphaOnly = { name: 'AlphaOnly', additions: { fragmentProcess: 'fragColor *= outTint.a;' } }
  for (const name of ['BatchHandlerQuad', 'BatchHandlerTileSprite'])
    (renderNodes.getNode(name) as Phaser.Renderer.WebGL.RenderNodes.BatchHandler).programManager.replaceAddition(
      'Tint',
      alphaOnly,
    )
}

/** The stage owns the one `Phaser.Game`. It has no loop of its own, and draws a frame when it is asked to. */
export class Stage {
  /** This becomes true when the WebGL context is lost for good, so that the stage can draw nothing more. */
  readonly failed = signal(false)
  readonly #game: Phaser.Game
  readonly #cache: TextureCache
  #show?: Show
  #frame?: Frame
  #isAwaitingSize = false
  #scene?: GameScene

  private constructor(game: Phaser.Game) {
    this.#game = game
    this.#cache = new TextureCache(game.textures)
    let timer: ReturnType<typeof setTimeout> | undefined
    game.canvas.addEventListener('webglcontextlost', () => {
      timer = setTimeout(() => (this.failed.value = true), RESTORE_WAIT_MS)
    })
    game.canvas.addEventListener('webglcontextrestored', () => {
      clearTimeout(timer)
      // The textures' pixels were lost with the context.
      this.discardScene()
      this.#cache.clear()
    })
  }

  /** `auto` draws with WebGL where there is any, and else on a 2D canvas, which shows the same picture more slowly. */
  static async open(renderer: 'auto' | 'canvas'): Promise<Stage> {
    const game = await new Promise<Phaser.Game>((postBoot) => {
      new Phaser.Game({
        type: renderer === 'auto' ? Phaser.AUTO : Phaser.CANVAS,
        parent: null,
        transparent: true,
        banner: false,
        autoFocus: false,
        scale: { mode: Phaser.Scale.NONE, width: 1, height: 1, expandParent: false },
        // Every edge is already smooth in its texture. One texture a batch, as on phones, needs only one small shader.
        render: { antialiasGL: false, stencil: false, maxTextures: 1 },
        audio: { noAudio: true },
        input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
        callbacks: { postBoot },
      })
    })
    game.loop.stop()
    if (game.renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer) dropTinting(game.renderer)
    return new Stage(game)
  }

  get canvas(): HTMLCanvasElement {
    return this.#game.canvas
  }

  show(show: Show | undefined): void {
    this.discardScene()
    this.#cache.trim(show?.images)
    this.#show = show
  }

  /** Draws nothing until the next `resize`. A scene that was built for the last screen's size would be thrown away. */
  awaitSize(): void {
    this.#isAwaitingSize = true
  }

  /** Sets the canvas's size and the playfield's place in it, in the screen's own pixels. */
  resize(size: Size, field: Point & Size = { x: 0, y: 0, ...size }): void {
    this.#isAwaitingSize = false
    const old = this.#frame
    const keepsSizes = old && sameSize(size, old.size) && sameSize(field, old.field)
    if (keepsSizes && field.x === old.field.x && field.y === old.field.y) return
    this.discardScene()
    this.#frame = { size, field }
    if (!keepsSizes && size.width > 0 && size.height > 0) this.#game.scale.resize(size.width, size.height)
  }

  react(event: unknown): void {
    this.#scene?.react(event)
  }

  /** Draws a frame, and returns whether the picture is still moving. */
  draw(phase: Phase, elapsed: number): boolean {
    if (this.#isAwaitingSize) return false
    const moving = (this.#scene ??= this.#build())?.paint(phase, elapsed) ?? false
    const isWaiting = this.#scene?.isWaitingForArt ?? false
    if (isWaiting !== this.canvas.hasAttribute('aria-busy')) this.canvas.ariaBusy = isWaiting ? 'true' : null
    if (!isWaiting) this.#game.step(performance.now(), elapsed)
    return moving
  }

  #build(): GameScene | undefined {
    const [show, frame] = [this.#show, this.#frame]
    if (!show || !frame?.field.width || !frame.field.height) return undefined
    const textures = this.#cache.texturesOf(show.images, frame.field)
    const scene = show.view.scene({ run: show.run, ...frame, pixelRatio: devicePixelRatio, textures })
    this.#game.scene.add('game', scene, true)
    return scene
  }

  /** Takes the scene down. The next frame builds another. */
  discardScene(): void {
    // A scene that threw while it was drawn has left the manager thinking that it is in mid-frame.
    Object.assign(this.#game.scene, { isProcessing: false })
    this.#game.scene.remove('game')
    this.#scene = undefined
  }
}
