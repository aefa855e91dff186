import type { RunPoint } from '#engine/review/recording'
import type { MazeRecording, Move } from './trace'

/** Against the clock, a moment begins at most this long before its first move. */
const PAUSE_MS = 600

/** Returns the point just before the input that made a move. */
export function pointBefore({ log, ended }: MazeRecording, { input, time }: Move): RunPoint {
  const previous = log[input - 1]?.time ?? 0
  return { inputs: input, time: ended.realTime ? Math.max(previous, time - PAUSE_MS) : previous }
}

/** Returns the moves that the same input made before a move, or nothing if it jumped there through the history. */
export function earlierInInput(move: Move): Move[] | undefined {
  const earlier: Move[] = []
  for (let each = move; !each.beginsInput; each = each.parent) {
    if (each.parent?.input !== move.input) return undefined
    earlier.push(each.parent)
  }
  return earlier.reverse()
}
