import type Phaser from 'phaser'
import type { Point } from '#engine/rules/grid'
import { lockDelayLeft, showsGhost, type Board } from '../../rules/board'
import { cellsOf, PIECE_TYPES, type Piece } from '../../rules/pieces'
import { COLUMNS, EMPTY, landed, ROWS, type Well } from '../../rules/well'
import { FIRST_DRAWN_ROW } from '../layout'
import { GREYED, isJoined, joinsAmong, joinsAt, OUTLINE_TILES, tileName, tilesOf, type CellStyle } from '../tiles'
import { DEPTH, type WellSurface } from './surface'

type Layer = Phaser.Tilemaps.TilemapLayer

const NO_TILE = -1
/** An outlined stack is dimmed, so that its shape and the falling piece are what the eye finds. */
const OUTLINED_ALPHA = 0.68
/** The falling piece dims to this as its lock delay runs out. */
const LOCKING_ALPHA = 0.6

interface ShownCells {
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

/** A tile that lies over the stack is a cell of the falling piece, of its ghost or of a hint. */
interface Tile extends Point {
  readonly index: number
}

/** Paints a well's stack, its falling piece and that piece's guides as tiles, each only when it has changed. */
export class WellCells {
  readonly #surface: WellSurface
  readonly #outline?: Layer
  #layer?: Layer
  #indexes = new Map<string, number>()
  /** This has the tile of the stack at each of `PLACES`. */
  #stack: number[] = []
  #painted?: ShownCells & { readonly hasGhost: boolean }
  #pieceTiles: Tile[] = []
  #guideTiles: Tile[] = []

  constructor(surface: WellSurface, isOutlined: boolean) {
    this.#surface = surface
    if (isOutlined) this.#outline = surface.tiles(OUTLINE_TILES).setDepth(DEPTH.cells + 0.5)
  }

  draw(board: Readonly<Board>, shown: ShownCells): void {
    const { well, style, greyFrom, sunk, piece, target } = shown
    const last = this.#painted
    const hasGhost = showsGhost(board)
    const layer = this.#layerFor(style)
    const isNewStack = well !== last?.well || style !== last.style || greyFrom !== last.greyFrom || sunk !== last.sunk
    if (isNewStack) this.#readStack(shown)
    if (isNewStack || piece !== last.piece || target !== last.target || hasGhost !== last.hasGhost) {
      this.#painted = { ...shown, hasGhost }
      this.#paintStack(layer, isNewStack ? PLACES : [...this.#guideTiles, ...this.#pieceTiles])
      this.#pieceTiles = piece ? this.#tilesOfPiece(piece, style) : []
      this.#guideTiles = [
        ...(piece && hasGhost ? this.#tilesOfGuide(landed(well, piece), `ghost-${piece.type}`) : []),
        ...(piece && target ? this.#tilesOfGuide(target, 'target') : []),
      ]
      for (const tile of this.#guideTiles) paint(layer, tile, tile.index)
    }
    const alpha = LOCKING_ALPHA + (1 - LOCKING_ALPHA) * lockDelayLeft(board)
    for (const tile of this.#pieceTiles) paint(layer, tile, tile.index, alpha)
  }

  /** Shows or hides the cells, with their top left corner at a pixel. */
  place({ x, y }: Point, isVisible: boolean): void {
    this.#layer?.setPosition(x, y).setVisible(isVisible)
    this.#outline?.setPosition(x, y).setVisible(isVisible)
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
      const joins = isJoined(style) ? joinsAt(place, (x, y) => letterAt(x, y) === letter) : 0
      return this.#indexOf(tileName(style, place.y >= greyFrom ? GREYED : letter, joins))
    })
  }

  #paintStack(layer: Layer, places: readonly Point[]): void {
    const alpha = this.#outline ? OUTLINED_ALPHA : 1
    for (const place of places)
      paint(layer, place, this.#stack[(place.y - FIRST_DRAWN_ROW) * COLUMNS + place.x] ?? NO_TILE, alpha)
  }

  #tilesOfPiece(piece: Piece, style: CellStyle): Tile[] {
    const cells = cellsOf(piece)
    return cells.map((cell) => ({
      ...cell,
      index: this.#indexOf(tileName(style, piece.type, joinsAmong(cells, cell))),
    }))
  }

  #tilesOfGuide(piece: Piece, name: string): Tile[] {
    return cellsOf(piece).map((cell) => ({ ...cell, index: this.#indexOf(name) }))
  }

  #indexOf(name: string): number {
    return this.#indexes.get(name) ?? NO_TILE
  }
}
