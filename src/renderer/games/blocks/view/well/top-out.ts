import type { Point } from '#engine/rules/grid'
import { clamp } from '#engine/rules/numbers'
import { previewCount, type Board } from '../../rules/board'
import { DIG_ROWS_IN_VIEW, GARBAGE, garbageRowsIn, queuesRowAt, rowsIn } from '../../rules/garbage'
import { bottomOf, cellsOf, PIECE_TYPES, type Piece } from '../../rules/pieces'
import { ROTATION_SYSTEMS } from '../../rules/rotation-systems'
import type { State } from '../../rules/state'
import { COLUMNS, fits, HIDDEN_ROWS, landed, placePiece, type Well } from '../../rules/well'

/**
 * Returns the next piece as it would enter. With no previews it could be any, since the warning must not spring it
 * away.
 */
function possibleEntries(board: Readonly<Board>): Piece[] {
  const next = board.queue[0] ?? board.hold
  const types = !next ? [] : previewCount(board) > 0 ? [next] : PIECE_TYPES
  return types.map((type) => ROTATION_SYSTEMS[board.ruleSet.rotation].spawn(type))
}

/** A board for one may have rows of a dig still to come. */
type WarnedBoard = Readonly<Board & Partial<Pick<State, 'garbageToCome'>>>

/** Returns the well as the next piece would find it. Where the holes in new garbage will be makes no difference. */
function wellAfter(board: WarnedBoard, dropped: Piece, risingRows: number): Well {
  const { well, cleared } = placePiece(board.well, dropped)
  const digRows = clamp(DIG_ROWS_IN_VIEW - garbageRowsIn(well), 0, board.garbageToCome ?? 0)
  const queuedRows = risingRows + Number(queuesRowAt(board.ruleSet, board.placed + 1))
  const rows = digRows + (cleared.length === 0 ? queuedRows : 0)
  return [...well, ...Array<string>(rows).fill(GARBAGE.repeat(COLUMNS))].slice(rows)
}

/**
 * Returns the cells where the next piece enters, if dropping the falling piece now would top the board out. It allows
 * for the rows that the drop would clear, and for the garbage that would rise. `risingRows` of the incoming rows rise
 * after a drop that clears nothing.
 */
export function topOutCells(board: WarnedBoard, risingRows = rowsIn(board.incoming)): Point[] {
  const entries = possibleEntries(board)
  const dropped = board.wait ? undefined : landed(board.well, board.piece)
  const well = dropped ? wellAfter(board, dropped, risingRows) : board.well
  const locksOut = dropped && bottomOf(dropped) < HIDDEN_ROWS
  const marked = locksOut ? (entries[0] ?? dropped) : entries.find((piece) => !fits(well, piece))
  return marked ? cellsOf(marked) : []
}
