import type { Point } from '#engine/rules/grid'
import { easeOut } from '#engine/stage/effects'
import { cellsOf, PIECE_TYPES, type Piece } from '../../rules/pieces'
import { COLUMNS, HIDDEN_ROWS, ROWS, VISIBLE_ROWS } from '../../rules/well'
import { FIRST_DRAWN_ROW } from '../layout'
import { tileName, type CellStyle } from '../tiles'
import { DEPTH, type SceneImage, type WellSurface } from './surface'

/** Rows that are cleared sooner than this after others only glimmer, so the well never flashes three times a second. */
const FLASH_GAP_MS = 350
export const MIDDLE = COLUMNS / 2

export type Tint = 'cyan' | 'pink' | 'gold'

/** A shard is a cell that flies out of the well. Its speed is in cells a second. */
interface Shard {
  readonly style: CellStyle
  readonly letter: string
  readonly from: Point
  readonly speed: Point
  readonly lifespan: number
}

const centreOf = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 })

export function middleOf(piece: Piece): Point {
  const cells = cellsOf(piece).map(centreOf)
  return { x: cells.reduce((sum, { x }) => sum + x, 0) / 4, y: cells.reduce((sum, { y }) => sum + y, 0) / 4 }
}

/** These are the short animations of one well. Each begins at the time `at`, and reduced motion leaves them all out. */
export class WellEffects {
  readonly #surface: WellSurface
  #flashedAt = -Infinity

  constructor(surface: WellSurface) {
    this.#surface = surface
  }

  /** Draws a streak above each column of a piece that has dropped, and a glint where it struck. */
  trail(piece: Piece, rows: number, at: number): void {
    const cells = cellsOf(piece)
    for (const cell of cells.filter(({ x, y }) => !cells.some((other) => other.x === x && other.y < y))) {
      this.#add(`trail-${piece.type}`, cell, DEPTH.trail, at, 240, (image, t) =>
        image
          .setOrigin(0, 1)
          .setScale(1, rows * (1 - 0.6 * easeOut(t)))
          .setAlpha(1 - t),
      )
    }
    const foot = { x: middleOf(piece).x, y: Math.max(...cells.map(({ y }) => y)) + 1 }
    this.#add('impact', foot, DEPTH.shine + 0.1, at, 220, (image, t) =>
      image.setScale(1 + easeOut(t), 1).setAlpha(1 - t),
    )
    this.sparkle(foot, Math.ceil(rows / 5))
  }

  shine(piece: Piece, at: number): void {
    for (const cell of cellsOf(piece).filter(({ y }) => y >= FIRST_DRAWN_ROW))
      this.#add('shine', centreOf(cell), DEPTH.shine, at, 200, (image, t) => image.setAlpha(0.75 * (1 - t) ** 2))
  }

  flash(rows: readonly number[], at: number): void {
    const isBright = at - this.#flashedAt >= FLASH_GAP_MS
    if (isBright) this.#flashedAt = at
    for (const row of rows) {
      this.#add('flash', { x: MIDDLE, y: row + 0.5 }, DEPTH.shine + 0.2, at, 220, (image, t) =>
        image.setScale(1, 1 - easeOut(t)).setAlpha(isBright ? 0.9 : 0.15),
      )
    }
  }

  beam(row: number, tint: Tint, at: number): void {
    this.#add(`beam-${tint}`, { x: MIDDLE, y: row + 0.5 }, DEPTH.shine + 0.3, at, 420, (image, t) =>
      image.setScale(1 + 0.7 * easeOut(t), 1 - t).setAlpha(1 - t * t),
    )
  }

  /** Draws a ring that grows to a diameter in cells. */
  ring(centre: Point, tint: Tint, diameter: number, at: number): void {
    this.#add(`ring-${tint}`, centre, DEPTH.shine + 0.4, at, 260 + 25 * diameter, (image, t) =>
      image.setScale((diameter / 4) * (0.25 + 0.75 * easeOut(t))).setAlpha(1 - t),
    )
  }

  shard({ style, letter, from, speed, lifespan }: Shard, at: number): void {
    // Shards of one letter share a depth, and so a draw call.
    const depth = DEPTH.shard + (PIECE_TYPES as readonly string[]).indexOf(letter) / 20
    this.#add(tileName(style, letter), from, depth, at, lifespan, (image, t) => {
      const seconds = (t * lifespan) / 1000
      const { x, y } = this.#surface.pixels({
        x: from.x + speed.x * seconds,
        y: from.y + (speed.y + 14 * seconds) * seconds,
      })
      image.setPosition(x, y).setScale(0.62 * (1 - t * t))
      // Pixel art does not turn.
      if (!style.startsWith('retro')) image.setAngle(60 * speed.x * seconds)
    })
  }

  /** Sends a band of light up the well, behind the stack. */
  sweep(tint: 'cyan' | 'gold' | 'green', at: number): void {
    this.#add(`sweep-${tint}`, { x: MIDDLE, y: ROWS }, DEPTH.trail, at, 750, (image, t) => {
      image.y = this.#surface.pixels({ x: 0, y: ROWS - 1.5 - (VISIBLE_ROWS - 3) * easeOut(t) }).y
      image.setAlpha(1 - t ** 3)
    })
  }

  rays(at: number): void {
    this.#add('rays', { x: MIDDLE, y: HIDDEN_ROWS + 9 }, DEPTH.trail, at, 1900, (image, t) =>
      image
        .setScale(1.75 * easeOut(Math.min(1, 4 * t)))
        .setAngle(50 * t)
        .setAlpha(Math.min(1, 2.5 * (1 - t))),
    )
  }

  sparkle(at: Point, count: number, name = this.#surface.spark): void {
    if (count > 0) this.#surface.sparkle(name, at, count)
  }

  #add(
    name: string,
    place: Point,
    depth: number,
    at: number,
    duration: number,
    animate: (image: SceneImage, progress: number) => void,
  ): void {
    if (!this.#surface.calm())
      this.#surface.effects.add(this.#surface.picture(name, place, depth), at, duration, animate)
  }
}
