import type { Random } from '#engine/rules/random'
import type { Kind, Piece } from './pieces'
import type { Clear } from './scoring'
import { speedAt, type Speed } from './speed'
import type { Well } from './well'

export const PREVIEWS = 5

export interface Setup {
  readonly startLevel: number
}

export type Side = -1 | 1

export interface State {
  readonly startLevel: number
  readonly random: Random
  time: number
  well: Well
  piece: Piece
  queue: Kind[]
  hold: Kind | null
  /** Whether hold has been used on this piece. */
  holdUsed: boolean

  /** When gravity last pulled. */
  fellAt: number
  softDropping: boolean
  /** The directions that are held, the newest last. */
  sides: Side[]
  /** When the newest of them shifts again. */
  shiftAt: number

  /** Null while the piece is in the air. */
  lockAt: number | null
  resetsLeft: number
  lowestRow: number
  /** The kick that the piece's last movement took, or null if that was not a turn. */
  kick: number | null

  /** How many pieces have locked. */
  placed: number
  score: number
  lines: number
  /** How many pieces in a row have cleared lines. */
  streak: number
  /** Whether the last clear was a difficult one. */
  difficult: boolean
  over: boolean
}

export type Event =
  | { readonly type: 'shifted' | 'turned' | 'held' | 'soft-dropped' | 'level-up' | 'topped-out' }
  | { readonly type: 'hard-dropped'; readonly piece: Piece; readonly rows: number }
  | { readonly type: 'locked'; readonly piece: Piece; readonly clear: Clear; readonly rows: readonly number[] }

export const levelOf = (state: Readonly<State>): number => state.startLevel + Math.floor(state.lines / 10)

export const speedOf = (state: Readonly<State>): Speed => speedAt(levelOf(state))
