import { bitCount, lowestBit } from '../../rules/bits'
import { COLUMNS } from '../../rules/well'
import { columnHeight, copyColumns, newColumns, rowsBelow } from './columns'
import type { SearchNode } from './node'
import { I, T } from './shapes'
import { fillSlot, findSlot, slot } from './slots'
import type { Weights } from './styles'

const MAX_SLOTS = 2
/** The tables of the surface tell steps apart up to this height. */
const MAX_STEP = 3
const WALL = 2 * MAX_STEP + 1

const stack = newColumns()
const heights = new Int32Array(COLUMNS)

// `Math.min` and `Math.max` compile to branches, which the processor cannot predict here.
const smaller = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31))
const larger = (a: number, b: number): number => a - ((a - b) & ((a - b) >> 31))

/** Looks up a count in a table whose last entry stands for all larger counts. */
const capped = (table: readonly number[], count: number): number => table[smaller(count, table.length - 1)]!

const stepIndex = (step: number): number => larger(0, smaller(2 * MAX_STEP, step + MAX_STEP))

/** The roof of a slot is no flaw, so this fills each slot, and the rest is judged as it will be after the spins. */
function slotsValue(weights: Weights, supply: number): number {
  let value = 0
  for (let order = 0; order < MAX_SLOTS && findSlot(stack); order++) {
    const lines = fillSlot(stack)
    value += capped(weights.slotMissing[slot.kind]!, slot.missing) + weights.slotLines[slot.kind]![lines]!
    value += weights.slotSupply[order]![supply]! + (slot.missing === 0 ? weights.readySlotSupply[order]![supply]! : 0)
    if (lines === 0) break
  }
  return value
}

/** Returns the rows in which a piece can slide under column `x` from one side. */
function rowsOpenFrom(x: number, side: number): number {
  const far = x + 2 * side
  return far < 0 || far >= COLUMNS ? 0 : ~rowsBelow(larger(heights[x + side]!, heights[far]!))
}

/** `holed` has a bit for each column with a hole in it. */
function holesValue(weights: Weights, holed: number): number {
  if (holed === 0) return weights.clean
  let value = 0
  let rows = 0
  let tuckRows = 0
  for (let left = holed; left !== 0; left &= left - 1) {
    const x = lowestBit(left)
    const column = stack[x]!
    const holes = ~column & rowsBelow(heights[x]!)
    const tucks = holes & (rowsOpenFrom(x, -1) | rowsOpenFrom(x, 1))
    rows |= holes & ~tucks
    tuckRows |= tucks
    value += weights.hole * bitCount(holes) + weights.roof * bitCount(holes & (column >> 1))
    value += capped(weights.cover, heights[x]! - columnHeight(holes))
  }
  value += capped(weights.holeRows, bitCount(rows)) + capped(weights.tuckRows, bitCount(tuckRows))
  if (rows === 0) return value

  // The highest hole must be dug out first, by clearing each row that has a cell over it.
  const top = columnHeight(rows)
  let covering = 0
  for (let x = 0; x < COLUMNS; x++) covering |= (stack[x]! >> top) & (((stack[x]! >> (top - 1)) & 1) - 1)
  let toFill = 0
  for (let x = 0; x < COLUMNS; x++) toFill += bitCount(covering & ~(stack[x]! >> top))
  return value + capped(weights.rowsToDig, bitCount(covering)) + weights.cellToDig * toFill
}

/** Judges the steps between the columns, leaving out `well`, which is the lowest column. */
function surfaceValue(weights: Weights, well: number): number {
  let value = 0
  let cliffs = 0
  let height = heights[Number(well === 0)]!
  let before = WALL
  for (let count = 1; count < COLUMNS - 1; count++) {
    // From the well on, each column stands in for the one before it.
    const next = heights[count + ((well - count - 1) >>> 31)]!
    const index = stepIndex(next - height)
    value += weights.steps[before]![index]!
    cliffs += Math.abs(next - height + MAX_STEP - index)
    before = index
    height = next
  }
  return value + weights.steps[WALL]![2 * MAX_STEP - before]! + weights.cliff * cliffs
}

/** Judges one side of the well, where the roof of a slot may come to be. */
function rimValue(weights: Weights, well: number, side: number): number {
  const rim = heights[well + side]!
  const outer = well + 2 * side
  const outward = outer < 0 || outer >= COLUMNS ? WALL : stepIndex(heights[outer]! - rim)
  return weights.rim[outward]![stepIndex(rim - heights[well - side]!)]!
}

function wellValue(weights: Weights, well: number, holdsI: boolean): number {
  const column = stack[well]!
  let others = -1
  stack[well] = -1
  for (let x = 0; x < COLUMNS; x++) others &= stack[x]!
  stack[well] = column
  const floor = heights[well]!
  const readyRows = lowestBit(~(others >> floor))
  let value = weights.wellColumn[smaller(well, COLUMNS - 1 - well)]! + capped(weights.readyRows, readyRows)
  if (holdsI && readyRows >= 4) value += weights.quadInHand
  if (well === 0 || well === COLUMNS - 1) return value
  const rim = smaller(heights[well - 1]!, heights[well + 1]!)
  value += rimValue(weights, well, -1) + rimValue(weights, well, 1) + capped(weights.wellDepth, rim - floor)
  return value + capped(weights.rowsUnderRim, rim - floor - readyRows)
}

/** Returns what a position promises. `isTComing` says whether the rest of the visible queue has a T. */
export function evaluate(weights: Weights, node: SearchNode, isTComing: boolean): number {
  const supply = Number(node.reserve === T) + 2 * Number(isTComing)
  let value = capped(weights.height, node.height) + capped(weights.middleHeight, node.middleHeight)
  value += weights.cell * node.cells + capped(weights.streak, node.streak)
  value += capped(weights.reserve, node.reserve) + weights.supply[supply]! + (node.difficult ? weights.backToBack : 0)

  copyColumns(node.columns, stack)
  value += slotsValue(weights, supply)
  // Each key packs a column's height above its number, so the smallest key belongs to the lowest column.
  let lowest = 1 << 16
  let parity = 0
  let holed = 0
  for (let x = 0; x < COLUMNS; x++) {
    const height = (heights[x] = columnHeight(stack[x]!))
    lowest = smaller(lowest, (height << 4) | x)
    parity = (height & 1) - parity
    holed |= ((stack[x]! - rowsBelow(height)) >>> 31) << x
  }
  const well = lowest & 15
  value += weights.parity[Math.abs(parity)]!
  return value + holesValue(weights, holed) + surfaceValue(weights, well) + wellValue(weights, well, node.reserve === I)
}
