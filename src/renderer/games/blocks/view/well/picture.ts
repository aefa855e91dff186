import type { Point } from '#engine/rules/grid'
import { rewardedClear, clearRank } from '../../clear-rank'
import type { Board, BoardEvent } from '../../rules/board'
import { moved, type Piece } from '../../rules/pieces'
import { spinOf } from '../../rules/rotation'
import { fits, HIDDEN_ROWS, ROWS, wellOf, type Well } from '../../rules/well'
import { FIRST_DRAWN_ROW, RIM } from '../layout'
import type { CellStyle } from '../tiles'
import { WellCells } from './cells'
import { playClear } from './clear-effects'
import { shownWell, wipeMs } from './clear-wipe'
import { middleOf, WellEffects } from './effects'
import { WellIndicators, type ShownIndicators } from './indicators'
import { WellSpring } from './spring'
import { DEPTH, type SceneImage, type WellSurface } from './surface'

const RISE_MS = 140
/** After a top-out the stack turns grey from the bottom up, and each row takes this long. */
const GREY_OUT_ROW_MS = 25

/** These options say which parts of a board to draw. */
interface ShownWell extends ShownIndicators {
  readonly style: CellStyle
  readonly piece: boolean
  readonly grid: boolean
  readonly target?: Piece
}

/** Returns the side on which the player is pressing the piece against something, or 0. */
function pressedSide({ well, piece, sides, wait }: Readonly<Board>): number {
  const side = sides.at(-1)
  return side && !wait && !fits(well, moved(piece, side, 0)) ? side : 0
}

/** Draws one board's well, and answers its events. */
export class WellPicture {
  readonly effects: WellEffects
  readonly spring = new WellSpring()
  readonly pixels: WellSurface['pixels']
  readonly #surface: WellSurface
  readonly #cells: WellCells
  readonly #indicators: WellIndicators
  readonly #grid: SceneImage
  /** These move with the well's spring, each from its own place. */
  readonly #parts: readonly (readonly [SceneImage, Point])[]
  /** An event finds the board already changed, so the well that was there before it is kept. */
  #lastWell: Well = wellOf()
  #style?: CellStyle
  #hasTurned = false
  #endedAt = -Infinity
  #rise = { rows: 0, at: -Infinity }

  constructor(surface: WellSurface, isOutlined: boolean) {
    this.#surface = surface
    this.pixels = surface.pixels
    this.effects = new WellEffects(surface)
    this.#cells = new WellCells(surface, isOutlined)
    this.#indicators = new WellIndicators(surface)
    this.#grid = surface.picture('grid', { x: 0, y: HIDDEN_ROWS }, DEPTH.grid).setOrigin(0)
    const frame = surface.picture(surface.frame, { x: -RIM, y: FIRST_DRAWN_ROW }, DEPTH.frame).setOrigin(0)
    this.#parts = [frame, this.#grid, ...this.#indicators.parts].map((part) => [part, { x: part.x, y: part.y }])
  }

  react(event: BoardEvent, board: Readonly<Board>, now: number): void {
    switch (event.type) {
      case 'hard-dropped':
      case 'firm-dropped':
        this.effects.trail(event.piece, event.rows, now)
        this.spring.knock('y', 0.06 + 0.004 * event.rows, now)
        break
      case 'turned':
        this.#hasTurned = board.ruleSet.scoring === 'modern'
        break
      case 'locked':
        this.#lock(event, board, now)
        break
      case 'collapsed':
        this.spring.knock('y', 0.12, now)
        break
      case 'garbage-rose':
        this.#rise = { rows: event.rows + (this.#rise.at === now ? this.#rise.rows : 0), at: now }
        this.spring.knock('y', -0.06 * Math.min(5, this.#rise.rows), now)
        break
      case 'level-up':
        this.effects.sweep('cyan', now)
        break
      case 'topped-out':
        this.#endedAt = now
        this.spring.knock('x', 0.3, now)
        break
      default:
    }
    this.#lastWell = board.well
  }

  /** Draws the board, and returns whether an animation is still running. */
  draw(board: Readonly<Board>, now: number, show: ShownWell): boolean {
    const isCalm = this.#surface.calm()
    const greyFrom = board.over ? this.#firstGreyRow(now) : ROWS
    const sunk = isCalm ? 0 : Math.round(this.#rise.rows * Math.max(0, 1 - (now - this.#rise.at) / RISE_MS))
    const piece = show.piece && !board.over && !board.wait ? board.piece : undefined
    // A run that is won by a clear has no more frames in which to wipe its rows.
    const well = show.piece ? shownWell(board, isCalm) : board.well
    if (this.#hasTurned && piece && spinOf(well, piece, board.kick) !== 'none') this.#spin(piece, now)
    this.#hasTurned = false
    this.#lastWell = board.well
    this.#style = show.style

    this.#cells.draw(board, { well, style: show.style, greyFrom, sunk, piece, target: show.target })
    const isFading = this.#indicators.draw(board, now, { ...show, warnsOfTopOut: show.warnsOfTopOut && show.piece })
    this.#grid.setVisible(show.grid)
    this.spring.lean(piece ? pressedSide(board) : 0, now)
    const isShaking = show.stack && this.#surface.mayShake()
    this.#moveBy(isShaking ? this.spring.offset(now) : { x: 0, y: 0 }, show.stack)
    const hasEffects = this.#surface.effects.update(show.stack ? now : Infinity)
    return (
      hasEffects || isFading || (isShaking && this.spring.isMoving(now)) || (board.over && greyFrom > FIRST_DRAWN_ROW)
    )
  }

  #firstGreyRow(now: number): number {
    const greyRows = this.#surface.calm() ? ROWS : Math.floor((now - this.#endedAt) / GREY_OUT_ROW_MS)
    return Math.max(FIRST_DRAWN_ROW, ROWS - greyRows)
  }

  #lock(event: Extract<BoardEvent, { type: 'locked' }>, { ruleSet }: Readonly<Board>, now: number): void {
    const clear = rewardedClear(event.clear, ruleSet)
    if (clear.spin !== 'none') this.#spin(event.piece, now)
    if (event.rows.length === 0) return this.effects.shine(event.piece, now)
    if (!this.#style) return
    playClear(
      this.effects,
      { ...event, clear },
      { before: this.#lastWell, style: this.#style, wipeMs: wipeMs(ruleSet) },
      now,
    )
    this.spring.knock('y', 0.05 * clearRank(clear), now)
  }

  #spin(piece: Piece, now: number): void {
    this.effects.ring(middleOf(piece), 'pink', 4.5, now)
    this.effects.sparkle(middleOf(piece), 8)
  }

  /** Moves the well by whole pixels, so that it stays sharp. */
  #moveBy(offset: Point, showsCells: boolean): void {
    const [dx, dy] = [Math.round(offset.x * this.#surface.side), Math.round(offset.y * this.#surface.side)]
    for (const [part, { x, y }] of this.#parts) part.setPosition(x + dx, y + dy)
    const corner = this.pixels({ x: 0, y: FIRST_DRAWN_ROW })
    this.#cells.place({ x: corner.x + dx, y: corner.y + dy }, showsCells)
  }
}
