import * as v from 'valibot'
import { integerBetween } from '#engine/rules/setup'
import { isDifficult, type Clear } from './scoring'

/** Each T-spin that a goal can ask for clears this many lines. */
export const SPIN_LINES = { mini: 1, spin1: 1, spin2: 2, spin3: 3 } as const
type SpinName = keyof typeof SPIN_LINES

export type PuzzleGoal =
  /** `dig` counts rows of garbage, `combo` pieces that clear in a row, and `backToBack` difficult clears in a row. */
  | { readonly kind: 'lines' | 'dig' | 'combo' | 'backToBack'; readonly count: number }
  /** The spins must come in this order. Other clears may come between them. */
  | { readonly kind: 'spins'; readonly spins: readonly SpinName[] }
  | { readonly kind: 'perfect' }

export const PuzzleGoalSchema: v.GenericSchema<unknown, PuzzleGoal> = v.variant('kind', [
  v.object({ kind: v.picklist(['lines', 'dig', 'combo', 'backToBack']), count: integerBetween(1, 20) }),
  v.object({
    kind: v.literal('spins'),
    spins: v.pipe(v.array(v.picklist(Object.keys(SPIN_LINES) as SpinName[])), v.minLength(1), v.maxLength(4)),
  }),
  v.object({ kind: v.literal('perfect') }),
])

/** This is what one lock has achieved. Of its lines, `garbageLines` had garbage in them. */
interface Achieved extends Pick<Clear, 'lines' | 'spin' | 'perfect'> {
  readonly garbageLines: number
}

/** A goal is met once this many of its steps are done. */
export function stepsOf(goal: PuzzleGoal): number {
  if (goal.kind === 'perfect') return 1
  return goal.kind === 'spins' ? goal.spins.length : goal.count
}

const isSpin = (name: SpinName, { lines, spin }: Achieved): boolean =>
  lines === SPIN_LINES[name] && spin === (name === 'mini' ? 'mini' : 'full')

/** Returns how many of the goal's steps are done after a lock. A broken chain starts again from none. */
export function stepsAfter(goal: PuzzleGoal, done: number, achieved: Achieved): number {
  const { lines, spin } = achieved
  switch (goal.kind) {
    case 'lines':
      return Math.min(goal.count, done + lines)
    case 'dig':
      return Math.min(goal.count, done + achieved.garbageLines)
    case 'combo':
      return lines > 0 ? done + 1 : 0
    case 'backToBack':
      if (lines === 0) return done
      return isDifficult(lines, spin) ? done + 1 : 0
    case 'spins':
      return done + Number(isSpin(goal.spins[done]!, achieved))
    case 'perfect':
      return Number(achieved.perfect)
  }
}
