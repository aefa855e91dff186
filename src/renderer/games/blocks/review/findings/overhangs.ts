import type { Point } from '#engine/rules/grid'
import { cellsOf } from '../../rules/pieces'
import { COLUMNS, EMPTY, placePiece, type Well } from '../../rules/well'
import { rowsAfter, type PlacementFacts } from '../placement-facts'
import type { Turn } from '../turns'

/** A piece may seal a gap to make a T-spin above it, if that spin clears this many lines within so many pieces. */
const SPIN_LINES = 2
const SPIN_TURNS = 4

const cellCount = (well: Well): number => well.join('').replaceAll(EMPTY, '').length

/**
 * Returns whether the gaps under a piece were meant. They were if later pieces were tucked into all of them, or if the
 * piece helped to make a T-spin that left none of them covered. Gaps that had to be dug out first were not.
 */
export function wasDeliberate(
  { position, piece }: Turn,
  { covered, cleared }: PlacementFacts,
  later: readonly Turn[],
): boolean {
  let rows = rowsAfter([...position.well.keys()], cleared)
  let cells = cellCount(placePiece(position.well, piece).well)
  let gaps = covered
  const isRoofed = ({ x, y }: Point, well: Well): boolean =>
    well.slice(0, Math.max(0, rows.indexOf(y))).some((row) => row[x] !== EMPTY)

  for (const [index, turn] of later.entries()) {
    const before = turn.position.well
    // Garbage that has risen has lifted every row.
    const risen = Math.max(0, Math.round((cellCount(before) - cells) / (COLUMNS - 1)))
    rows = [...rows.slice(risen), ...Array<number>(risen).fill(-1)]
    const filled = cellsOf(turn.piece).map(({ x, y }) => ({ x, y: rows[y]! }))
    const open = gaps.filter((gap) => !(isRoofed(gap, before) && filled.some(({ x, y }) => x === gap.x && y === gap.y)))
    if (open.length === 0) return true

    const after = placePiece(before, turn.piece)
    const clearsPiece = after.cleared.some((row) => cellsOf(piece).some(({ y }) => y === rows[row]))
    const isSpin = turn.clear?.spin === 'full'
    const wasForSpin =
      open.length < gaps.length || (clearsPiece && after.cleared.length >= SPIN_LINES && index < SPIN_TURNS)
    ;[rows, cells, gaps] = [rowsAfter(rows, after.cleared), cellCount(after.well), open]
    if (isSpin && wasForSpin && !gaps.some((gap) => isRoofed(gap, after.well))) return true
    if (clearsPiece && !isSpin) return false
  }
  return false
}
