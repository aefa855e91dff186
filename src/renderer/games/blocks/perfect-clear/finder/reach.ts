import { shiftBits } from '../../rules/bits'
import { SHAPES, type Shape } from '../../rules/measured-shapes'
// This module finds where a piece can get to from above the stack. It handles all the rows of a column at once, as bits.
import { kicksOf, type Turn } from '../../rules/rotation'
import { COLUMNS } from '../../rules/well'
import { columnOf, MAX_HEIGHT } from './field'

/** The rows go on for well above a field, so that no kick from the top of them can reach down into it. */
const ALL_ROWS = 0xffff
const ABOVE_FIELD = ALL_ROWS & (-1 << MAX_HEIGHT)
/** A slot is a column of one rotation. Each rotation has spare slots on both sides, where nothing ever fits. */
const SLOTS_PER_ROTATION = 16
const MARGIN = 3
const SLOTS = 4 * SLOTS_PER_ROTATION + MARGIN

const slotOf = (rotation: number, column: number): number => rotation * SLOTS_PER_ROTATION + column + MARGIN

/** A kick moves a piece by this many slots, and up by this many rows. */
interface Kick {
  readonly slots: number
  readonly rows: number
}

function kicksFrom(shapes: readonly Shape[], from: Shape, turn: Turn): Kick[] {
  const to = shapes[(from.rotation + turn + 4) % 4]!
  return kicksOf(from.type, from.rotation, turn).map(([x, y]) => ({
    slots: slotOf(to.rotation, x + to.corner.x) - slotOf(from.rotation, from.corner.x),
    rows: y + from.corner.y - to.corner.y,
  }))
}

/** Lists the kicks by type, then by rotation, and then by turn. */
const kickTable = (turns: readonly Turn[]): Kick[][][][] =>
  SHAPES.map((shapes) => shapes.map((shape) => turns.map((turn) => kicksFrom(shapes, shape, turn))))

const QUARTER_TURNS = kickTable([1, -1])
const ALL_TURNS = kickTable([1, -1, 2])

const columns = new Int32Array(COLUMNS)
/** For each slot, these have a bit for each row where the piece fits, where it has got to, and where it has left from. */
const fitting = new Int32Array(SLOTS)
const reached = new Int32Array(SLOTS)
const explored = new Int32Array(SLOTS)
/** A slot is on this stack while it has rows that are reached and not explored. */
const pending = new Int32Array(SLOTS)
let pendingCount = 0

/** Notes that the piece gets to these rows of a slot if it fits there, and to every row that it can then fall to. */
function arrive(slot: number, rows: number): void {
  const open = fitting[slot]! & ~reached[slot]!
  let added = rows & open
  if (added === 0) return
  for (let lower = (added >> 1) & open; (lower & ~added) !== 0; lower = (lower >> 1) & open) added |= lower
  if (reached[slot] === explored[slot]) pending[pendingCount++] = slot
  reached[slot]! |= added
}

function startAboveField(left: number, right: number, shapes: readonly Shape[]): void {
  for (let column = 0; column < COLUMNS; column++) columns[column] = columnOf(left, right, column)
  fitting.fill(0)
  reached.fill(0)
  explored.fill(0)
  pendingCount = 0
  for (const { rotation, cells, width } of shapes) {
    for (let column = 0; column + width <= COLUMNS; column++) {
      let blocked = 0
      for (const { x, y } of cells) blocked |= columns[column + x]! >> y
      fitting[slotOf(rotation, column)] = ALL_ROWS & ~blocked
      arrive(slotOf(rotation, column), ABOVE_FIELD)
    }
  }
}

function explore(slot: number, turns: readonly (readonly Kick[])[]): void {
  const rows = reached[slot]! & ~explored[slot]!
  explored[slot] = reached[slot]!
  arrive(slot - 1, rows)
  arrive(slot + 1, rows)
  for (const kicks of turns) {
    // A piece takes the first kick that fits, so each kick gets only the rows where the earlier ones failed.
    let unturned = rows
    for (let index = 0; index < kicks.length && unturned !== 0; index++) {
      const kick = kicks[index]!
      const turned = shiftBits(unturned, kick.rows) & fitting[slot + kick.slots]!
      arrive(slot + kick.slots, turned)
      unturned &= ~shiftBits(turned, -kick.rows)
    }
  }
}

/** This is a place for a piece, given by the bottom left of its cells. `type` indexes `PIECE_TYPES`. */
export interface Place {
  readonly type: number
  readonly shape: Shape
  readonly column: number
  readonly row: number
}

/** Returns a shape with the place's cells that can get there by shifts, soft drops and turns, or nothing if none can. */
export function reach(left: number, right: number, place: Place, halfTurns: boolean): Shape | undefined {
  const shapes = SHAPES[place.type]!
  const kicks = (halfTurns ? ALL_TURNS : QUARTER_TURNS)[place.type]!
  startAboveField(left, right, shapes)
  while (pendingCount > 0) {
    const slot = pending[--pendingCount]!
    explore(slot, kicks[Math.floor(slot / SLOTS_PER_ROTATION)]!)
  }
  return shapes.find(
    ({ rotation, sameAs }) =>
      sameAs === place.shape.sameAs && (reached[slotOf(rotation, place.column)]! >> place.row) & 1,
  )
}
