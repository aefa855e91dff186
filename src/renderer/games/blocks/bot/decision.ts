// The page needs these without the search, which it runs in a worker.
import { previewCount, type Board } from '../rules/board'
import { rowsIn } from '../rules/garbage'
import type { Piece, PieceType } from '../rules/pieces'
import type { Spin } from '../rules/rotation'

/** The bot is given only what a player can see of a board. */
export interface VisibleBoard extends Pick<Board, 'well' | 'hold' | 'holdUsed' | 'streak' | 'difficult'> {
  /** The falling piece comes first, and the previews follow it. */
  readonly types: readonly PieceType[]
  readonly incomingRows: number
}

/** A board that waits has no falling piece, and so nothing to decide. */
export function visibleBoardOf(board: Readonly<Board>): VisibleBoard {
  const { well, hold, holdUsed, streak, difficult, piece, queue, incoming } = board
  const types = board.wait ? [] : [piece.type, ...queue.slice(0, previewCount(board))]
  return { well, hold, holdUsed, streak, difficult, types, incomingRows: rowsIn(incoming) }
}

/** A decision says where the next piece should lock, and whether Hold must be pressed to get that piece. */
export interface Decision {
  readonly useHold: boolean
  readonly target: Piece
  readonly spin: Spin
}
