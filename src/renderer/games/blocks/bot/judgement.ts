import type { Kind } from '../rules/pieces'
import { attackOf, isDifficult, type Clear } from '../rules/scoring'
import { COLUMNS } from '../rules/well'
import { FULL, HEIGHT, heightOf, type Field } from './field'

/** What each feature of a stack is worth. */
const WORTH = {
  hole: -250,
  /** Each of the first few cells on top of a hole. */
  cover: -22,
  /** Each change between filled and empty along a row. */
  gap: -7,
  step: -18,
  stepSquared: -6,
  height: -14,
  heightPastHalf: -110,
  heightNearTop: -600,
  /** Each row that lacks only the lowest column. */
  readyRow: 45,
  /** A T-spin's slot, by the lines that it would clear. */
  slot: [40, 150, 420],
  lineSent: 105,
  /** A plain clear, by its lines: it spends rows that could have been an attack. */
  burn: [0, -130, -190, -230],
  wastedT: -90,
  backToBack: 110,
}

const BITS = Uint8Array.from({ length: 2 << COLUMNS }, (_, bits) => bits.toString(2).replaceAll('0', '').length)
const heights = new Int8Array(COLUMNS)
const spunInto = new Uint16Array(HEIGHT)

/** What a placement earns, apart from the stack that it leaves. */
export function reward(kind: Kind, clear: Clear): number {
  const burn = isDifficult(clear.lines, clear.spin) && clear.spin !== 'mini' ? 0 : (WORTH.burn[clear.lines] ?? 0)
  const wasted = kind === 'T' && (clear.spin !== 'full' || clear.lines === 0)
  return attackOf(clear) * WORTH.lineSent + burn + (wasted ? WORTH.wastedT : 0)
}

function measureHeights(field: Field, height: number): void {
  heights.fill(0)
  for (let row = height - 1, open = FULL; row >= 0 && open !== 0; open &= ~field[row--]!) {
    for (let tops = field[row]! & open; tops !== 0; tops &= tops - 1) heights[31 - Math.clz32(tops & -tops)] = row + 1
  }
}

/** Finds a slot for a T under an overhang, and leaves in `spunInto` the stack with it filled. Returns its lines, or -1. */
function findSlot(field: Field): number {
  for (let x = 1; x < COLUMNS - 1; x++) {
    const row = heights[x]!
    const sides = 5 << (x - 1)
    const bar = 7 << (x - 1)
    if (row > HEIGHT - 4 || (field[row]! & sides) !== sides || field[row + 1]! & bar || !(field[row + 2]! & sides))
      continue
    if (Math.min(heights[x - 1]!, heights[x + 1]!) > row + 1) continue
    spunInto.set(field)
    spunInto[row]! |= 1 << x
    spunInto[row + 1]! |= bar
    let lines = 0
    for (let each = row + 1; each >= row; each--)
      if (spunInto[each] === FULL && ++lines) spunInto.copyWithin(each, each + 1)
    return lines
  }
  return -1
}

/** How good a stack is to play on from, with so many rows of rubble waiting under it. */
export function judge(stack: Field, backToBack: boolean, waiting: number): number {
  let height = heightOf(stack)
  const danger = height + waiting
  let worth =
    (backToBack ? WORTH.backToBack : 0) +
    WORTH.height * height +
    WORTH.heightPastHalf * Math.max(0, danger - 10) +
    WORTH.heightNearTop * Math.max(0, danger - 15)
  measureHeights(stack, height)

  // The overhang of a slot is no fault, so the rest is judged as it will be after the spin.
  const slotLines = danger < 15 ? findSlot(stack) : -1
  const field = slotLines > 0 ? spunInto : stack
  if (slotLines >= 0) worth += WORTH.slot[slotLines]!
  if (slotLines > 0) measureHeights(field, (height = heightOf(field)))

  for (let row = height - 1, above = 0; row >= 0; above |= field[row--]!) {
    const bits = field[row]!
    worth += WORTH.gap * BITS[((bits << 1) | 1) ^ (bits | (1 << COLUMNS))]!
    const holes = above & ~bits
    if (holes === 0) continue
    worth += WORTH.hole * BITS[holes]!
    for (let over = row + 1; over < height && over <= row + 5; over++)
      worth += WORTH.cover * BITS[field[over]! & holes]!
  }

  let lowest = 0
  for (let x = 1; x < COLUMNS; x++) if (heights[x]! <= heights[lowest]!) lowest = x
  for (let row = heights[lowest]!, ready = 0; ready < 5 && (field[row]! | (1 << lowest)) === FULL; row++, ready++)
    worth += WORTH.readyRow
  for (let x = 0, previous = -1; x < COLUMNS; x++) {
    if (x === lowest) continue
    const step = previous === -1 ? 0 : Math.abs(heights[x]! - previous)
    worth += WORTH.step * step + WORTH.stepSquared * step * step
    previous = heights[x]!
  }
  return worth
}
