import type Phaser from 'phaser'
import { pointOf, type Direction, type Point, type Size } from '../rules/grid'
import { clamp } from '../rules/numbers'
import { Bump } from './bump'
import { Glide } from './glide'
import { GameScene, type SceneContext } from './scene'
import type { Viewport } from './viewport'

/** A square's side is this long in the art's units. */
export const TILE_UNITS = 64

interface Layer {
  readonly tiles: Phaser.Tilemaps.TilemapLayer
  readonly indexAt: (square: number) => number
}

/**
 * This scene shows someone walking on a grid. Its tilemaps are only as large as the canvas, and move with the camera.
 */
export abstract class BoardScene<State, GameEvent, Cargo = undefined> extends GameScene<State, GameEvent> {
  protected readonly walker = new Glide<Cargo>({ x: 0, y: 0 })
  protected readonly viewport: Viewport
  readonly #layers: Layer[] = []
  /** This square is at the layers' top left corner, once they are filled. */
  #corner?: Point
  readonly #bump = new Bump()

  constructor(context: SceneContext<State>, viewport: Viewport) {
    super(context)
    this.viewport = viewport
    viewport.fit(context.size, context.pixelRatio)
  }

  protected abstract get board(): Size

  protected get zoom(): number {
    return this.viewport.tile / TILE_UNITS
  }

  /** Adds a tilemap that shows the drawing that `nameAt` gives for each square. */
  protected layBoard(names: readonly string[], nameAt: (square: number) => string | undefined, depth = 0): void {
    const indexes = new Map(names.map((name, index) => [name, index]))
    const tiles = this.tiles(names, this.#window, this.viewport.tile).setDepth(depth)
    this.#layers.push({ tiles, indexAt: (square) => indexes.get(nameAt(square) ?? '') ?? -1 })
  }

  /** Asks `nameAt` again for one square's drawing, or for every square's. */
  protected repaint(square?: number): void {
    if (square === undefined || !this.#corner) return void (this.#corner = undefined)
    const { x, y } = this.pointOf(square)
    for (const { tiles, indexAt } of this.#layers) {
      const tile = tiles.layer.data[y - this.#corner.y]?.[x - this.#corner.x]
      if (tile) tile.index = indexAt(square)
    }
  }

  protected pointOf(square: number): Point {
    return pointOf(this.board, square)
  }

  /** Returns the middle of a square, in pixels. */
  protected centreOf({ x, y }: Point): Point {
    const { tile } = this.viewport
    return { x: (x + 0.5) * tile, y: (y + 0.5) * tile }
  }

  /** Leans the walker into what stopped them. */
  protected bump(direction: Direction): void {
    if (!this.calm) this.#bump.start(direction, this.now)
  }

  protected get walking(): boolean {
    return this.walker.moving || this.#bump.moving
  }

  /** Moves the walker and the camera on, and returns where to draw the walker, in pixels. */
  protected follow(arrived?: (cargo: Cargo) => void): Point {
    const { moving } = this.walker
    const square = this.walker.update(this.now, arrived)
    this.viewport.follow({ x: square.x + 0.5, y: square.y + 0.5 }, moving)
    const { scroll, tile } = this.viewport
    this.cameras.main.setScroll(scroll.x, scroll.y)
    this.#fill(scroll, tile)
    return this.centreOf(this.#bump.lean(square, this.now))
  }

  get #window(): Size {
    const span = (pixels: number, squares: number): number =>
      Math.min(squares, Math.ceil(pixels / this.viewport.tile) + 1)
    return {
      width: span(this.context.size.width, this.board.width),
      height: span(this.context.size.height, this.board.height),
    }
  }

  #fill(scroll: Point, tile: number): void {
    const [{ width, height }, window] = [this.board, this.#window]
    const [left, top] = [
      clamp(Math.floor(scroll.x / tile), 0, width - window.width),
      clamp(Math.floor(scroll.y / tile), 0, height - window.height),
    ]
    if (this.#corner?.x === left && this.#corner.y === top) return
    this.#corner = { x: left, y: top }
    for (const { tiles, indexAt } of this.#layers) {
      tiles.setPosition(left * tile, top * tile)
      for (const row of tiles.layer.data)
        for (const each of row) each.index = indexAt((top + each.y) * width + left + each.x)
    }
  }
}
