import { clamp } from '#engine/rules/numbers'
import { GRAVITY_CURVES, msPerRow, type GravityCurveName } from './gravity'

/** Every field is in milliseconds. */
export interface Speed {
  readonly gravity: number
  readonly softDrop: number
  readonly lockDelay: number
  /** The delayed auto-shift is how long a direction is held before it repeats. */
  readonly das: number
  /** The auto-repeat rate is the time between repeats. */
  readonly arr: number
}

/** Scales gravity to a percentage. Slower pieces also rest for longer before they lock, by up to twice. */
export function scaledSpeed(speed: Speed, percent: number): Speed {
  const gravity = Math.round((speed.gravity * 100) / percent)
  return {
    ...speed,
    gravity,
    softDrop: Math.min(speed.softDrop, Math.floor(gravity / 2)),
    lockDelay: Math.round((speed.lockDelay * 100) / clamp(percent, 50, 100)),
  }
}

const SOFT_DROP_MS = 50
const LOCK_DELAY_MS = { first: 500, lessPerLevel: 10, min: 350 }
/** The default DAS and ARR shorten evenly from level 1 to this level. */
const QUICKEST_HANDLING_LEVEL = 10

/** Returns a level's default timing. The lock delay, DAS and ARR shorten with the level only on the modern curve. */
export function speedAt(level: number, curve: GravityCurveName = 'modern'): Speed {
  const gravity = msPerRow(GRAVITY_CURVES[curve].rateAt(level))
  const rises = curve === 'modern' ? Math.max(0, level - 1) : 0
  const lastRise = QUICKEST_HANDLING_LEVEL - 1
  const tightened = (slow: number, fast: number): number =>
    Math.round(slow + ((fast - slow) * Math.min(rises, lastRise)) / lastRise)
  return {
    gravity,
    softDrop: Math.min(SOFT_DROP_MS, Math.floor(gravity / 2)),
    lockDelay: Math.max(LOCK_DELAY_MS.min, LOCK_DELAY_MS.first - LOCK_DELAY_MS.lessPerLevel * rises),
    das: tightened(170, 100),
    arr: tightened(50, 30),
  }
}
