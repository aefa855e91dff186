import type { Random } from '#engine/rules/random'
import type { Handling } from './handling'
import type { Move } from './paths'
import type { PieceType, Piece } from './pieces'
import type { Clear, ClearName } from './scoring'
import { speedAt, type Speed } from './speed'
import type { Well } from './well'

export const PREVIEWS = 5

export type Setup =
  | { readonly mode: 'marathon'; readonly startLevel: number }
  | { readonly mode: 'zen'; readonly speed: number; readonly minutes: number }
  | { readonly mode: 'dig'; readonly rows: number }
  | { readonly mode: 'versus'; readonly strength: number }
  | { readonly mode: 'sprint' | 'ultra' | 'finesse' }

export type Side = -1 | 1

/** The actions that carry into the next piece if they are still held. */
export type BufferedAction = 'cw' | 'ccw' | 'half' | 'hold'

/** What an undo brings back. */
export interface BoardProgress {
  random: Random
  well: Well
  queue: PieceType[]
  hold: PieceType | null
  score: number
  lines: number
  /** How many pieces have locked. */
  placed: number
  /** Lines sent, or that would have been. */
  attack: number
  clears: Partial<Record<ClearName, number>>
  /** How many pieces in a row have cleared lines. */
  streak: number
  /** Whether the last clear was a difficult one. */
  difficult: boolean
}

/** One player's well, and their hands. */
export interface Board extends BoardProgress {
  /** At 0 nothing falls by itself. */
  readonly startLevel: number
  /** Whether the level rises with the lines. */
  readonly levelRises: boolean
  handling: Handling
  time: number
  piece: Piece
  /** Whether hold has been used on this piece. */
  holdUsed: boolean
  /** When the last piece locked. */
  lockedAt: number
  /** When gravity last pulled. */
  fellAt: number
  softDropping: boolean
  /** The directions that are held, the newest last. */
  sides: Side[]
  /** When the newest of them shifts again. */
  shiftAt: number
  bufferedActions: BufferedAction[]
  /** Null while the piece is in the air. */
  lockAt: number | null
  resetsLeft: number
  lowestRow: number
  /** The kick that the piece's last movement took, or null if that was not a turn. */
  kick: number | null
  /** The presses that have moved or turned this piece. */
  piecePresses: number
  /** Batches of rubble that wait to rise, the oldest first. */
  incoming: number[]
  over: boolean
}

/** What the result screen tells of the player's hands. */
export interface RunStats {
  presses: number
  faults: number
  /** A half turn is asked for only of a player who has shown that they use it. */
  halfTurns: boolean
  /** The pieces locked in each `PACE_MS`. */
  readonly pace: number[]
  /** When each tenth line was cleared, in a sprint. */
  readonly splits: number[]
}

export const PACE_MS = 2000

export interface HistoryEntry extends BoardProgress {
  readonly type: PieceType
}

export interface State extends Board {
  readonly setup: Setup
  readonly stats: RunStats
  opponent: Board | null
  /** Where the rubble's holes fall, apart from the pieces so that both players get the same ones. */
  readonly holeRandom: Random
  /** The rows of rubble that a dig has yet to bring up. */
  garbageToCome: number
  /** The placement that the finesse trainer has sent back, and the shortest way to it. */
  lesson: { readonly target: Piece; readonly path: readonly Move[] } | null
  /** How things stood as each piece entered, and which of those this piece is. */
  history: { entries: HistoryEntry[]; at: number } | null
  won: boolean
}

export type BoardEvent =
  | { readonly type: 'shifted' | 'turned' | 'held' | 'soft-dropped' | 'level-up' | 'topped-out' | 'in-danger' }
  | { readonly type: 'hard-dropped'; readonly piece: Piece; readonly rows: number }
  | { readonly type: 'locked'; readonly piece: Piece; readonly clear: Clear; readonly rows: readonly number[] }
  | { readonly type: 'garbage-rose'; readonly rows: number }

export type GameEvent =
  | BoardEvent
  | { readonly type: 'won' | 'well-emptied' | 'rewound' | 'faulted' | 'garbage-queued' | 'split' }
  | { readonly type: 'opponent'; readonly event: BoardEvent }

/** In versus, the second player has the other board, whether that player is a bot or a person. */
export const OPPONENT = 2

export const boardOf = (state: Readonly<State>, player: number): Board =>
  player === OPPONENT ? state.opponent! : state

export const levelOf = (board: Readonly<Board>): number =>
  board.startLevel + (board.levelRises ? Math.floor(board.lines / 10) : 0)

export function speedOf(board: Readonly<Board>): Speed {
  const level = levelOf(board)
  const speed = level === 0 ? { ...speedAt(1), gravity: Infinity } : speedAt(level)
  const { custom, das, arr, softDrop } = board.handling
  return custom ? { ...speed, das, arr, softDrop: Math.min(softDrop, speed.gravity) } : speed
}

/** A part of custom handling that is otherwise off. */
export const customValue = ({ handling }: Readonly<Board>, name: 'dasCut' | 'dropGuard' | 'buffer'): number =>
  handling.custom * handling[name]

/** A lesson is about one piece, and waits while that piece is in the hold. */
export const lessonIn = ({ lesson, piece }: Readonly<State>): State['lesson'] =>
  lesson?.target.type === piece.type ? lesson : null
