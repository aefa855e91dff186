import type { Random } from '#engine/rules/random'
import type { Board, BoardEvent, BoardProgress } from './board'
import type { ModeDefinition } from './mode-definition'
import type { Move } from './paths'
import type { PieceType, Piece } from './pieces'

/** A split is the time and the score at which a run passed one of its marks. */
interface Split {
  readonly time: number
  readonly score: number
}

/** The result screen reports these statistics of the first player's play. */
interface RunStats {
  presses: number
  faults: number
  /** Finesse expects half turns only of a player who has used one. */
  halfTurns: boolean
  /** Each number counts the pieces locked in one period of `PACE_MS`. */
  readonly pace: number[]
  readonly splits: Split[]
  grade: number
}

export const PACE_MS = 2000

export interface HistoryEntry extends BoardProgress {
  /** The type is null if the pieces had run out. */
  readonly type: PieceType | null
}

/** This is the state of a run for one, which is the player's board and what its mode adds. */
export interface State extends Board {
  readonly mode: ModeDefinition
  readonly stats: RunStats
  opponent: Board | null
  /** Garbage holes have a generator of their own, so that both players still get the same pieces. */
  readonly holeRandom: Random
  /** A dig has yet to bring up this many rows of garbage. */
  garbageToCome: number
  /** A lesson is the placement that the finesse mode has refused, with the shortest path to it. */
  lesson: { readonly target: Piece; readonly path: readonly Move[] } | null
  /** The history has an entry for each piece as it spawned, and `at` indexes the falling piece's entry. */
  history: { entries: HistoryEntry[]; at: number } | null
  won: boolean
}

export type GameEvent =
  | BoardEvent
  | { readonly type: 'won' | 'well-emptied' | 'rewound' | 'faulted' | 'garbage-queued' | 'split' | 'graded' }
  /** A mode that sets tasks says when one is done, and when one can no longer be done. */
  | { readonly type: 'task-done' | 'task-failed' }
  | { readonly type: 'opponent'; readonly event: BoardEvent }

/** In versus for one, the computer is the second player and has the other board. */
export const OPPONENT = 2

export const boardOf = (state: Readonly<State>, player: number): Board =>
  player === OPPONENT ? state.opponent! : state

/** Returns the lesson if it is about the falling piece. A lesson waits while its piece is in the hold. */
export const lessonIn = ({ lesson, piece }: Readonly<State>): State['lesson'] =>
  lesson?.target.type === piece.type ? lesson : null
