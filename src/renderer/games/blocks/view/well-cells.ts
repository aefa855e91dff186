import type Phaser from 'phaser'
import type { Point } from '#engine/rules/grid'
import { lockDelayLeft, showsGhost, type Board } from '../rules/board'
import { cellsOf, PIECE_TYPES, type Piece } from '../rules/pieces'
import { COLUMNS, EMPTY, landed, ROWS, type Well } from '../rules/well'
import { FIRST_DRAWN_ROW } from './layout'
import { GREYED, joinsAmong, joinsAt, OUTLINE_TILES, tileName, tilesOf, type CellStyle } from './tiles'
import { DEPTH, type WellSurface } from './well-surface'

type Layer = Phaser.Tilemaps.TilemapLayer

const NO_TILE = -1
/** An outlined stack is dimmed, so that its shape and the falling piece are what the eye finds. */
const OUTLINED_ALPHA = 0.68

/** These say what the cells show. */
export interface ShownCells {
  readonly well: Well
  readonly style: CellStyle
  /** The stack is grey from this row down. */
  readonly greyFrom: number
  /** The stack is drawn this many rows lower, while garbage pushes it up. */
  readonly sunk: number
  readonly piece?: Piece
  readonly target?: Piece
}

function paint(layer: Layer, { x, y }: Point, index: number, alpha = 1): void {
  const tile = layer.layer.data[y - FIRST_DRAWN_ROW]?.[x]
  if (!tile) return
  tile.index = index
  tile.alpha = alpha
}

const PLACES = Array.from({ length: (ROWS - FIRST_DRAWN_ROW) * COLUMNS }, (_, at) => ({
  x: at % COLUMNS,
  y: FIRST_DRAWN_ROW + Math.floor(at / COLUMNS),
}))

/** Paints a well's stack, its falling piece and that piece's guides as tiles, each only when it has changed. */
export class WellCells {
  readonly #surface: WellSurface
  readonly #outline?: Layer
  #layer?: Layer
  #indexes = new Map<string, number>()
  /** This has the tile of the stack at each of `PLACES`. */
  #stack: number[] = []
  #painted?: ShownCells & { readonly hasGhost: boolean }

  constructor(surface: WellSurface, isOutlined: boolean) {
    this.#surface = surface
    if (isOutlined) this.#outline = surface.tiles(OUTLINE_TILES).setDepth(DEPTH.cells + 0.5)
  }

  draw(board: Readonly<Board>, shown: ShownCells): void {
    const { well, style, greyFrom, sunk, piece, target } = shown
    const [last, hasGhost] = [this.#painted, showsGhost(board)]
    const layer = this.#layerFor(style)
    const isNewStack = well !== last?.well || style !== last.style || greyFrom !== last.greyFrom || sunk !== last.sunk
    if (isNewStack) this.#readStack(shown)
    if (isNewStack || piece !== last.piece || target !== last.target || hasGhost !== last.hasGhost) {
      this.#painted = { ...shown, hasGhost }
      PLACES.forEach((place, at) => paint(layer, place, this.#stack[at]!, this.#outline ? OUTLINED_ALPHA : 1))
      if (piece && hasGhost) this.#paintGuide(layer, landed(well, piece), `ghost-${piece.type}`)
      if (piece && target) this.#paintGuide(layer, target, 'target')
    }
    if (!piece) return
    // The piece dims as its lock delay runs out.
    const [cells, alpha] = [cellsOf(piece), 0.6 + 0.4 * lockDelayLeft(board)]
    for (const cell of cells)
      paint(layer, cell, this.#indexOf(tileName(style, piece.type, joinsAmong(cells, cell))), alpha)
  }

  /** Shows or hides the cells, with their top left corner at a pixel. */
  place({ x, y }: Point, isVisible: boolean): void {
    for (const layer of [this.#layer, this.#outline]) layer?.setPosition(x, y).setVisible(isVisible)
  }

  /** The player can change skin in a pause, and the new one needs a layer of its own. */
  #layerFor(style: CellStyle): Layer {
    if (this.#layer && (style === this.#painted?.style || this.#indexes.has(tileName(style, 'I')))) return this.#layer
    const names = tilesOf(style)
    this.#indexes = new Map(names.map((name, index) => [name, index]))
    this.#layer?.destroy()
    this.#layer = this.#surface.tiles(names).setDepth(DEPTH.cells)
    // A cleared cell flies out as a picture of its own.
    this.#surface.prepare(PIECE_TYPES.map((type) => tileName(style, type)))
    return this.#layer
  }

  #readStack({ well, style, greyFrom, sunk }: ShownCells): void {
    const letterAt = (x: number, y: number): string | undefined => well[y - sunk]?.[x]
    this.#stack = PLACES.map((place) => {
      const letter = letterAt(place.x, place.y) ?? EMPTY
      if (this.#outline)
        paint(this.#outline, place, letter === EMPTY ? NO_TILE : joinsAt(place, (x, y) => letterAt(x, y) !== EMPTY))
      if (letter === EMPTY) return NO_TILE
      const joins = joinsAt(place, (x, y) => letterAt(x, y) === letter)
      return this.#indexOf(tileName(style, place.y >= greyFrom ? GREYED : letter, joins))
    })
  }

  #paintGuide(layer: Layer, piece: Piece, name: string): void {
    for (const cell of cellsOf(piece)) paint(layer, cell, this.#indexOf(name))
  }

  #indexOf(name: string): number {
    return this.#indexes.get(name) ?? NO_TILE
  }
}
