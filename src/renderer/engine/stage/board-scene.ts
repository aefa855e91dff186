import { clamp, OFFSETS, pointOf, type Direction, type Point, type Size } from '../rules/grid'
import { Glide } from './glide'
import { GameScene } from './scene'

/** A square's side in the art's units. */
export const TILE_UNITS = 64
/** In CSS pixels. A board that would need smaller squares scrolls. */
const SMALLEST_TILE = 13
const BUMP_MS = 140

/** A view of someone walking on a grid, which fills the canvas or else follows them. */
export abstract class BoardScene<State extends { readonly board: Size }, Event> extends GameScene<State, Event> {
  protected readonly walker = new Glide({ x: 0, y: 0 })
  #bump?: { readonly direction: Direction; readonly at: number }

  /** A square's side in whole pixels, so that tiles meet without seams. */
  protected get tile(): number {
    const { size, pixelRatio } = this.context
    const { width, height } = this.state.board
    return Math.floor(Math.max(SMALLEST_TILE * pixelRatio, Math.min(size.width / width, size.height / height)))
  }

  protected get zoom(): number {
    return this.tile / TILE_UNITS
  }

  /** Fills a tilemap with the drawing that `nameAt` gives for each square. */
  protected layBoard(names: readonly string[], nameAt: (square: number) => string | undefined): void {
    const { width } = this.state.board
    this.tiles(names, this.state.board, this.tile).forEachTile((tile) => {
      tile.index = names.indexOf(nameAt(tile.y * width + tile.x) ?? '')
    })
  }

  protected pointOf(square: number): Point {
    return pointOf(this.state.board, square)
  }

  /** The middle of a square, in pixels. */
  protected centreOf({ x, y }: Point): Point {
    return { x: (x + 0.5) * this.tile, y: (y + 0.5) * this.tile }
  }

  /** Leans the walker into what stopped them. */
  protected bump(direction: Direction): void {
    if (!this.calm) this.#bump = { direction, at: this.now }
  }

  protected get walking(): boolean {
    return this.walker.moving || this.#bump !== undefined
  }

  /** Moves the walker and the camera on, and returns where to draw the walker, in pixels. */
  protected follow(): Point {
    const at = this.centreOf(this.walker.update(this.now))
    const { size } = this.context
    const { width, height } = this.state.board
    this.cameras.main.setScroll(
      scroll(at.x, width * this.tile, size.width),
      scroll(at.y, height * this.tile, size.height),
    )

    if (this.#bump && this.now - this.#bump.at >= BUMP_MS) this.#bump = undefined
    if (!this.#bump) return at
    const lean = Math.sin(((this.now - this.#bump.at) / BUMP_MS) * Math.PI) * this.tile * 0.12
    const { x, y } = OFFSETS[this.#bump.direction]
    return { x: at.x + x * lean, y: at.y + y * lean }
  }
}

function scroll(focus: number, board: number, view: number): number {
  return Math.round(board <= view ? (board - view) / 2 : clamp(focus - view / 2, 0, board - view))
}
