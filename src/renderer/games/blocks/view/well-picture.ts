import type Phaser from 'phaser'
import type { Point } from '#engine/rules/grid'
import { easeOut, type Effects } from '#engine/stage/effects'
import { GARBAGE } from '../rules/garbage'
import { cellsOf, PIECE_TYPES, type Piece } from '../rules/pieces'
import { speedOf, type Board, type BoardEvent } from '../rules/state'
import { COLUMNS, EMPTY, HIDDEN_ROWS, inDanger, landed, ROWS } from '../rules/well'
import { FIRST_DRAWN_ROW, RIM } from './layout'

export const TILES = [...PIECE_TYPES, ...PIECE_TYPES.map((type) => `ghost-${type}`), GARBAGE, 'greyed', 'target']
const INDEXES = new Map(TILES.map((name, index) => [name, index]))
export const DEPTH = { frame: 0, trail: 1, cells: 2, shine: 3 }
const FLASH_MS = 320
const RISE_MS = 140
/** After a top-out the stack turns grey from the bottom up, and each row takes this long. */
const GREY_OUT_ROW_MS = 25

type SceneImage = Phaser.GameObjects.Image

/** The scene gives each well these drawing tools, at that well's own scale. */
export interface WellSurface {
  readonly cells: Phaser.Tilemaps.TilemapLayer
  readonly effects: Effects
  readonly calm: () => boolean
  readonly picture: (name: string, depth: number) => SceneImage
  readonly sparkle: (at: Point) => void
}

/** Draws one board's well: its frame, stack, falling piece and garbage meter. */
export class WellPicture {
  readonly #surface: WellSurface
  readonly #corner: Point

  readonly #parts: Readonly<Record<'grid' | 'danger' | 'meter', SceneImage>>
  #endedAt = -Infinity
  #rise = { rows: 0, at: -Infinity }

