import { seedRandom } from '#engine/rules/random'
import type { Emit } from '#engine/rules/rules'
import { BOTH_PLAYERS, otherPlayer } from '#shared/stored/players'
import { raiseGarbage, rowsIn } from './garbage'
import { attackWith, queueGarbage, raiseReadyGarbage } from './match-garbage'
import type { Handicaps } from './match-options'
import { contestantOf, totalsOf, type MatchEvent, type MatchState, type RoundState } from './match-state'
import { SILENT_HOOKS, spawn, type ModeHooks } from './moves'
import { newBoard } from './new-board'
import { MODERN } from './rule-set'
import { freeRows } from './well'

export const RESULT_MS = 2000
export const COUNT_FROM = 3
export const BEAT_MS = 600
/** From this time in a round, both players get waves of garbage, each a row larger than the last. */
export const OVERTIME_MS = 90_000
export const WAVE_MS = 10_000
/** Two wells that nobody plays top out together, so a match ends after this many drawn rounds in a row. */
const MAX_DRAWS_IN_A_ROW = 3

/** Deals a round. Both players get the same pieces, and the same holes in their starting rows. */
export function newRound(seed: string, round: number, { fallSpeed, startRows }: Handicaps): RoundState {
  const roundSeed = `round ${round} ${seed}`
  const board = { ...newBoard(roundSeed, MODERN), speedPercent: fallSpeed }
  const startRandom = seedRandom(`rows ${roundSeed}`)
  for (let row = 0; row < startRows; row++) raiseGarbage(board, 1, startRandom, SILENT_HOOKS)
  return { board, holeRandom: seedRandom(`holes ${roundSeed}`), outgoing: 0, garbageRemainder: 0, garbageReadyAt: [] }
}

/**
 * A board reaches the other player only through `settle`, a millisecond later. The order in which the two boards act
 * within one millisecond therefore changes nothing.
 */
export function hooksOf(state: MatchState, player: number, emit: Emit<MatchEvent>): ModeHooks {
  const contestant = contestantOf(state, player)
  const hooks: ModeHooks = {
    emit(event) {
      if (event.type === 'topped-out') state.settleAt = state.time + 1
      emit({ type: 'board', player, event })
    },
    locked(clear) {
      if (clear.lines === 0) return raiseReadyGarbage(contestant, hooks)
      const rows = attackWith(contestant, clear)
      if (rows > 0) emit({ type: 'cancelled', player, rows })
      if (contestant.outgoing > 0) state.settleAt = state.time + 1
    },
  }
  return hooks
}

/** Ends the round if a board has topped out, and otherwise delivers what each player has sent. */
export function settle(state: MatchState, emit: Emit<MatchEvent>): void {
  state.settleAt = null
  const standing = BOTH_PLAYERS.filter((player) => !contestantOf(state, player).board.over)
  if (standing.length < BOTH_PLAYERS.length) return endRound(state, standing[0] ?? null, emit)
  for (const player of BOTH_PLAYERS) {
    const sender = contestantOf(state, otherPlayer(player))
    const rows = queueGarbage(contestantOf(state, player), sender.outgoing)
    sender.outgoing = 0
    if (rows > 0) emit({ type: 'attacked', player, rows })
  }
}

/** Returns the player who has taken more rounds, or null if the two are level. */
export function leaderOf({ contestants: [first, second] }: Readonly<MatchState>): number | null {
  if (first.roundsWon === second.roundsWon) return null
  return first.roundsWon > second.roundsWon ? 1 : 2
}

function endRound(state: MatchState, winner: number | null, emit: Emit<MatchEvent>): void {
  state.roundWinner = winner
  state.drawsInARow = winner === null ? state.drawsInARow + 1 : 0
  if (winner !== null) {
    const contestant = contestantOf(state, winner)
    contestant.roundsWon++
    contestant.spareRows += Math.max(0, freeRows(contestant.board.well) - rowsIn(contestant.board.incoming))
  }
  const isDecided = state.contestants.some(({ roundsWon }) => roundsWon === state.firstTo)
  if (isDecided || state.drawsInARow === MAX_DRAWS_IN_A_ROW) {
    state.stage = 'finished'
    emit({ type: 'match-ended', winner: leaderOf(state) })
  } else {
    state.stage = 'result'
    state.timerAt = state.time + RESULT_MS
    emit({ type: 'round-ended', winner })
  }
}

/** Deals the next round as the count begins, so that its pieces can be read. Keys that are down stay down. */
function beginCount(state: MatchState, emit: Emit<MatchEvent>): void {
  state.round++
  state.waves = 0
  for (const contestant of state.contestants) {
    const { handling, sides, shiftAt, softDropping, bufferedActions, time } = contestant.board
    contestant.earlierRounds = totalsOf(contestant)
    Object.assign(contestant, newRound(state.seed, state.round, contestant.handicaps))
    Object.assign(contestant.board, { handling, sides, shiftAt, softDropping, bufferedActions, time })
  }
  state.stage = 'count'
  showCount(state, COUNT_FROM, emit)
}

function showCount(state: MatchState, count: number, emit: Emit<MatchEvent>): void {
  state.count = count
  state.timerAt = state.time + BEAT_MS
  emit({ type: 'counted' })
}

function beginPlay(state: MatchState, emit: Emit<MatchEvent>): void {
  state.stage = 'playing'
  state.count = 0
  state.timerAt = state.time + OVERTIME_MS
  emit({ type: 'round-began' })
  for (const player of BOTH_PLAYERS) {
    const { board } = contestantOf(state, player)
    // The piece enters again, so that it falls from now and takes any turn or hold that is carried.
    spawn(board, board.piece.type, hooksOf(state, player, emit))
  }
}

function queueWave(state: MatchState, emit: Emit<MatchEvent>): void {
  state.waves++
  state.timerAt = state.time + WAVE_MS
  for (const contestant of state.contestants) queueGarbage(contestant, state.waves)
  emit({ type: state.waves === 1 ? 'overtime-began' : 'wave-queued' })
}

/** Does what is due at `timerAt`. */
export function runTimer(state: MatchState, emit: Emit<MatchEvent>): void {
  if (state.stage === 'playing') queueWave(state, emit)
  else if (state.stage === 'result') beginCount(state, emit)
  else if (state.count > 1) showCount(state, state.count - 1, emit)
  else beginPlay(state, emit)
}
