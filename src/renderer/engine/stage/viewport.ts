import type { Point, Size } from '../rules/grid'
import { clamp } from '../rules/numbers'

/** Sizes are in CSS pixels. A board whose squares would be under `minFitted` opens at the `scrolling` size instead. */
const TILE = { minFitted: 13, scrolling: 34, max: 120, min: 3 }
const ZOOM_STEP = 1.3
/** The walker can move this share of the canvas from its middle before the board scrolls. */
const SCROLL_SLACK = 0.12

/** A viewport decides which part of a board is on the canvas, and how large. It outlives the scenes that draw it. */
export class Viewport {
  readonly #board: () => Size
  #canvas: Size = { width: 1, height: 1 }
  #pixelRatio = 1
  #steps = 0
  /** The centre is measured in squares. */
  #centre?: Point
  #panned = false

  constructor(board: () => Size) {
    this.#board = board
  }

  /** Returns a square's side in whole screen pixels, so that tiles meet without seams. */
  get tile(): number {
    return this.#tileAt(this.#steps)
  }

  get overflows(): boolean {
    return this.tile > this.#fitting
  }

  /** Returns the board's pixel that is at the canvas's top left corner. */
  get scroll(): Point {
    const { x, y } = this.#centre ?? { x: 0, y: 0 }
    return {
      x: Math.round(x * this.tile - this.#canvas.width / 2),
      y: Math.round(y * this.tile - this.#canvas.height / 2),
    }
  }

  fit(canvas: Size, pixelRatio: number): void {
    this.#canvas = canvas
    this.#pixelRatio = pixelRatio
  }

  /** Keeps the walker in sight, unless the player has panned away and the walker has not moved since. */
  follow(at: Point, moving: boolean): void {
    this.#panned &&= !moving
    const { x, y } = this.#centre ?? at
    const [across, down] = [
      (SCROLL_SLACK * this.#canvas.width) / this.tile,
      (SCROLL_SLACK * this.#canvas.height) / this.tile,
    ]
    this.#centreOn(
      this.#panned ? { x, y } : { x: clamp(x, at.x - across, at.x + across), y: clamp(y, at.y - down, at.y + down) },
    )
  }

  /** Pans the board by a distance in CSS pixels. */
  pan({ x, y }: Point): void {
    const scale = this.#pixelRatio / this.tile
    this.#panned = true
    if (this.#centre) this.#centreOn({ x: this.#centre.x - x * scale, y: this.#centre.y - y * scale })
  }

  /** Zooms by some steps. Returns whether the size has changed, in which case the scene must be built again. */
  zoom(steps: number): boolean {
    const changed = this.#tileAt(this.#steps + steps) !== this.tile
    if (changed) this.#steps += steps
    return changed
  }

  /** Returns the square under a point in CSS pixels, if there is one. */
  squareAt(point: Point): number | undefined {
    const { width, height } = this.#board()
    const [x, y] = (['x', 'y'] as const).map((axis) =>
      Math.floor((point[axis] * this.#pixelRatio + this.scroll[axis]) / this.tile),
    ) as [number, number]
    return x < 0 || y < 0 || x >= width || y >= height ? undefined : y * width + x
  }

  get #fitting(): number {
    return Math.min(this.#canvas.width / this.#board().width, this.#canvas.height / this.#board().height)
  }

  #tileAt(steps: number): number {
    const [fitting, ratio] = [this.#fitting, this.#pixelRatio]
    const first = fitting >= TILE.minFitted * ratio ? Math.min(fitting, TILE.max * 1.5 * ratio) : TILE.scrolling * ratio
    return Math.floor(
      clamp(
        first * ZOOM_STEP ** steps,
        Math.min(first, Math.max(fitting, TILE.min * ratio)),
        Math.max(first, TILE.max * ratio),
      ),
    )
  }

  #centreOn({ x, y }: Point): void {
    const within = (at: number, squares: number, pixels: number): number => {
      const half = pixels / this.tile / 2
      return squares <= 2 * half ? squares / 2 : clamp(at, half, squares - half)
    }
    this.#centre = {
      x: within(x, this.#board().width, this.#canvas.width),
      y: within(y, this.#board().height, this.#canvas.height),
    }
  }
}
