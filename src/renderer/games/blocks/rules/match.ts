import * as v from 'valibot'
import type { Emit, PlayerAction, Rules, Values } from '#engine/rules/rules'
import { integerBetween } from '#engine/rules/setup'
import { BOTH_PLAYERS } from '#shared/stored/players'
import { boardDigest } from './board'
import { applyBoardInput, applyIdleInput, nextDue } from './inputs'
import { HANDICAPS, MAX_FIRST_TO, type Handicaps } from './match-options'
import { hooksOf, leaderOf, newRound, OVERTIME_MS, runTimer, settle } from './match-rounds'
import {
  contestantOf,
  totalsOf,
  type Contestant,
  type MatchEvent,
  type MatchSetup,
  type MatchState,
} from './match-state'

const within = ({ values }: { values: readonly number[] }): v.GenericSchema<unknown, number> =>
  integerBetween(Math.min(...values), Math.max(...values))

const HandicapsSchema = v.object({
  fallSpeed: within(HANDICAPS.fallSpeed),
  garbageTaken: within(HANDICAPS.garbageTaken),
  startRows: within(HANDICAPS.startRows),
})

export const MatchSetupSchema: v.GenericSchema<unknown, MatchSetup> = v.object({
  firstTo: integerBetween(1, MAX_FIRST_TO),
  handicaps: v.strictTuple([HandicapsSchema, HandicapsSchema]),
})

/** The first round has no count, since the players have only just pressed Start. */
function start({ firstTo, handicaps: [first, second] }: MatchSetup, seed: string): MatchState {
  const newContestant = (handicaps: Handicaps): Contestant => ({
    ...newRound(seed, 1, handicaps),
    handicaps,
    roundsWon: 0,
    spareRows: 0,
    earlierRounds: { score: 0, lines: 0, pieces: 0, attack: 0 },
  })
  return {
    seed,
    firstTo,
    contestants: [newContestant(first), newContestant(second)],
    time: 0,
    round: 1,
    stage: 'playing',
    timerAt: OVERTIME_MS,
    count: 0,
    waves: 0,
    settleAt: null,
    roundWinner: null,
    drawsInARow: 0,
  }
}

/** A match against the computer adds to the usual hooks of a player's board. */
export type HooksOf = typeof hooksOf

const isInPlay = (state: MatchState, player: number): boolean =>
  state.stage === 'playing' && !contestantOf(state, player).board.over

/** Steps from one due time to the next, so that the outcome cannot depend on how often this is called. */
export function advanceMatch(state: MatchState, time: number, emit: Emit<MatchEvent>, hooks = hooksOf): number {
  while (state.stage !== 'finished') {
    const dues = BOTH_PLAYERS.map((player) =>
      isInPlay(state, player) ? nextDue(contestantOf(state, player).board) : undefined,
    )
    state.time = Math.min(time, state.timerAt, state.settleAt ?? Infinity, ...dues.map((due) => due?.at ?? Infinity))
    for (const { board } of state.contestants) board.time = state.time
    const dueIndex = dues.findIndex((due) => due?.at === state.time)
    if (state.settleAt === state.time) settle(state, emit)
    else if (state.timerAt === state.time) runTimer(state, emit)
    else if (dueIndex >= 0) dues[dueIndex]!.run(hooks(state, dueIndex + 1, emit))
    else break
  }
  return state.time
}

export function applyToMatch(state: MatchState, input: PlayerAction, emit: Emit<MatchEvent>, hooks = hooksOf): boolean {
  const { player, action, args } = input
  const { board } = contestantOf(state, player)
  if (!isInPlay(state, player)) return applyIdleInput(board, action, args)
  if (!applyBoardInput(board, action, args, hooks(state, player, emit))) return false
  // Whatever the input has made instantly due happens before the next one.
  advanceMatch(state, state.time, emit, hooks)
  return true
}

function values(state: MatchState, player: number): Values {
  const contestant = contestantOf(state, player)
  const { score, lines, pieces, attack } = totalsOf(contestant)
  const { roundsWon, spareRows } = contestant
  const total = totalsOf(state.contestants[0]).score + totalsOf(state.contestants[1]).score
  return { score, lines, pieces, attack, roundsWon, spareRows, round: state.round, firstTo: state.firstTo, total }
}

/** These are the rules of versus for two people. */
export const matchRules: Rules<MatchSetup, MatchState, MatchEvent> = {
  stateFormat: 2,
  setup: MatchSetupSchema,
  start,
  advance: advanceMatch,
  apply: applyToMatch,
  playerCount: () => BOTH_PLAYERS.length,
  outcome(state) {
    if (state.stage !== 'finished') return undefined
    return leaderOf(state) === 2 ? 'lost' : 'won'
  },
  winner: (state) => (state.stage === 'finished' ? (leaderOf(state) ?? undefined) : undefined),
  values,
  digest: ({ round, contestants }) => [
    round,
    contestants.map(({ board, roundsWon }) => [...boardDigest(board), board.incoming, roundsWon]),
  ],
}
