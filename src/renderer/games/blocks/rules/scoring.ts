import type { Spin } from './rotation'

/** What one locked piece achieved. */
export interface Clear {
  readonly lines: number
  readonly spin: Spin
  readonly backToBack: boolean
  /** The first clear of a chain is 0. */
  readonly combo: number
  readonly perfect: boolean
}

/** By the number of lines. */
const POINTS: Readonly<Record<Spin, readonly number[]>> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400, 1600],
  full: [400, 800, 1200, 1600],
}
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000]
const PERFECT_BACK_TO_BACK_POINTS = 3200

/** Whether it keeps a back-to-back chain going. */
export const isDifficult = (lines: number, spin: Spin): boolean => lines === 4 || (lines > 0 && spin !== 'none')

export function pointsFor({ lines, spin, backToBack, combo, perfect }: Clear, level: number): number {
  const bonus = lines === 4 && backToBack ? PERFECT_BACK_TO_BACK_POINTS : PERFECT_POINTS[lines]!
  return (POINTS[spin][lines]! * (backToBack ? 1.5 : 1) + 50 * combo + (perfect ? bonus : 0)) * level
}
