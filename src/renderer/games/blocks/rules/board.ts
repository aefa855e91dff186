import type { Random } from '#engine/rules/random'
import type { Handling } from './handling'
import type { PieceType, Piece } from './pieces'
import type { RuleSet } from './rule-set'
import type { Clear, ClearName } from './scoring'
import { scaledSpeed, speedAt, type Speed } from './speed'
import type { Well } from './well'

export type Side = -1 | 1

/** With the `buffer` setting on, these actions carry into the next piece if they are still held. */
export type BufferedAction = 'cw' | 'ccw' | 'half' | 'hold'

/** An undo restores these parts of a board. */
export interface BoardProgress {
  random: Random
  well: Well
  queue: PieceType[]
  /** Some randomisers avoid the pieces that they dealt last. */
  recent: readonly PieceType[]
  hold: PieceType | null
  score: number
  lines: number
  level: number
  /** This counts the pieces that have locked. */
  placed: number
  /** This counts the lines sent, or those that would have been sent if there were an opponent. */
  attack: number
  clears: Partial<Record<ClearName, number>>
  /** This counts the consecutive pieces that have cleared lines. */
  streak: number
  /** This counts the lines that those pieces have cleared. */
  streakLines: number
  /** This is true if the last clear was a quad or a T-spin, so that another would be back-to-back. */
  difficult: boolean
  /** A mode keeps here whatever it counts for itself, if an undo should take that back too. */
  counters: Readonly<Record<string, number>>
}

/** A board can begin from a given stack and pieces. The first piece of the queue is the one that falls. */
export interface StartPosition {
  /** These are the bottom rows of the well. */
  readonly rows: readonly string[]
  readonly queue: readonly PieceType[]
  readonly hold: PieceType | null
}

/** A board has no piece in play while it waits. */
export type Wait =
  /** `before` is the well with its full `rows` still in it, which a view shows until the delay is over. */
  | {
      readonly reason: 'clear'
      readonly from: number
      readonly until: number
      readonly before: Well
      readonly rows: readonly number[]
    }
  | { readonly reason: 'entry'; readonly until: number }
  | { readonly reason: 'no-pieces' }

/** A rule set with frame timing counts these, in frames. */
interface FrameCounts {
  /** This numbers the last frame that has run. A wait's `from` and `until` are such numbers. */
  frame: number
  /** The piece shifts by itself when this reaches the auto-shift's delay. */
  charge: number
  /** The piece falls a row each time that this reaches the fall rate's `frames`. */
  fall: number
  /** The soft drop has been held for this long. */
  soft: number
  /** The piece has rested for this long since it last reached a new row. */
  rest: number
}

/** A board holds one player's well, falling piece and input state. */
export interface Board extends BoardProgress {
  readonly ruleSet: RuleSet
  /** A handicap makes pieces fall at this percentage of the level's speed. */
  readonly speedPercent?: number
  handling: Handling
  time: number
  /** While the board waits, this is the piece that locked last. */
  piece: Piece
  wait: Wait | null
  readonly counts: FrameCounts
  /** Hold can be used only once for each piece. */
  holdUsed: boolean
  /** The previous piece locked at this time. */
  lockedAt: number
  /** The next fall is timed from this moment. */
  fellAt: number
  softDropping: boolean
  /** The falling piece has been soft-dropped by this many steps. */
  softSteps: number
  /** The held directions are listed with the newest last. */
  sides: Side[]
  /** The newest held direction shifts the piece again at this time. */
  shiftAt: number
  bufferedActions: BufferedAction[]
  /** The piece locks at this time, which is null while the piece is in the air. */
  lockAt: number | null
  resetsLeft: number
  lowestRow: number
  /** This is the kick that the piece's last movement took, or null if that was not a turn. */
  kick: number | null
  /** This counts the presses that have moved or turned the falling piece. */
  piecePresses: number
  /** Each number is the rows in a batch of garbage that waits to rise. The oldest batch is first. */
  incoming: number[]
  over: boolean
}

export type BoardEvent =
  | { readonly type: 'shifted' | 'turned' | 'held' | 'soft-dropped' | 'level-up' | 'topped-out' | 'in-danger' }
  /** These come only in a rule set with frame timing, as a piece lands and as each delay ends. */
  | { readonly type: 'landed' | 'collapsed' | 'entered' }
  | { readonly type: 'out-of-pieces' }
  | { readonly type: 'hard-dropped' | 'firm-dropped'; readonly piece: Piece; readonly rows: number }
  | { readonly type: 'locked'; readonly piece: Piece; readonly clear: Clear; readonly rows: readonly number[] }
  | { readonly type: 'garbage-rose'; readonly rows: number }

/** Returns the parts of a board that a replay's checksums are taken of. */
export function boardDigest({ well, piece, score }: Readonly<Board>): unknown[] {
  return [well, piece.type, piece.rotation, piece.x, piece.y, score]
}

/** Returns the timing of a board that runs in milliseconds. */
export function speedOf(board: Readonly<Board>): Speed {
  const ordinary = speedAt(board.level, board.ruleSet.gravity.curve)
  const speed = board.speedPercent ? scaledSpeed(ordinary, board.speedPercent) : ordinary
  const { custom, das, arr, softDrop } = board.handling
  return custom ? { ...speed, das, arr, softDrop: Math.min(softDrop, speed.gravity) } : speed
}

/** Returns a setting of custom handling, or 0 while custom handling is off or the rule set has its own timing. */
export const customValue = ({ handling, ruleSet }: Readonly<Board>, name: 'dasCut' | 'dropGuard' | 'buffer'): number =>
  ruleSet.frameRules ? 0 : handling.custom * handling[name]

/** Returns how many previews are shown. The player may choose to see fewer than the rule set allows. */
export const previewCount = ({ ruleSet, handling }: Pick<Board, 'ruleSet' | 'handling'>): number =>
  Math.min(ruleSet.aids.previews, handling.previews)

export const showsGhost = ({ ruleSet, handling, level }: Readonly<Board>): boolean =>
  handling.ghost === 1 && level < (ruleSet.aids.ghostBelowLevel ?? Infinity)

/** Returns the share of the lock delay that the piece has left, which is 1 while it is in the air. */
export function lockDelayLeft(board: Readonly<Board>): number {
  const { frameRules } = board.ruleSet
  if (frameRules) return 1 - board.counts.rest / Math.max(1, frameRules.lock)
  return board.lockAt === null ? 1 : (board.lockAt - board.time) / speedOf(board).lockDelay
}
