import * as v from 'valibot'
import type { Rules } from './rules'

export const integerBetween = (min: number, max: number): v.GenericSchema<unknown, number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))

/** Returns whether a run can start from a setup that came from outside. A schema alone cannot judge a board. */
export function acceptsSetup(rules: Rules, setup: unknown, seed: string): boolean {
  try {
    rules.start(v.parse(rules.setup, setup), seed)
    return true
  } catch {
    return false
  }
}
