import type { Emit } from '#engine/rules/rules'
import { checkFinesse } from './finesse'
import { DIG_ROWS_IN_VIEW, exchangeGarbage, garbageRowsIn, queuesRowAt, raiseGarbage } from './garbage'
import { isGoalMet } from './goals'
import { pushHistory } from './history'
import type { ModeHooks } from './moves'
import { updateStats } from './run-stats'
import type { Clear } from './scoring'
import type { GameEvent, State } from './state'
import { wellOf } from './well'

export function win(state: State, emit: Emit<GameEvent>): void {
  state.won = true
  emit({ type: 'won' })
}

export function refillGarbage(state: State, hooks: ModeHooks): void {
  while (state.garbageToCome > 0 && !state.over && garbageRowsIn(state.well) < DIG_ROWS_IN_VIEW) {
    raiseGarbage(state, 1, state.holeRandom, hooks)
    state.garbageToCome--
  }
}

function addGarbage(state: State, clear: Clear, hooks: ModeHooks): void {
  refillGarbage(state, hooks)
  if (queuesRowAt(state.ruleSet, state.placed)) state.incoming.push(1)
  const sent = exchangeGarbage(state, clear, state.holeRandom, hooks)
  if (sent > 0) state.opponent?.incoming.push(sent)
}

/** `afterLock` is a mode's own addition to what follows each lock. */
export function playerHooks(state: State, emit: Emit<GameEvent>, afterLock?: (clear: Clear) => void): ModeHooks {
  const hooks: ModeHooks = {
    emit,
    acceptsLock: () => checkFinesse(state, emit),
    locked(clear) {
      updateStats(state, emit)
      addGarbage(state, clear, hooks)
      if (isGoalMet(state)) win(state, emit)
      afterLock?.(clear)
    },
    dealt: (type) => state.mode.hasUndo && pushHistory(state, type),
    rescueFromTopOut() {
      if (!state.mode.isEndless || state.won) return state.won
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
