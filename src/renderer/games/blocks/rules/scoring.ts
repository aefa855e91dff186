import type { Spin } from './rotation'

/** A clear describes what one locked piece achieved, even if it cleared no lines. */
export interface Clear {
  readonly lines: number
  readonly spin: Spin
  readonly backToBack: boolean
  /** The first clear of a chain has a combo of 0. */
  readonly combo: number
  readonly perfect: boolean
}

/** Each list is indexed by the number of lines cleared. */
const POINTS: Readonly<Record<Spin, readonly number[]>> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400, 1600],
  full: [400, 800, 1200, 1600],
}
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000]
const PERFECT_BACK_TO_BACK_POINTS = 3200
const BACK_TO_BACK_FACTOR = 1.5
const COMBO_POINTS = 50

/** Returns whether a clear keeps a back-to-back chain going. */
export const isDifficult = (lines: number, spin: Spin): boolean => lines === 4 || (lines > 0 && spin !== 'none')

export function pointsFor({ lines, spin, backToBack, combo, perfect }: Clear, level: number): number {
  const bonus = lines === 4 && backToBack ? PERFECT_BACK_TO_BACK_POINTS : PERFECT_POINTS[lines]!
  const points = POINTS[spin][lines]! * (backToBack ? BACK_TO_BACK_FACTOR : 1)
  return (points + COMBO_POINTS * combo + (perfect ? bonus : 0)) * level
}

const ATTACK: Readonly<Record<Spin, readonly number[]>> = {
  none: [0, 0, 1, 2, 4],
  mini: [0, 0, 1, 6],
  full: [0, 2, 4, 6],
}
const COMBO_ATTACK = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4]
const LONG_COMBO_ATTACK = 5
const PERFECT_ATTACK = 10

/** Returns the number of garbage lines that a clear sends. */
export function attackOf({ lines, spin, backToBack, combo, perfect }: Clear): number {
  if (perfect) return PERFECT_ATTACK
  return ATTACK[spin][lines]! + Number(backToBack) + (COMBO_ATTACK[combo] ?? LONG_COMBO_ATTACK)
}

const PLAIN_NAMES = ['single', 'double', 'triple', 'quad'] as const
const SPIN_NAMES = ['spin0', 'spin1', 'spin2', 'spin3'] as const
export const CLEAR_NAMES = [...PLAIN_NAMES, 'mini', ...SPIN_NAMES, 'perfect'] as const
export type ClearName = (typeof CLEAR_NAMES)[number]

export function namesOf({ lines, spin, perfect }: Clear): ClearName[] {
  const name = { none: PLAIN_NAMES[lines - 1], mini: 'mini', full: SPIN_NAMES[lines] }[spin]
  return CLEAR_NAMES.filter((each) => each === name || (perfect && each === 'perfect'))
}
