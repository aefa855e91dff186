import type { Board } from './board'
import { BEAT_MS, COUNT_FROM, RESULT_MS } from './match-rounds'
import type { Contestant, MatchEvent, MatchState } from './match-state'
import { boardOf, type GameEvent, type State } from './state'

export interface ComputerMatchSetup {
  readonly strength: number
  readonly firstTo: number
}

type Standing = Omit<Contestant, 'board' | 'earlierRounds'>

/** The rounds are a match's state without its boards and its time, which the state for one holds already. */
export type Rounds = Omit<MatchState, 'contestants' | 'time'> & { readonly standings: readonly Standing[] }

/** A match against the computer is a run for one, so that it is drawn, controlled and reported on as one. */
export interface ComputerMatchState extends State {
  opponent: Board
  match: Rounds
}

/** These are the events of a match as a whole. */
type RoundEvent = Exclude<MatchEvent, { readonly player: number }>
export type ComputerMatchEvent = GameEvent | RoundEvent

export const hasRounds = (state: Readonly<State>): state is ComputerMatchState => 'match' in state

/** Returns the board that a player can move just now. There is none between rounds. */
export function boardInPlay(state: Readonly<State>, player: number): Board | undefined {
  return hasRounds(state) && state.match.stage !== 'playing' ? undefined : boardOf(state, player)
}

/** Returns how much of a run's time has been spent between rounds. */
export function timeInBreaks(state: Readonly<State>): number {
  if (!hasRounds(state)) return 0
  const { round, stage, count, timerAt } = state.match
  const beforeRound = (round - 1) * (RESULT_MS + COUNT_FROM * BEAT_MS)
  if (stage === 'result') return beforeRound + RESULT_MS - (timerAt - state.time)
  return stage === 'count' ? beforeRound - (count - 1) * BEAT_MS - (timerAt - state.time) : beforeRound
}

/** A board's totals go on from round to round here, so there are none to add from earlier rounds. */
const NO_TOTALS = { score: 0, lines: 0, pieces: 0, attack: 0 }

/** Presents the state as a match for two, over the same two boards. */
export function asMatch(state: ComputerMatchState): MatchState {
  const { standings, ...rounds } = state.match
  const contestant = (board: Board, standing: Standing): Contestant => ({
    ...standing,
    board,
    earlierRounds: NO_TOTALS,
  })
  const contestants = [contestant(state, standings[0]!), contestant(state.opponent, standings[1]!)] as const
  return { ...rounds, time: state.time, contestants }
}

export function roundsOf({ contestants, time: _time, ...rounds }: MatchState): Rounds {
  const standings = contestants.map(({ board: _board, earlierRounds: _totals, ...standing }) => standing)
  return { ...rounds, standings }
}

/** Copies back into the state whatever has changed in the match that `asMatch` made of it. */
export function adoptMatch(state: ComputerMatchState, match: MatchState): void {
  for (const [index, contestant] of match.contestants.entries()) {
    const board = boardOf(state, index + 1)
    if (contestant.board === board) continue
    // A new round has been dealt.
    const { score, lines, placed, attack, clears } = board
    contestant.board = Object.assign(board, contestant.board, { score, lines, placed, attack, clears })
  }
  state.match = roundsOf(match)
}
