import type { Emit, Values } from '#engine/rules/rules'
import { exchangeGarbage, raiseGarbage, garbageRowsIn } from './garbage'
import { pushHistory } from './history'
import type { ModeHooks } from './moves'
import { shortestPath } from './paths'
import type { Clear } from './scoring'
import { PACE_MS, type GameEvent, type State } from './state'
import { wellOf } from './well'

const SPRINT_LINES = 40
export const SPLIT_LINES = 10
const FINESSE_LINES = 20
export const ULTRA_MS = 120_000
const DIG_ROWS_IN_VIEW = 10

export function win(state: State, emit: Emit<GameEvent>): void {
  state.won = true
  emit({ type: 'won' })
}

/** Returns the lines or the time that the player has left, in a mode that has an end. */
export function goalValues(state: State): Values {
  const { setup, lines, time } = state
  if (setup.mode === 'sprint') return { left: Math.max(0, SPRINT_LINES - lines) }
  if (setup.mode === 'finesse') return { left: Math.max(0, FINESSE_LINES - lines) }
  if (setup.mode === 'dig') return { left: state.garbageToCome + garbageRowsIn(state.well) }
  const limit = setup.mode === 'ultra' ? ULTRA_MS : setup.mode === 'zen' ? setup.minutes * 60_000 : 0
  return limit > 0 ? { timeLeft: Math.ceil(Math.max(0, limit - time) / 1000) * 1000 } : {}
}

export function refillGarbage(state: State, hooks: ModeHooks): void {
  for (; state.garbageToCome > 0 && !state.over && garbageRowsIn(state.well) < DIG_ROWS_IN_VIEW; state.garbageToCome--)
    raiseGarbage(state, 1, state.holeRandom, hooks)
}

/** Counts any finesse fault, and returns whether the piece may lock. Only the finesse mode refuses a piece. */
function checkFinesse(state: State, emit: Emit<GameEvent>): boolean {
  const path = state.piecePresses > 0 ? shortestPath(state.well, state.piece, state.stats.halfTurns) : undefined
  state.lesson = null
  if (!path || state.piecePresses <= path.length) return true
  state.stats.faults++
  if (state.setup.mode !== 'finesse') return true
  state.lesson = { target: state.piece, path }
  emit({ type: 'faulted' })
  return false
}

function afterLock(state: State, clear: Clear, hooks: ModeHooks, emit: Emit<GameEvent>): void {
  const { pace, splits } = state.stats
  while (pace.length * PACE_MS <= state.time) pace.push(0)
  pace[pace.length - 1]!++
  if (state.setup.mode === 'sprint' && state.lines >= (splits.length + 1) * SPLIT_LINES) {
    splits.push(state.time)
    emit({ type: 'split' })
  }
  refillGarbage(state, hooks)
  const sent = state.opponent ? exchangeGarbage(state, clear, state.holeRandom, hooks) : 0
  if (sent > 0) state.opponent?.incoming.push(sent)
  // Zen's timer ends the run only at a lock, so that it never takes away a falling piece.
  const { left, timeLeft } = goalValues(state)
  if (left === 0 || timeLeft === 0) win(state, emit)
}

export function playerHooks(state: State, emit: Emit<GameEvent>): ModeHooks {
  const zen = state.setup.mode === 'zen'
  const hooks: ModeHooks = {
    emit,
    acceptsLock: () => checkFinesse(state, emit),
    locked: (clear) => afterLock(state, clear, hooks, emit),
    dealt: (type) => zen && pushHistory(state, type),
    rescueFromTopOut() {
      if (!zen || state.won) return state.won
      state.well = wellOf()
      emit({ type: 'well-emptied' })
      return true
    },
  }
  return hooks
}

export function opponentHooks(state: State, emit: Emit<GameEvent>): ModeHooks {
  const hooks: ModeHooks = {
    emit(event) {
      emit({ type: 'opponent', event })
      if (event.type === 'topped-out') win(state, emit)
    },
    locked(clear) {
      const sent = exchangeGarbage(state.opponent!, clear, state.holeRandom, hooks)
      if (sent === 0) return
      state.incoming.push(sent)
      emit({ type: 'garbage-queued' })
    },
  }
  return hooks
}
