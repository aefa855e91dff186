import type { RuleSet } from './rules/rule-set'
import type { Clear } from './rules/scoring'

/** A clear of this rank or more is a big one: a quad, or a T-spin that clears two rows. */
export const BIG_CLEAR_RANK = 4

/** Returns a clear without what its rule set gives no points for, so that no effect celebrates it. */
export function rewardedClear(clear: Clear, { scoring }: RuleSet): Clear {
  if (scoring === 'modern') return clear
  return { ...clear, spin: 'none', backToBack: false, combo: scoring === 'retro' ? 0 : clear.combo }
}

/** Ranks a clear from 0 upward. Its effects, its call-out, its sound and its rumble all grow with this. */
export function clearRank({ lines, spin, backToBack }: Clear): number {
  if (lines === 0) return 0
  return lines + { none: 0, mini: 1, full: 2 }[spin] + Number(backToBack)
}
