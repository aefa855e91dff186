import type { Values } from '#engine/rules/rules'
import { splitMark } from '../rules/goals'
import type { ModeDefinition } from '../rules/mode-definition'

/** A gap from the record is in milliseconds, or in the unit that the mode is ranked by. */
export interface Gap {
  readonly unit: 'time' | 'value'
  readonly amount: number
  readonly isBehind: boolean
}

type Checkpoint = readonly [progress: number, time: number]

/** One piece clears up to this many lines, so a player who is building for them has not yet fallen behind. */
const BEST_CLEAR = 4

/** Returns how far a run against the clock has come: its level, or its lines or rows towards the goal. */
function progressOf({ goal, ruleSet }: ModeDefinition, { level = 0, lines = 0, left = 0 }: Values): number | undefined {
  if (goal?.kind === 'level') return level
  if (goal?.kind === 'lines') return Math.min(lines, goal.lines)
  return goal?.kind === 'dig' ? ruleSet.garbage.digRows - left : undefined
}

/** Returns the points that a record is known to have passed: its start, its splits and its end. */
function checkpointsOf(mode: ModeDefinition, best: Values): Checkpoint[] {
  const points: Checkpoint[] = [[0, 0]]
  for (let index = 0; mode.splits && best[`split${index + 1}`] !== undefined; index++)
    points.push([splitMark(mode.splits, index), best[`split${index + 1}`]!])
  const end = progressOf(mode, best) ?? 0
  return end > points.at(-1)![0] ? [...points, [end, best.time ?? 0]] : points
}

/** Takes the record to have kept an even pace between its points. Returns nothing beyond where it ended. */
function timeAt(points: readonly Checkpoint[], progress: number): number | undefined {
  const next = points.findIndex(([reached], index) => index > 0 && reached >= progress)
  if (next < 0) return undefined
  const [[from, start], [to, end]] = [points[next - 1]!, points[next]!]
  return start + ((end - start) * (progress - from)) / (to - from)
}

/** The gap is measured at each clear. Between clears it grows only once even a quad could no longer keep it. */
function timeGap(mode: ModeDefinition, best: Values): (values: Values) => Gap | undefined {
  const points = checkpointsOf(mode, best)
  let latest: Checkpoint | undefined
  return (values) => {
    const [progress, time] = [progressOf(mode, values)!, values.time ?? 0]
    if (progress !== latest?.[0]) latest = [progress, progress > 0 ? time : 0]
    const due = timeAt(points, progress)
    if (due === undefined) return undefined
    const nextDue = timeAt(points, Math.min(progress + BEST_CLEAR, points.at(-1)![0]))!
    const amount = Math.max(latest[1] - due, time - nextDue)
    return { unit: 'time', amount, isBehind: amount > 0 }
  }
}

/** A timed run is compared with the record's even pace, and any other with the whole of the record. */
function valueGap({ goal }: ModeDefinition, best: Values, name: string): (values: Values) => Gap {
  return (values) => {
    const share = goal && 'ms' in goal ? Math.min(1, (values.time ?? 0) / goal.ms) : 1
    const amount = (values[name] ?? 0) - Math.round((best[name] ?? 0) * share)
    return { unit: 'value', amount, isBehind: amount < 0 }
  }
}

/**
 * Returns a function that measures a run against its record, if the mode allows a comparison. It must be given the
 * run's values at each change of them.
 */
export function paceAgainst(
  best: Values,
  mode: ModeDefinition,
  rankedBy: string,
): ((values: Values) => Gap | undefined) | undefined {
  const isRace = progressOf(mode, best) !== undefined
  if (mode.goal?.kind === 'level' || (isRace && rankedBy === 'time')) return timeGap(mode, best)
  return rankedBy === 'time' || rankedBy === 'faults' ? undefined : valueGap(mode, best, rankedBy)
}
