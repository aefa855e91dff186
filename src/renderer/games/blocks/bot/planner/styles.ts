import FITTED from './weights.json'

type Table = readonly number[]

/**
 * A position's value is a sum of these, in hundredths of a line sent. A table is indexed by a count. A step is indexed
 * from three down to three up, and then comes the wall. `tools/blocks/fit-weights.ts` fits them all.
 */
export interface Weights {
  readonly height: Table
  readonly middleHeight: Table
  /** Each cell of the stack has a value, because it can still become part of an attack. */
  readonly cell: number
  readonly streak: Table
  readonly backToBack: number
  /** This is indexed by the piece in the hold. */
  readonly reserve: Table
  /** The supply of Ts is 0 for none, 1 for one in the hold, 2 for one in the previews, and 3 for both. */
  readonly supply: Table
  /** These two have a table for each kind of slot, by the cells that its rows lack and the lines that it clears now. */
  readonly slotMissing: readonly Table[]
  readonly slotLines: readonly Table[]
  /** These two have a table by the supply of Ts for the first slot, and one for the slot that it uncovers. */
  readonly slotSupply: readonly Table[]
  readonly readySlotSupply: readonly Table[]
  /** A stack with no holes gets this. */
  readonly clean: number
  readonly hole: number
  /** A roof is a cell that lies directly on a hole. */
  readonly roof: number
  /** This is indexed by the cells over a column's highest hole. */
  readonly cover: Table
  /** These count the rows with a closed hole, and those with a hole that a piece can slide into. */
  readonly holeRows: Table
  readonly tuckRows: Table
  /** These count the rows that must clear to open the highest hole, and the cells that those rows lack. */
  readonly rowsToDig: Table
  readonly cellToDig: number
  /** This is indexed by two steps in a row. */
  readonly steps: readonly Table[]
  /** This applies to each cell by which a step is higher than the table goes. */
  readonly cliff: number
  /** This is indexed by how unevenly the surface covers the two colours of a chessboard. Only a T changes that. */
  readonly parity: Table
  /** The well is the lowest column. This is indexed by its distance from the nearer wall. */
  readonly wellColumn: Table
  readonly wellDepth: Table
  /** A ready row lacks only the well's cell. */
  readonly readyRows: Table
  /** This counts the rows between the ready ones and the well's lower rim. */
  readonly rowsUnderRim: Table
  /** This applies when an I is in the hold and four rows are ready. */
  readonly quadInHand: number
  /** This is indexed by the step outward from a rim of the well, and by the step up to it from the other rim. */
  readonly rim: readonly Table[]
}

/** A style is what the planner aims for, and the weights that were fitted to that aim. */
export interface Style {
  readonly lineSent: number
  /** Each attack that gets through has a hole of its own, so several small ones are harder to dig than a large one. */
  readonly batchSent: number
  readonly weights: Weights
}

/** With a clean, low stack the planner sends all that it can. Under pressure it digs, and sends what is hard to dig. */
export const STYLES: Readonly<Record<'building' | 'digging', Style>> = {
  building: { lineSent: 100, batchSent: 0, weights: FITTED.building },
  digging: { lineSent: 80, batchSent: 110, weights: FITTED.digging },
}

const DIGGING_HEIGHT = 11

/** A whole search keeps the style that it begins with, so that its positions can be compared. */
export const styleFor = (height: number, hasGarbage: boolean): Style =>
  hasGarbage || height >= DIGGING_HEIGHT ? STYLES.digging : STYLES.building
