import type { Point, Size } from '#engine/rules/grid'
import { COLUMNS, HIDDEN_ROWS, ROWS, VISIBLE_ROWS } from '../rules/well'

/** A cell's side is this long in the art's units. */
export const CELL = 64

/** The two rows above the well are drawn too, so that a new piece is seen whole. */
export const FIRST_DRAWN_ROW = HIDDEN_ROWS - 2
export const DRAWN_ROWS = ROWS - FIRST_DRAWN_ROW

export const ROWS_ABOVE_WELL = DRAWN_ROWS - VISIBLE_ROWS

// The measures below are in cells, from the playfield's top left corner.

export const RIM = 0.25
export const TRAY_WIDTH = 3.2
export const GAP = 0.65
/** The meter of incoming garbage stands this far from the well's first column. */
export const METER_X = -0.62
/** Each step of a combo lights this many rows of the walls. */
export const COMBO_ROWS = 2
export const FIELD = { width: COLUMNS + 2 * (TRAY_WIDTH + GAP), height: DRAWN_ROWS + RIM + 0.15 }
export const WELL = { x: TRAY_WIDTH + GAP, y: 0 }

/** A tray has this much height for its label, and `SLOT_HEIGHT` for each piece in it. */
export const LABEL_HEIGHT = 1.15
export const SLOT_HEIGHT = 1.9
export const PREVIEW_SCALE = 0.66
export const HOLD_TRAY: Point = { x: 0, y: 2 }
export const NEXT_TRAY: Point = { x: FIELD.width - TRAY_WIDTH, y: 2 }

export const trayHeight = (slots: number): number => LABEL_HEIGHT + slots * SLOT_HEIGHT + 0.2

/** A clear is named here, under the hold. */
export const CALLOUT: Point = { x: 0, y: HOLD_TRAY.y + trayHeight(1) + 0.6 }

/** The opponent's well stands beside the player's. In a tall window it is small and sits under the hold. */
const OPPONENT_BESIDE = { x: FIELD.width + 1, y: DRAWN_ROWS * 0.25, scale: 0.75 }
const OPPONENT_UNDER_HOLD = { x: 0.1, y: DRAWN_ROWS * 0.7, scale: 0.3 }
export const VERSUS_WIDTH = OPPONENT_BESIDE.x + (COLUMNS + 0.5) * OPPONENT_BESIDE.scale

/** A grid places a playfield's cells on the canvas. */
export interface CellGrid {
  /** A cell's side is this many whole screen pixels. */
  readonly cell: number
  /** The playfield's top left corner is placed so that the playfield is centred in the canvas. */
  readonly corner: Point
}

/** A narrow playfield lacks the column on the left of the well. Its cells are still counted as if that were there. */
const NARROW_CUT = TRAY_WIDTH
export const NARROW_WIDTH = FIELD.width - NARROW_CUT

export interface Layout extends CellGrid {
  readonly isNarrow: boolean
  readonly hold: Point
  readonly next: Point
  readonly opponent: typeof OPPONENT_BESIDE
}

/** Fits a playfield, whose size is in cells, to a canvas. */
export function fitCells(field: Size, { width, height }: Size): CellGrid {
  const cell = Math.max(1, Math.floor(Math.min(width / field.width, height / field.height)))
  return { cell, corner: { x: (width - field.width * cell) / 2, y: (height - field.height * cell) / 2 } }
}

/** The playfield has one of the three shapes that the game asks for, and the nearest arrangement fills it. */
export function layOut(size: Size, hasHold: boolean): Layout {
  const columns = (size.width / size.height) * FIELD.height
  const isBeside = columns > FIELD.width + 2
  const isNarrow = columns < FIELD.width - NARROW_CUT / 2
  const soloWidth = isNarrow ? NARROW_WIDTH : FIELD.width
  const width = isBeside ? VERSUS_WIDTH : soloWidth
  const grid = fitCells({ width, height: FIELD.height }, size)
  const opponent = isBeside ? OPPONENT_BESIDE : OPPONENT_UNDER_HOLD
  if (!isNarrow) return { ...grid, isNarrow, opponent, hold: HOLD_TRAY, next: NEXT_TRAY }
  return {
    cell: grid.cell,
    corner: { x: grid.corner.x - NARROW_CUT * grid.cell, y: grid.corner.y },
    isNarrow,
    opponent,
    hold: { x: NEXT_TRAY.x, y: 0.1 },
    next: hasHold ? { x: NEXT_TRAY.x, y: 0.3 + trayHeight(1) } : NEXT_TRAY,
  }
}
