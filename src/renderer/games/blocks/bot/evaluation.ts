import { bitCount, lowestBit } from '../rules/bits'
import type { PieceType } from '../rules/pieces'
import { attackOf, isDifficult, type Clear } from '../rules/scoring'
import { COLUMNS } from '../rules/well'
import { FULL_ROW, HEIGHT, heightOf, type Bitboard } from './bitboard'

/** A stack's value is the sum of its features, each multiplied by its weight. */
const WEIGHTS = {
  hole: -250,
  /** This weight applies to each of the first few cells on top of a hole. */
  cover: -22,
  /** This weight applies to each change between filled and empty along a row. */
  gap: -7,
  step: -18,
  stepSquared: -6,
  height: -14,
  heightPastHalf: -110,
  heightNearTop: -600,
  /** This weight applies to each row that lacks only the lowest column. */
  readyRow: 45,
  /** A T-spin slot is weighted by the number of lines that it would clear. */
  slot: [40, 150, 420],
  lineSent: 105,
  /** A plain clear is penalised by its number of lines, because it spends rows that could have been an attack. */
  burn: [0, -130, -190, -230],
  wastedT: -90,
  backToBack: 110,
}

const BIT_COUNTS = Uint8Array.from({ length: 2 << COLUMNS }, (_, bits) => bitCount(bits))
/** A stack costs more for each row above these heights, and near the top no T-spin slot is worth keeping. */
const HALF_HEIGHT = 10
const NEAR_TOP = 15
/** No more than this many cells over a hole are counted, and no more than this many ready rows. */
const MAX_COUNTED = 5

const heights = new Int8Array(COLUMNS)
const afterSpin = new Uint16Array(HEIGHT)

/** Returns what a placement earns, apart from the value of the stack that it leaves. */
export function reward(type: PieceType, clear: Clear): number {
  const burn = isDifficult(clear.lines, clear.spin) && clear.spin !== 'mini' ? 0 : (WEIGHTS.burn[clear.lines] ?? 0)
  const wasted = type === 'T' && (clear.spin !== 'full' || clear.lines === 0)
  return attackOf(clear) * WEIGHTS.lineSent + burn + (wasted ? WEIGHTS.wastedT : 0)
}

function measureHeights(bitboard: Bitboard, height: number): void {
  heights.fill(0)
  for (let row = height - 1, open = FULL_ROW; row >= 0 && open !== 0; open &= ~bitboard[row--]!) {
    for (let tops = bitboard[row]! & open; tops !== 0; tops &= tops - 1) heights[lowestBit(tops)] = row + 1
  }
}

/**
 * Finds a T-spin slot, and leaves the stack after that spin in `afterSpin`. Returns the lines that the spin clears, or
 * -1 if there is no slot.
 */
function findSlot(bitboard: Bitboard): number {
  for (let x = 1; x < COLUMNS - 1; x++) {
    const row = heights[x]!
    const sides = 0b101 << (x - 1)
    const bar = 0b111 << (x - 1)
    if (
      row > HEIGHT - 4 ||
      (bitboard[row]! & sides) !== sides ||
      bitboard[row + 1]! & bar ||
      !(bitboard[row + 2]! & sides)
    )
      continue
    if (Math.min(heights[x - 1]!, heights[x + 1]!) > row + 1) continue
    afterSpin.set(bitboard)
    afterSpin[row]! |= 1 << x
    afterSpin[row + 1]! |= bar
    let lines = 0
    for (let each = row + 1; each >= row; each--) {
      if (afterSpin[each] !== FULL_ROW) continue
      afterSpin.copyWithin(each, each + 1)
      lines++
    }
    return lines
  }
  return -1
}

/**
 * Returns how good a stack is to play on from, with `incomingRows` of garbage waiting to rise under it. Where T-spins
 * earn nothing, `countsSlots` is false.
 */
export function evaluate(stack: Bitboard, backToBack: boolean, incomingRows: number, countsSlots = true): number {
  let height = heightOf(stack)
  const danger = height + incomingRows
  let value =
    (backToBack ? WEIGHTS.backToBack : 0) +
    WEIGHTS.height * height +
    WEIGHTS.heightPastHalf * Math.max(0, danger - HALF_HEIGHT) +
    WEIGHTS.heightNearTop * Math.max(0, danger - NEAR_TOP)
  measureHeights(stack, height)

  // The overhang of a slot is not a flaw, so the rest is evaluated as it will be after the spin.
  const slotLines = countsSlots && danger < NEAR_TOP ? findSlot(stack) : -1
  const bitboard = slotLines > 0 ? afterSpin : stack
  if (slotLines >= 0) value += WEIGHTS.slot[slotLines]!
  if (slotLines > 0) measureHeights(bitboard, (height = heightOf(bitboard)))

  return value + holesValue(bitboard, height) + surfaceValue(bitboard)
}

function holesValue(bitboard: Bitboard, height: number): number {
  let value = 0
  for (let row = height - 1, above = 0; row >= 0; above |= bitboard[row--]!) {
    const bits = bitboard[row]!
    value += WEIGHTS.gap * BIT_COUNTS[((bits << 1) | 1) ^ (bits | (1 << COLUMNS))]!
    const holes = above & ~bits
    if (holes === 0) continue
    value += WEIGHTS.hole * BIT_COUNTS[holes]!
    for (let over = row + 1; over < height && over <= row + MAX_COUNTED; over++)
      value += WEIGHTS.cover * BIT_COUNTS[bitboard[over]! & holes]!
  }

  return value
}

/** Judges the rows that are ready for a quad, and the steps between all columns but the lowest. */
function surfaceValue(bitboard: Bitboard): number {
  let value = 0
  let lowest = 0
  for (let x = 1; x < COLUMNS; x++) if (heights[x]! <= heights[lowest]!) lowest = x
  for (
    let row = heights[lowest]!, ready = 0;
    ready < MAX_COUNTED && (bitboard[row]! | (1 << lowest)) === FULL_ROW;
    row++, ready++
  )
    value += WEIGHTS.readyRow
  for (let x = 0, previous = -1; x < COLUMNS; x++) {
    if (x === lowest) continue
    const step = previous === -1 ? 0 : Math.abs(heights[x]! - previous)
    value += WEIGHTS.step * step + WEIGHTS.stepSquared * step * step
    previous = heights[x]!
  }
  return value
}
