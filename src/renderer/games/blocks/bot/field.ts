import { FACINGS, KINDS, shapeOf, type Facing, type Kind, type Piece } from '../rules/pieces'
import { kicksOf, LAST_KICK, type Spin } from '../rules/rotation'
import { COLUMNS, EMPTY, entering, ROWS, type Well } from '../rules/well'

/** The well as the search sees it: a bit for each cell, and a number for each row from the bottom up. */
export type Field = Uint16Array

/** A stack that reaches this high is lost already. */
export const HEIGHT = 26
export const FULL = (1 << COLUMNS) - 1

export const fieldOf = (well: Well): Field =>
  Uint16Array.from({ length: HEIGHT }, (_, row) =>
    well[ROWS - 1 - row]!.split('').reduce((bits, cell, x) => (cell === EMPTY ? bits : bits | (1 << x)), 0),
  )

export function heightOf(field: Field): number {
  let height = HEIGHT
  while (height > 0 && field[height - 1] === 0) height--
  return height
}

/** `x` is the column of its box's left side, and `top` the row of its box's top. */
export interface Placement {
  readonly kind: Kind
  readonly facing: Facing
  readonly x: number
  readonly top: number
  readonly spin: Spin
}

export const pieceAt = ({ kind, facing, x, top }: Placement): Piece => ({ kind, facing, x, y: ROWS - 1 - top })

/** Puts the piece in and takes the full rows out. Returns how many those were. */
export function settle(field: Field, { kind, facing, x, top }: Placement): number {
  for (const cell of shapeOf(kind, facing)) field[top - cell.y]! |= 1 << (x + cell.x)
  let cleared = 0
  for (let row = top; row >= 0 && row > top - 4; row--) {
    if (field[row] !== FULL) continue
    field.copyWithin(row, row + 1)[HEIGHT - 1] = 0
    cleared++
  }
  return cleared
}

/** For a facing that fills the same cells as an earlier one: which, and how far its box must move. */
function twinOf(kind: Kind, facing: Facing): { facing: Facing; dx: number; dy: number } {
  const corner = (each: Facing): [number, number] => [
    Math.min(...shapeOf(kind, each).map(({ x }) => x)),
    Math.min(...shapeOf(kind, each).map(({ y }) => y)),
  ]
  const outline = (each: Facing): string =>
    shapeOf(kind, each)
      .map(({ x, y }) => `${x - corner(each)[0]}${y - corner(each)[1]}`)
      .sort()
      .join()
  const twin = FACINGS.find((each) => outline(each) === outline(facing))!
  return { facing: twin, dx: corner(facing)[0] - corner(twin)[0], dy: corner(facing)[1] - corner(twin)[1] }
}

const TABLES = new Map(
  KINDS.map((kind) => [
    kind,
    FACINGS.map((facing) => ({
      cells: shapeOf(kind, facing),
      twin: twinOf(kind, facing),
      turns:
        kind === 'O'
          ? []
          : ([1, -1] as const).map((turn) => ({ to: (facing + turn + 4) % 4, kicks: kicksOf(kind, facing, turn) })),
    })),
  ]),
)

// Each of these has a number for each facing and row, in which bit `x + MARGIN` stands for a box at column `x`.
const MARGIN = 2
const STRIDE = 32
const [room, reached, turnedFrom, spun, lastKicked, resting] = Array.from(
  { length: 6 },
  () => new Int32Array(4 * STRIDE),
) as [Int32Array, Int32Array, Int32Array, Int32Array, Int32Array, Int32Array]

const solidAt = (field: Field, row: number): number =>
  row < 0 ? -1 : ((row < HEIGHT ? field[row]! : 0) << MARGIN) | ~(FULL << MARGIN)
const shifted = (bits: number, by: number): number => (by < 0 ? bits >> -by : bits << by)

/** Every place where a piece can come to rest, tucks and spins included. All columns are flooded at once. */
export function placements(field: Field, kind: Kind): Placement[] {
  const table = TABLES.get(kind)!
  const entry = entering(kind)
  const entryTop = ROWS - 1 - entry.y
  const highest = Math.min(heightOf(field) + 3, entryTop)
  for (const bits of [room, reached, turnedFrom, spun, lastKicked, resting]) bits.fill(0)
  for (const facing of FACINGS) {
    for (let top = 0; top <= highest + 2; top++) {
      let blocked = 0
      for (const { x, y } of table[facing]!.cells) blocked |= solidAt(field, top - y) >> x
      room[facing * STRIDE + top] = ~blocked
    }
    // Above a low stack it can be anywhere, facing any way.
    if (highest < entryTop) reached[facing * STRIDE + highest] = room[facing * STRIDE + highest]!
  }
  reached[highest]! |= room[highest]! & (1 << (entry.x + MARGIN))

  for (let spreading = true; spreading;) {
    spreading = false
    for (const facing of FACINGS) {
      for (let top = highest + 2, at = facing * STRIDE + top; top >= 0; top--, at--) {
        let bits = reached[at]! | (reached[at + 1]! & room[at]!)
        for (let before = 0; before !== bits;) bits |= (((before = bits) << 1) | (bits >> 1)) & room[at]!
        const fresh = bits & ~turnedFrom[at]!
        reached[at] = turnedFrom[at] = bits
        if (fresh === 0) continue
        for (const { to, kicks } of table[facing]!.turns) {
          for (let kick = 0, untried = fresh; kick < kicks.length && untried !== 0; kick++) {
            const [dx, dy] = kicks[kick]!
            if (top + dy < 0) continue
            const there = to * STRIDE + top + dy
            const arrivals = shifted(untried, dx) & room[there]!
            untried &= ~shifted(arrivals, -dx)
            if (arrivals & ~reached[there]!) spreading = true
            reached[there]! |= arrivals
            spun[there]! |= arrivals
            if (kick === LAST_KICK) lastKicked[there]! |= arrivals
          }
        }
      }
    }
  }
  return restingPlaces(field, kind, highest)
}

function restingPlaces(field: Field, kind: Kind, highest: number): Placement[] {
  const found: Placement[] = []
  for (const facing of FACINGS) {
    const { twin } = TABLES.get(kind)![facing]!
    for (let top = 0, at = facing * STRIDE; top <= highest; top++, at++) {
      const same = twin.facing * STRIDE + top - twin.dy
      let bits = reached[at]! & ~(top > 0 ? room[at - 1]! : 0)
      if (bits === 0) continue
      bits &= ~shifted(resting[same]!, -twin.dx)
      resting[same]! |= shifted(bits, twin.dx)
      for (; bits !== 0; bits &= bits - 1) {
        const bit = 31 - Math.clz32(bits & -bits)
        const spin =
          kind === 'T' && (spun[at]! >> bit) & 1
            ? spinAt(field, facing, bit, top, (lastKicked[at]! >> bit) & 1)
            : 'none'
        found.push({ kind, facing, x: bit - MARGIN, top, spin })
      }
    }
  }
  return found
}

function spinAt(field: Field, facing: Facing, bit: number, top: number, byLastKick: number): Spin {
  const [above, below] = [solidAt(field, top) >> bit, solidAt(field, top - 2) >> bit]
  const corners = [above & 1, (above >> 2) & 1, (below >> 2) & 1, below & 1]
  if (corners[0]! + corners[1]! + corners[2]! + corners[3]! < 3) return 'none'
  return byLastKick || (corners[facing] && corners[(facing + 1) % 4]) ? 'full' : 'mini'
}
