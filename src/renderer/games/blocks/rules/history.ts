import type { BoardProgress } from './board'
import { spawn, type ModeHooks } from './moves'
import type { PieceType } from './pieces'
import type { HistoryEntry, State } from './state'

const UNDO_LIMIT = 200

function copyProgress(board: BoardProgress): BoardProgress {
  return {
    random: { ...board.random },
    well: board.well,
    queue: [...board.queue],
    recent: board.recent,
    hold: board.hold,
    score: board.score,
    lines: board.lines,
    level: board.level,
    placed: board.placed,
    attack: board.attack,
    clears: { ...board.clears },
    streak: board.streak,
    streakLines: board.streakLines,
    difficult: board.difficult,
    counters: board.counters,
  }
}

/** Records the board's progress as a piece spawns, and discards any entries that could have been redone. */
export function pushHistory(state: State, type: PieceType | null): void {
  const kept = state.history?.entries.slice(0, state.history.at + 1).slice(-UNDO_LIMIT) ?? []
  state.history = { entries: [...kept, { ...copyProgress(state), type }], at: kept.length }
}

export const historyEntryAt = ({ history }: Readonly<State>, step: number): HistoryEntry | undefined =>
  history?.entries[history.at + step]

/** Goes back or forward by some pieces, or with 0 to the falling piece's spawn. Returns whether the history reaches. */
export function stepHistory(state: State, step: number, hooks: ModeHooks): boolean {
  const entry = historyEntryAt(state, step)
  if (!entry || !state.history) return false
  state.history.at += step
  Object.assign(state, copyProgress(entry), { holdUsed: false })
  spawn(state, entry.type, hooks)
  return true
}
