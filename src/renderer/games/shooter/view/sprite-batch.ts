import Phaser from 'phaser'

type TextureFrame = Phaser.Textures.Frame
type QuadHandler = Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad

/** These methods change the sprite that was added last. */
export interface LastSprite {
  setScale(across: number, down?: number): LastSprite
  setAlpha(alpha: number): LastSprite
  /** Stretches the sprite to a size in pixels. */
  setSize(width: number, height: number): LastSprite
}

/** Each sprite has these numbers, in one flat array, which is much quicker to go through than as many objects. */
const X = 0
const Y = 1
const ROTATION = 2
const WIDTH = 3
const HEIGHT = 4
const ALPHA = 5
const STRIDE = 6

class SpriteList implements LastSprite {
  readonly frames: TextureFrame[] = []
  numbers = new Float32Array(64 * STRIDE)
  count = 0

  add(frame: TextureFrame, x: number, y: number, rotation: number): void {
    const at = this.count * STRIDE
    if (at === this.numbers.length) {
      const larger = new Float32Array(2 * at)
      larger.set(this.numbers)
      this.numbers = larger
    }
    const { numbers } = this
    this.frames[this.count++] = frame
    numbers[at + X] = x
    numbers[at + Y] = y
    numbers[at + ROTATION] = rotation
    numbers[at + WIDTH] = frame.cutWidth
    numbers[at + HEIGHT] = frame.cutHeight
    numbers[at + ALPHA] = 1
  }

  setScale(across: number, down = across): this {
    const { cutWidth, cutHeight } = this.frames[this.count - 1]!
    return this.setSize(across * cutWidth, down * cutHeight)
  }

  setSize(width: number, height: number): this {
    this.numbers[(this.count - 1) * STRIDE + WIDTH] = width
    this.numbers[(this.count - 1) * STRIDE + HEIGHT] = height
    return this
  }

  setAlpha(alpha: number): this {
    this.numbers[(this.count - 1) * STRIDE + ALPHA] = Math.max(0, Math.min(1, alpha))
    return this
  }
}

/** These are Phaser's own options for a plain image, so that its batch goes on unbroken. */
const RENDER_OPTIONS = { multiTexturing: true } as Parameters<QuadHandler['batchQuad']>[5]
const corners = new Float32Array(8)
const tints = new Uint32Array(8)

/** Writes the corners of the sprite whose numbers begin at `at`, anticlockwise from its top left. */
function placeCorners(numbers: Float32Array, at: number, left: number, top: number): void {
  const rotation = numbers[at + ROTATION]!
  const cos = rotation === 0 ? 1 : Math.cos(rotation)
  const sin = rotation === 0 ? 0 : Math.sin(rotation)
  const x = left + numbers[at + X]!
  const y = top + numbers[at + Y]!
  // These two vectors go from the middle to the right edge, and to the bottom edge.
  const rightX = (numbers[at + WIDTH]! * cos) / 2
  const rightY = (numbers[at + WIDTH]! * sin) / 2
  const downX = (-numbers[at + HEIGHT]! * sin) / 2
  const downY = (numbers[at + HEIGHT]! * cos) / 2
  corners[0] = x - rightX - downX
  corners[1] = y - rightY - downY
  corners[2] = x - rightX + downX
  corners[3] = y - rightY + downY
  corners[4] = x + rightX + downX
  corners[5] = y + rightY + downY
  corners[6] = x + rightX - downX
  corners[7] = y + rightY - downY
}

/**
 * A batch is one game object that draws many sprites, listed afresh for each frame. It hands them straight to Phaser's
 * renderer, which costs a fraction of what an image for each would.
 */
export class SpriteBatch extends Phaser.GameObjects.Image {
  readonly #list = new SpriteList()
  #shown = 0

  constructor(scene: Phaser.Scene, depth: number) {
    super(scene, 0, 0, '__DEFAULT')
    scene.add.existing(this).setDepth(depth)
  }

  /** Adds a sprite to this frame, centred on a point and over those that were added before it. */
  add(frame: TextureFrame, x: number, y: number, rotation = 0): LastSprite {
    this.#list.add(frame, x, y, rotation)
    return this.#list
  }

  endFrame(): void {
    this.#shown = this.#list.count
    this.#list.count = 0
    // Phaser spends nothing on a batch that is hidden.
    this.visible = this.#shown > 0
  }

  renderWebGL(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    batch: SpriteBatch,
    context: Phaser.Renderer.WebGL.DrawingContext,
  ): void {
    const handler = renderer.renderNodes.getNode('BatchHandlerQuad') as QuadHandler
    const { tx, ty } = context.camera!.matrixCombined
    const { frames, numbers } = batch.#list
    for (let index = 0; index < batch.#shown; index++) {
      const frame = frames[index]!
      placeCorners(numbers, index * STRIDE, tx, ty)
      tints[0] = tints[1] = tints[2] = tints[3] = ((numbers[index * STRIDE + ALPHA]! * 255) << 24) | 0xffffff
      handler.batchQuad(context, frame.source.glTexture!, corners, frame, tints, RENDER_OPTIONS)
    }
  }

  renderCanvas(
    { currentContext }: Phaser.Renderer.Canvas.CanvasRenderer,
    batch: SpriteBatch,
    camera: Phaser.Cameras.Scene2D.Camera,
  ): void {
    const { tx, ty } = camera.matrixCombined
    const { frames, numbers } = batch.#list
    currentContext.save()
    for (let index = 0; index < batch.#shown; index++) {
      placeCorners(numbers, index * STRIDE, tx, ty)
      const [left = 0, top = 0, belowX = 0, belowY = 0, , , besideX = 0, besideY = 0] = corners
      currentContext.globalAlpha = numbers[index * STRIDE + ALPHA]!
      currentContext.setTransform(besideX - left, besideY - top, belowX - left, belowY - top, left, top)
      currentContext.drawImage(frames[index]!.source.image as HTMLCanvasElement, 0, 0, 1, 1)
    }
    currentContext.restore()
  }
}
