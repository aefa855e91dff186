import type Phaser from 'phaser'
import type { Point } from '#engine/rules/grid'
import type { Phase } from '#engine/session/session'
import { easeOut, Effects } from '#engine/stage/effects'
import { GameScene } from '#engine/stage/scene'
import { cellsOf, KINDS, type Kind, type Piece } from '../rules/pieces'
import { PREVIEWS, speedOf, type Event, type State } from '../rules/state'
import { COLUMNS, EMPTY, HIDDEN_ROWS, landed, ROWS } from '../rules/well'
import {
  CELL,
  DRAWN_ROWS,
  FIELD,
  FIRST_DRAWN_ROW,
  HOLD_TRAY,
  LABEL_HEIGHT,
  NEXT_TRAY,
  PREVIEW_SCALE,
  RIM,
  SLOT_HEIGHT,
  WELL,
  type Tray,
} from './layout'

const TILES = [...KINDS, ...KINDS.map((kind) => `ghost-${kind}`), 'spent']
const DEPTH = { frame: 0, trail: 1, cells: 2, shine: 3 }
const FLASH_MS = 320
/** At the end the stack turns to stone from the bottom up, a row in this time. */
const PETRIFY_MS = 25

export class BlocksScene extends GameScene<State, Event> {
  readonly #effects = new Effects()
  #cells!: Phaser.Tilemaps.TilemapLayer
  #hold!: Phaser.GameObjects.Image
  #next: Phaser.GameObjects.Image[] = []
  #endedAt = -Infinity

  get #cell(): number {
    const { width, height } = this.context.size
    return Math.max(1, Math.floor(Math.min(width / FIELD.width, height / FIELD.height)))
  }

  protected get zoom(): number {
    return this.#cell / CELL
  }

  create(): void {
    const corner = this.#pixels(WELL)

    this.#cells = this.tiles(TILES, { width: COLUMNS, height: DRAWN_ROWS }, this.#cell)
    this.#cells.setDepth(DEPTH.cells).setPosition(corner.x, corner.y)
    const frame = this.#cellCorner({ x: -RIM, y: HIDDEN_ROWS })
    this.picture('well', DEPTH.frame).setOrigin(0).setPosition(Math.round(frame.x), frame.y)
    this.#hold = this.#tray('hold-tray', HOLD_TRAY, 1)[0]!
    this.#next = this.#tray('next-tray', NEXT_TRAY, PREVIEWS)
  }

  react(event: Event): void {
    if (event.type === 'hard-dropped') this.#trail(event.piece, event.rows)
    if (event.type === 'topped-out') this.#endedAt = this.now
    if (event.type !== 'locked') return
    if (event.rows.length === 0) this.#shine(event.piece)
    for (const row of event.rows) this.#flash(row)
  }

  protected draw(phase: Phase): boolean {
    const { state } = this
    // A pause must not be time to think.
    const shown = phase !== 'paused'
    const stoneFrom = state.over ? ROWS - (this.now - this.#endedAt) / PETRIFY_MS : ROWS

    this.#cells.setVisible(shown)
    for (let y = FIRST_DRAWN_ROW; y < ROWS; y++) {
      for (let x = 0; x < COLUMNS; x++) {
        const letter = state.well[y]![x]!
        this.#put({ x, y }, letter !== EMPTY && y >= stoneFrom ? 'spent' : letter)
      }
    }
    if (!state.over && phase !== 'ready') this.#drawPiece()

    this.#preview(this.#hold, shown ? state.hold : null).setAlpha(state.holdUsed ? 0.35 : 1)
    this.#next.forEach((image, index) => this.#preview(image, shown ? state.queue[index] : null))
    return this.#effects.update(shown ? this.now : Infinity) || (state.over && stoneFrom > FIRST_DRAWN_ROW)
  }

  #drawPiece(): void {
    const { well, piece, lockAt, time } = this.state
    for (const cell of cellsOf(landed(well, piece))) this.#put(cell, `ghost-${piece.kind}`)
    // It dims as its lock delay runs out.
    const left = lockAt === null ? 1 : (lockAt - time) / speedOf(this.state).lockDelay
    for (const cell of cellsOf(piece)) this.#put(cell, piece.kind, 0.6 + 0.4 * left)
  }

  #put({ x, y }: Point, name: string, alpha = 1): void {
    const tile = this.#cells.layer.data[y - FIRST_DRAWN_ROW]?.[x]
    if (!tile) return
    tile.index = TILES.indexOf(name)
    tile.alpha = alpha
  }

  #tray(name: string, tray: Tray, slots: number): Phaser.GameObjects.Image[] {
    const corner = this.#pixels(tray)
    this.picture(name, DEPTH.frame).setOrigin(0).setPosition(corner.x, corner.y)
    return Array.from({ length: slots }, (_, slot) => {
      const at = this.#pixels({ x: tray.x + tray.width / 2, y: tray.y + LABEL_HEIGHT + (slot + 0.5) * SLOT_HEIGHT })
      return this.picture('piece-I', DEPTH.cells, PREVIEW_SCALE).setPosition(at.x, at.y)
    })
  }

  #preview(image: Phaser.GameObjects.Image, kind: Kind | null | undefined): Phaser.GameObjects.Image {
    if (kind) image.setTexture(this.texture(`piece-${kind}`, PREVIEW_SCALE))
    return image.setVisible(Boolean(kind))
  }

  #trail(piece: Piece, rows: number): void {
    const cells = cellsOf(piece)
    for (const cell of cells.filter(({ x, y }) => !cells.some((other) => other.x === x && other.y < y))) {
      const at = this.#cellCorner(cell)
      const image = this.picture(`trail-${piece.kind}`, DEPTH.trail).setOrigin(0, 1).setPosition(at.x, at.y)
      this.#effects.add(image, this.now, 220, (trail, t) =>
        trail.setScale(1, rows * (1 - easeOut(t) / 2)).setAlpha(1 - t),
      )
    }
  }

  #shine(piece: Piece): void {
    for (const cell of cellsOf(piece).filter(({ y }) => y >= FIRST_DRAWN_ROW)) {
      const at = this.#cellCorner(cell)
      const image = this.picture('shine', DEPTH.shine).setOrigin(0).setPosition(at.x, at.y)
      this.#effects.add(image, this.now, 180, (shine, t) => shine.setAlpha(0.6 * (1 - t)))
    }
  }

  #flash(row: number): void {
    const at = this.#cellCorner({ x: COLUMNS / 2, y: row + 0.5 })
    const image = this.picture('flash', DEPTH.shine).setPosition(at.x, at.y)
    this.#effects.add(image, this.now, FLASH_MS, (flash, t) => flash.setScale(1, 1 - t * t).setAlpha(0.95 - 0.7 * t))
    for (let x = 0.5; x < COLUMNS; x++) {
      this.burst('spark', this.#cellCorner({ x, y: row + 0.5 }), 2, { speed: 320, lifespan: 550, gravity: 700 })
    }
  }

  /** From the playfield's cells to whole pixels, centred in whatever the canvas has over. */
  #pixels({ x, y }: Point): Point {
    const { width, height } = this.context.size
    return {
      x: Math.round(width / 2 + (x - FIELD.width / 2) * this.#cell),
      y: Math.round(height / 2 + (y - FIELD.height / 2) * this.#cell),
    }
  }

  /** From the well's own columns and rows. */
  #cellCorner({ x, y }: Point): Point {
    return { x: this.#cells.x + x * this.#cell, y: this.#cells.y + (y - FIRST_DRAWN_ROW) * this.#cell }
  }
}
