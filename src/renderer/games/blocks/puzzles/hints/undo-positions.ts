import { isUnderWay, stepsDone, type PuzzleState } from '../../rules/puzzle'
import type { HistoryEntry } from '../../rules/state'
import type { PuzzlePosition } from './position'

/** Returns the present position, followed by the one that each further undo would lead to. */
export function positionsOf(state: Readonly<PuzzleState>): PuzzlePosition[] {
  const positionAt = (entry: HistoryEntry, holdUsed = false): PuzzlePosition => ({
    goal: state.puzzle.goal,
    done: stepsDone(entry),
    well: entry.well,
    types: entry.type ? [entry.type, ...entry.queue] : [],
    hold: entry.type && entry.hold,
    holdUsed,
    lacksHold: !state.ruleSet.aids.hold,
  })
  const { entries, at } = state.history!
  const earlier = entries.slice(0, isUnderWay(state) ? at + 1 : at).reverse()
  const type = state.wait || state.over ? null : state.piece.type
  return [positionAt({ ...state, type }, state.holdUsed), ...earlier.map((entry) => positionAt(entry))]
}
