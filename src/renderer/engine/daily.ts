import type { Result } from '#shared/stored/results'
import type { Targets } from '#shared/stored/twist'
import type { ModeOption, Numbers } from './mode'
import { isAssisted, TAKEOVER } from './ranking'
import { range } from './rules/numbers'
import type { Run } from './session/run'

/** A challenge sets every option that matters, so that none comes from the player's last run. */
export interface Challenge {
  readonly mode: string
  readonly options: Numbers
}

/** A mode whose twists need more than its usual options has this one, which counts from 1 in `ids`. */
export const twistOption = (ids: readonly string[]): ModeOption => ({
  values: range(0, ids.length),
  initial: 0,
  implied: 0,
  hidden: true,
  twists: ids,
})

/** A game's `daily/targets.ts` exports this as `targetsOf`. It is given a new run, which its bot or solver then plays. */
export type TargetSetter<State = unknown> = (run: Run<State>) => Targets

export const GRADES = ['bronze', 'silver', 'gold'] as const
export type Grade = (typeof GRADES)[number]

/** Returns the best grade that a result reaches. One that had help gets bronze at most, and a takeover gets none. */
export function gradeOf(result: Result, targets: Targets): Grade | undefined {
  const value = result.values[targets.by]
  const isLessBetter = targets.gold < targets.bronze
  if (value === undefined || result.assists?.includes(TAKEOVER)) return undefined
  if (isLessBetter && result.outcome !== 'won') return undefined
  const reached = GRADES.filter((grade) => (isLessBetter ? value <= targets[grade] : value >= targets[grade]))
  return reached.at(isAssisted(result) ? 0 : -1)
}

/** Rounds a score down to two significant digits, which makes a target easy to remember and no harder to reach. */
export function roundScore(score: number): number {
  const unit = 10 ** Math.max(0, String(Math.floor(score)).length - 2)
  return Math.floor(score / unit) * unit
}

/** Returns the targets of a puzzle that is known to be solved in `par` moves. */
export const targetsForPar = (par: number): Targets => ({
  by: 'moves',
  bronze: 3 * par,
  silver: Math.ceil(1.4 * par),
  gold: par,
})
