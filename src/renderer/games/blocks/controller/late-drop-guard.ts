import type { Board } from '../rules/board'
import type { GameEvent } from '../rules/state'

/** Nobody reacts to a new piece this quickly, so an earlier drop was meant for the piece before. */
const GUARD_MS = 200

/**
 * Ignores a hard drop that comes just after the piece locked by itself. It filters the player's presses and is not
 * part of the rules, so it changes no replay.
 */
export class LateDropGuard {
  readonly #board: () => Readonly<Board>
  #droppedAt?: number

  constructor(board: () => Readonly<Board>) {
    this.#board = board
  }

  /** The guard needs each of the run's events, to distinguish a hard drop's lock from one that came by itself. */
  react({ type }: GameEvent): void {
    if (type === 'hard-dropped') this.#droppedAt = this.#board().time
  }

  /** A piece that follows a hard drop, or that the player has moved, turned or held, can be dropped at once. */
  allows(action: string): boolean {
    const { time, lockedAt, piecePresses, holdUsed } = this.#board()
    return (
      action !== 'drop' || time - lockedAt >= GUARD_MS || lockedAt === this.#droppedAt || piecePresses > 0 || holdUsed
    )
  }
}
