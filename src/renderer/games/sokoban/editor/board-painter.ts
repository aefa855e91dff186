import type { Images } from '#engine/art/images'
import { joinsAt } from '#engine/art/tiling'
import { pointOf, type Point } from '#engine/rules/grid'
import { theme } from '#engine/theme'
import type { Rows } from '../levels/rows'

const MAX_SIDE_PX = 1600
const MAX_TILE_PX = 128
const PIECES: Readonly<Record<string, string>> = {
  $: 'crate',
  '*': 'crate-on-goal',
  '@': 'keeper-down-stand',
  '+': 'keeper-down-stand',
}

/** Draws the editor's rows on a 2D canvas, whether or not they make a playable level. */
export class BoardPainter {
  readonly #images: Images
  /** Drawing an SVG is slow, so each is rasterised once and kept until the squares change size. */
  readonly #tiles = new Map<string, HTMLCanvasElement>()
  #tileSize = 0

  constructor(images: Images) {
    this.#images = images
  }

  draw(canvas: HTMLCanvasElement, rows: Rows, cursor: Point | undefined): void {
    const size = { width: rows[0]!.length, height: rows.length }
    const tile = Math.min(MAX_TILE_PX, Math.floor(MAX_SIDE_PX / Math.max(size.width, size.height)))
    if (tile !== this.#tileSize) this.#tiles.clear()
    this.#tileSize = tile
    canvas.width = size.width * tile
    canvas.height = size.height * tile
    const context = canvas.getContext('2d')!

    const marks = rows.join('')
    const isWall = (square: number): boolean => marks[square] === '#'
    for (const [square, mark] of marks.split('').entries()) {
      const { x, y } = pointOf(size, square)
      context.drawImage(this.#tile('.*+'.includes(mark) ? 'goal' : 'floor'), x * tile, y * tile)
      const above = isWall(square) ? `wall-${joinsAt(size, square, isWall)}` : PIECES[mark]
      if (above) context.drawImage(this.#tile(above), x * tile, y * tile)
    }

    if (!cursor) return
    context.strokeStyle = theme.value.text
    context.lineWidth = tile / 12
    context.strokeRect(cursor.x * tile, cursor.y * tile, tile, tile)
  }

  #tile(name: string): HTMLCanvasElement {
    const known = this.#tiles.get(name)
    if (known) return known
    const size = { width: this.#tileSize, height: this.#tileSize }
    const canvas = Object.assign(document.createElement('canvas'), size)
    this.#images.draw(canvas.getContext('2d')!, name, { x: 0, y: 0, ...size })
    this.#tiles.set(name, canvas)
    return canvas
  }
}
