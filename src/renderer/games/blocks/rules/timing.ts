import type { Board, Side } from './board'
import type { ModeHooks } from './moves'

/** This is the next step that a board takes by itself, such as a fall or a lock, and the play time at which it is due. */
export interface Due {
  readonly at: number
  run(hooks: ModeHooks): void
}

/** A timing does all that depends on time: gravity, the auto-shift, the soft drop and the delays. */
export interface Timing {
  /** This runs when the newest held direction has changed, by a press or a release. */
  restartAutoShift(board: Board): void
  /** Answers a sideways press while a piece is in play. */
  tap(board: Board, side: Side, hooks: ModeHooks): void
  /** This runs when the soft drop has been pressed while a piece is in play. */
  beginSoftDrop(board: Board, hooks: ModeHooks): void
  nextDue(board: Board): Due
}
