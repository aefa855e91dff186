import { heightOf, SPAWN_COLUMNS, type Bitboard, type Placement } from '../../bot/bitboard'
import { shapeOf } from '../../rules/pieces'
import { COLUMNS, VISIBLE_ROWS } from '../../rules/well'
import type { Position } from '../position'

const SPAWN_COLUMN = 4
/** At this speed or faster, a piece lands before it can be moved, and cannot climb a step on its way to a wall. */
const SLIDING_ROW_MS = 20
const STEP_UP_VALUE = -70

/** Returns whether a placement may end the run. The older rotation systems bring pieces in two rows lower. */
export function isBlockedOut({ ruleSet }: Position, after: Bitboard, { type, rotation, top }: Placement): boolean {
  const row = ruleSet.rotation === 'srs' ? VISIBLE_ROWS : VISIBLE_ROWS - 2
  if ((after[row]! | after[row + 1]!) & SPAWN_COLUMNS) return true
  return top >= VISIBLE_ROWS && shapeOf(type, rotation).every(({ y }) => top - y >= VISIBLE_ROWS)
}

/** Returns what it costs at high gravity that the stack rises anywhere between the middle and a wall. */
export function slopeValue({ rowMs }: Position, bitboard: Bitboard): number {
  if (rowMs > SLIDING_ROW_MS) return 0
  const tallest = heightOf(bitboard)
  function heightAt(x: number): number {
    let height = tallest
    while (height > 0 && ((bitboard[height - 1]! >> x) & 1) === 0) height--
    return height
  }
  let rise = 0
  for (let x = 0; x < COLUMNS; x++)
    if (x !== SPAWN_COLUMN) rise += Math.max(0, heightAt(x) - heightAt(x + Math.sign(SPAWN_COLUMN - x)))
  return STEP_UP_VALUE * rise
}
