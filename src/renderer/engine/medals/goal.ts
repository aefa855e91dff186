import type { Result } from '#shared/stored/results'
import { isAssisted, TAKEOVER } from '../ranking'

/** A goal is what earns a medal. With no measure, one result that passes `when` meets it. */
export interface Goal {
  readonly modes: readonly string[]
  /** If this is set, only runs for two count. Otherwise only runs for one do. */
  readonly forTwo?: boolean
  /** A goal that rewards curiosity may be met with hints, a lower speed or a handicap. */
  readonly allowsHelp?: boolean
  readonly when?: (result: Result) => boolean
  readonly measure?: Measure
}

export type Measure =
  | { readonly kind: 'value'; readonly name: string; readonly target: number }
  | { readonly kind: 'time'; readonly target: number }
  | { readonly kind: 'different'; readonly keyOf: (result: Result) => unknown; readonly target: number }

/** One run must end with at least this much of a value. */
export const atLeast = (target: number, name: string): Measure => ({ kind: 'value', name, target })

/** One run must take no longer than this. */
export const withinSeconds = (seconds: number): Measure => ({ kind: 'time', target: 1000 * seconds })

/** This many different things must be done. By default they are boards, so playing one again adds nothing. */
export const different = (target: number, keyOf = ({ board }: Result): unknown => board): Measure => ({
  kind: 'different',
  keyOf,
  target,
})

export const isWon = ({ outcome }: Result): boolean => outcome === 'won'

export interface GoalProgress {
  /** This is the result with which the goal was first met. */
  readonly metBy?: Result
  /** This is the best that the measure has been, up to that result. */
  readonly best?: number
}

/** In these runs, some of the moves were not the player's own. */
const NEVER_COUNTED: ReadonlySet<string> = new Set([TAKEOVER, 'watched'])

const countsFor = ({ modes, forTwo = false, allowsHelp, when }: Goal, result: Result): boolean =>
  modes.includes(result.mode) &&
  forTwo === (result.players !== undefined) &&
  (allowsHelp ? !result.assists?.some((assist) => NEVER_COUNTED.has(assist)) : !isAssisted(result)) &&
  (when?.(result) ?? true)

/** `results` are one game's, the earliest first. More results can only bring a goal nearer. */
export function progressOf(goal: Goal, results: readonly Result[]): GoalProgress {
  const { measure } = goal
  const keys = new Set<unknown>()
  let best: number | undefined
  for (const result of results) {
    if (!countsFor(goal, result)) continue
    if (!measure) return { metBy: result }
    if (measure.kind === 'time') best = Math.min(best ?? Infinity, result.values.time ?? Infinity)
    else if (measure.kind === 'value') best = Math.max(best ?? 0, result.values[measure.name] ?? 0)
    else best = keys.add(measure.keyOf(result)).size
    if (measure.kind === 'time' ? best <= measure.target : best >= measure.target) return { metBy: result, best }
  }
  return { best }
}
