import type { Emit, Values } from '#engine/rules/rules'
import { remember } from './history'
import type { ModeHooks } from './moves'
import { shortestWay } from './paths'
import { exchange, raise, rubbleIn } from './rubble'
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

/** How much the player has left to do or to last, in a mode that has an end. */
export function goalValues(state: State): Values {
  const { setup, lines, time } = state
  if (setup.mode === 'sprint') return { left: Math.max(0, SPRINT_LINES - lines) }
  if (setup.mode === 'finesse') return { left: Math.max(0, FINESSE_LINES - lines) }
  if (setup.mode === 'dig') return { left: state.buried + rubbleIn(state.well) }
  const limit = setup.mode === 'ultra' ? ULTRA_MS : setup.mode === 'zen' ? setup.minutes * 60_000 : 0
  return limit > 0 ? { timeLeft: Math.ceil(Math.max(0, limit - time) / 1000) * 1000 } : {}
}

export function bringUpRubble(state: State, hooks: ModeHooks): void {
  for (; state.buried > 0 && !state.over && rubbleIn(state.well) < DIG_ROWS_IN_VIEW; state.buried--)
    raise(state, 1, state.holes, hooks)
}

/** Counts a finesse fault. Only the trainer sends the piece back for one. */
function judge(state: State, emit: Emit<GameEvent>): boolean {
  const way = state.steering > 0 ? shortestWay(state.well, state.piece, state.tally.halfTurns) : undefined
  state.lesson = null
  if (!way || state.steering <= way.length) return true
  state.tally.faults++
  if (state.setup.mode !== 'finesse') return true
  state.lesson = { target: state.piece, way }
  emit({ type: 'faulted' })
  return false
}

function afterLock(state: State, clear: Clear, hooks: ModeHooks, emit: Emit<GameEvent>): void {
  const { pace, splits } = state.tally
  while (pace.length * PACE_MS <= state.time) pace.push(0)
  pace[pace.length - 1]!++
  if (state.setup.mode === 'sprint' && state.lines >= (splits.length + 1) * SPLIT_LINES) {
    splits.push(state.time)
    emit({ type: 'split' })
  }
  bringUpRubble(state, hooks)
  const sent = state.rival ? exchange(state, clear, state.holes, hooks) : 0
  if (sent > 0) state.rival?.incoming.push(sent)
  // Zen's timer waits for this, and so never takes a piece from the player's hands.
  const { left, timeLeft } = goalValues(state)
  if (left === 0 || timeLeft === 0) win(state, emit)
}

export function playerHooks(state: State, emit: Emit<GameEvent>): ModeHooks {
  const zen = state.setup.mode === 'zen'
  const hooks: ModeHooks = {
    emit,
    accepts: () => judge(state, emit),
    locked: (clear) => afterLock(state, clear, hooks, emit),
    dealt: (kind) => zen && remember(state, kind),
    rescues() {
      if (!zen || state.won) return state.won
      state.well = wellOf()
      emit({ type: 'swept' })
      return true
    },
  }
  return hooks
}

export function opponentHooks(state: State, emit: Emit<GameEvent>): ModeHooks {
  const hooks: ModeHooks = {
    emit(event) {
      emit({ type: 'rival', event })
      if (event.type === 'topped-out') win(state, emit)
    },
    locked(clear) {
      const sent = exchange(state.rival!, clear, state.holes, hooks)
      if (sent === 0) return
      state.incoming.push(sent)
      emit({ type: 'threatened' })
    },
  }
  return hooks
}
