import type { Random } from '#engine/rules/random'
import type { Board, BoardEvent } from './board'
import type { Handicaps } from './match-options'

export interface MatchSetup {
  /** The first player to take this many rounds wins. */
  readonly firstTo: number
  readonly handicaps: readonly [Handicaps, Handicaps]
}

/** These are one player's figures, added up over rounds. */
interface Totals {
  readonly score: number
  readonly lines: number
  readonly pieces: number
  readonly attack: number
}

/** These parts of a player's state are reset for each round. */
export interface RoundState {
  board: Board
  /** Both players' generators begin alike, so the same garbage has the same holes for both. */
  holeRandom: Random
  /** These lines were sent in the present millisecond, and reach the other player in the next. */
  outgoing: number
  /** A handicap can leave a part of a row over. These hundredths join the next batch. */
  garbageRemainder: number
  /** The newest batches of incoming garbage cannot rise before these times. */
  garbageReadyAt: number[]
}

export interface Contestant extends RoundState {
  readonly handicaps: Handicaps
  roundsWon: number
  /** This adds up the rows that were still free above the stack, as the player took each round. */
  spareRows: number
  earlierRounds: Totals
}

/** A round is played and its result is shown. A count then leads into the next, unless the match is finished. */
type MatchStage = 'playing' | 'result' | 'count' | 'finished'

export interface MatchState {
  readonly seed: string
  readonly firstTo: number
  readonly contestants: readonly [Contestant, Contestant]
  time: number
  /** Rounds count from 1. */
  round: number
  stage: MatchStage
  /** The result, the count's present beat or the wait for overtime's next wave ends at this time. */
  timerAt: number
  /** The count shows this number. */
  count: number
  /** This counts the waves of garbage that the round's overtime has brought. */
  waves: number
  /** What either board has done to the match takes effect at this time, which is null if there is nothing. */
  settleAt: number | null
  /** This player took the last round that ended. It is null after a drawn round. */
  roundWinner: number | null
  drawsInARow: number
}

export type MatchEvent =
  | { readonly type: 'board'; readonly player: number; readonly event: BoardEvent }
  /** `player` is the one whom the garbage threatens. */
  | { readonly type: 'attacked' | 'cancelled'; readonly player: number; readonly rows: number }
  | { readonly type: 'round-ended' | 'match-ended'; readonly winner: number | null }
  | { readonly type: 'counted' | 'round-began' | 'overtime-began' | 'wave-queued' }

export const contestantOf = (state: Readonly<MatchState>, player: number): Contestant =>
  state.contestants[player === 2 ? 1 : 0]

export const totalsOf = ({ earlierRounds, board }: Readonly<Contestant>): Totals => ({
  score: earlierRounds.score + board.score,
  lines: earlierRounds.lines + board.lines,
  pieces: earlierRounds.pieces + board.placed,
  attack: earlierRounds.attack + board.attack,
})