  constructor(surface: WellSurface, corner: Point) {
    this.#surface = surface
    this.#corner = corner
    surface.cells.setDepth(DEPTH.cells).setPosition(corner.x, corner.y)
    this.#put('well', { x: -RIM, y: HIDDEN_ROWS }, DEPTH.frame)
    this.#parts = {
      grid: this.#put('grid', { x: 0, y: HIDDEN_ROWS }, DEPTH.frame),
      danger: this.#put('danger', { x: -RIM, y: HIDDEN_ROWS }, DEPTH.frame),
      meter: this.#put('meter', { x: -0.6, y: HIDDEN_ROWS }, DEPTH.shine),
    }
  }

  react(event: BoardEvent, now: number): void {
    if (event.type === 'hard-dropped' && !this.#surface.calm()) this.#trail(event.piece, event.rows, now)
    if (event.type === 'topped-out') this.#endedAt = now
    if (event.type === 'garbage-rose' && !this.#surface.calm())
      this.#rise = { rows: event.rows + (this.#rise.at === now ? this.#rise.rows : 0), at: now }
    if (event.type !== 'locked') return
    if (event.rows.length === 0) this.#shine(event.piece, now)
    for (const row of event.rows) this.flash(row, now)
  }

  /** Draws the board, and returns whether an animation is still running. */
  draw(
    board: Readonly<Board>,
    now: number,
    show: { stack: boolean; piece: boolean; grid: boolean; target?: Piece },
  ): boolean {
    const greyFrom = board.over ? ROWS - (now - this.#endedAt) / GREY_OUT_ROW_MS : ROWS
    const sunk = Math.round(this.#rise.rows * Math.max(0, 1 - (now - this.#rise.at) / RISE_MS))
    this.#surface.cells.setVisible(show.stack)
    for (let y = FIRST_DRAWN_ROW; y < ROWS; y++) {
      for (let x = 0; x < COLUMNS; x++) {
        const letter = board.well[y - sunk]?.[x] ?? EMPTY
        this.#paint(x, y, letter !== EMPTY && y >= greyFrom ? 'greyed' : letter)
      }
    }
    if (show.piece && !board.over) this.#drawPiece(board, show.target)

    const { grid, danger, meter } = this.#parts
    const incomingRows = Math.min(
      ROWS - HIDDEN_ROWS,
      board.incoming.reduce((sum, rows) => sum + rows, 0),
    )
    const top = Math.round(meter.height * (1 - incomingRows / (ROWS - HIDDEN_ROWS)))
    grid.setVisible(show.grid)
    danger
      .setVisible(show.stack && !board.over && inDanger(board.well))
      .setAlpha(this.#surface.calm() ? 1 : 0.75 + 0.25 * Math.sin(now / 190))
    meter.setVisible(incomingRows > 0).setCrop(0, top, meter.width, meter.height - top)
    return this.#surface.effects.update(show.stack ? now : Infinity) || (board.over && greyFrom > FIRST_DRAWN_ROW)
  }

  flash(row: number, now: number, strength = 0.95): void {
    const at = this.#pixels({ x: COLUMNS / 2, y: row + 0.5 })
    const image = this.#surface.picture('flash', DEPTH.shine).setPosition(at.x, at.y)
    this.#surface.effects.add(image, now, FLASH_MS, (flash, t) =>
      flash.setScale(1, 1 - t * t).setAlpha(strength * (1 - 0.7 * t)),
    )
    if (strength > 0.5) for (let x = 0.5; x < COLUMNS; x++) this.#surface.sparkle(this.#pixels({ x, y: row + 0.5 }))
  }

  #drawPiece(board: Readonly<Board>, target: Piece | undefined): void {
    const { well, piece, lockAt, time, handling } = board
    if (handling.ghost) for (const { x, y } of cellsOf(landed(well, piece))) this.#paint(x, y, `ghost-${piece.type}`)
    if (target) for (const { x, y } of cellsOf(target)) this.#paint(x, y, 'target')
    // The piece dims as its lock delay runs out.
    const left = lockAt === null ? 1 : (lockAt - time) / speedOf(board).lockDelay
    for (const { x, y } of cellsOf(piece)) this.#paint(x, y, piece.type, 0.6 + 0.4 * left)
  }

  #paint(x: number, y: number, name: string, alpha = 1): void {
    const tile = this.#surface.cells.layer.data[y - FIRST_DRAWN_ROW]?.[x]
    if (!tile) return
    tile.index = INDEXES.get(name) ?? -1
    tile.alpha = alpha
  }

  #trail(piece: Piece, rows: number, now: number): void {
    const cells = cellsOf(piece)
    for (const cell of cells.filter(({ x, y }) => !cells.some((other) => other.x === x && other.y < y))) {
      const image = this.#put(`trail-${piece.type}`, cell, DEPTH.trail).setOrigin(0, 1)
      this.#surface.effects.add(image, now, 220, (trail, t) =>
        trail.setScale(1, rows * (1 - easeOut(t) / 2)).setAlpha(1 - t),
      )
    }
  }

  #shine(piece: Piece, now: number): void {
    for (const cell of cellsOf(piece).filter(({ y }) => y >= FIRST_DRAWN_ROW)) {
      this.#surface.effects.add(this.#put('shine', cell, DEPTH.shine), now, 180, (shine, t) =>
        shine.setAlpha(0.6 * (1 - t)),
      )
    }
  }

  #put(name: string, cell: Point, depth: number): SceneImage {
    const { x, y } = this.#pixels(cell)
    return this.#surface.picture(name, depth).setOrigin(0).setPosition(Math.round(x), y)
  }

  /** Converts a point from the well's columns and rows to pixels. */
  #pixels({ x, y }: Point): Point {
    const side = this.#surface.cells.layer.tileWidth
    return { x: this.#corner.x + x * side, y: this.#corner.y + (y - FIRST_DRAWN_ROW) * side }
  }
}
