import { COLUMNS, HIDDEN_ROWS, ROWS } from '../rules/well'

/** A cell's side in the art's units. */
export const CELL = 64

/** The two rows above the well are drawn too, so that a new piece is seen whole. */
export const FIRST_DRAWN_ROW = HIDDEN_ROWS - 2
export const DRAWN_ROWS = ROWS - FIRST_DRAWN_ROW

// The rest is in cells, from the playfield's top left corner.
export const RIM = 0.25
const SIDE = 3.2
const GAP = 0.55

export const FIELD = { width: COLUMNS + 2 * (SIDE + GAP), height: DRAWN_ROWS + RIM + 0.1 }
export const WELL = { x: SIDE + GAP, y: 0 }

/** The room for a tray's label, and for each piece in it. */
export const LABEL_HEIGHT = 1.15
export const SLOT_HEIGHT = 2.1
export const PREVIEW_SCALE = 0.66

export interface Tray {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

const tray = (x: number, slots: number): Tray => ({
  x,
  y: 2,
  width: SIDE,
  height: LABEL_HEIGHT + slots * SLOT_HEIGHT + 0.2,
})

export const HOLD_TRAY = tray(0, 1)
export const NEXT_TRAY = tray(FIELD.width - SIDE, 5)
