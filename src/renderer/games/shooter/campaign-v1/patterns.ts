import { heading, rotated, sine } from '#engine/rules/angles'
import type { Point } from '#engine/rules/grid'
import type { Bullet, Difficulty } from './state'

export const BULLET_RADII = { orb: 5, needle: 4, heavy: 11 }
export type BulletKind = keyof typeof BULLET_RADII

/** A setting has one value for all difficulties, or one for each. */
type PerDifficulty = number | readonly [easy: number, normal: number, hard: number]

export const forDifficulty = (value: PerDifficulty, difficulty: Difficulty): number =>
  typeof value === 'number' ? value : value[difficulty]

/**
 * A pattern is a gun's cycle: it charges visibly, fires its volleys, and cools down. Times are in milliseconds, and
 * angles are in degrees.
 */
export interface Pattern {
  /** This many bullets fan out over `arc`. With 0, the gun is silent on that difficulty. */
  readonly ways: PerDifficulty
  /** An arc of 360 makes a ring. */
  readonly arc?: number
  /** An aimed gun fires at the player, and any other fires straight down. */
  readonly aimed?: boolean
  readonly speed: PerDifficulty
  /** Each bullet is fired in this many copies, each a little slower than the last. */
  readonly layers?: PerDifficulty
  readonly volleys?: PerDifficulty
  readonly gap?: number
  readonly cooldown: PerDifficulty
  /** The gun waits this long before its first cycle. */
  readonly wait?: number
  /** Each volley is turned this far from the last. */
  readonly spin?: number
  /** The volleys swing this far from side to side. */
  readonly sway?: number
  /** A bullet bends this far in its first second and a half. */
  readonly curl?: PerDifficulty
  /** Each barrel is this many pixels from the middle. Those on the left mirror the fire of those on the right. */
  readonly barrels?: readonly number[]
  readonly bullet?: BulletKind
}

export const CHARGE_MS = 600
const CURL_MS = 1500
const DOWN = { x: 0, y: 1 }

/** Returns how far into its cycle a gun is, or nothing if it is silent. */
function cycleTimeOf(pattern: Pattern, age: number, difficulty: Difficulty): number | undefined {
  const { wait = 0, volleys = 1, gap = 100, cooldown } = pattern
  if (age < wait || forDifficulty(pattern.ways, difficulty) === 0) return undefined
  return (age - wait) % (CHARGE_MS + forDifficulty(volleys, difficulty) * gap + forDifficulty(cooldown, difficulty))
}

/** Returns a gun's charge, from 0 to 1, while it is signalling an attack. */
export function chargeOf(pattern: Pattern, age: number, difficulty: Difficulty): number | undefined {
  const cycleTime = cycleTimeOf(pattern, age, difficulty)
  return cycleTime !== undefined && cycleTime < CHARGE_MS ? cycleTime / CHARGE_MS : undefined
}

/** Returns the bullets that leave a gun at this tick. */
export function volleyOf(
  pattern: Pattern,
  age: number,
  difficulty: Difficulty,
  from: Point,
  player: Point,
  now: number,
): Bullet[] {
  const { arc = 0, gap = 100, spin = 0, sway = 0, barrels = [0], bullet = 'orb' } = pattern
  const volley = ((cycleTimeOf(pattern, age, difficulty) ?? -1) - CHARGE_MS) / gap
  if (!Number.isInteger(volley) || volley < 0 || volley >= forDifficulty(pattern.volleys ?? 1, difficulty)) return []
  const [ways, layers, speed, curl] = [pattern.ways, pattern.layers ?? 1, pattern.speed, pattern.curl ?? 0].map(
    (value) => forDifficulty(value, difficulty),
  ) as [number, number, number, number]
  const spacing = ways === 1 ? 0 : arc / (arc === 360 ? ways : ways - 1)
  return barrels.flatMap((offset) => {
    const muzzle = { x: from.x + offset, y: from.y }
    const side = offset < 0 ? -1 : 1
    const aim = pattern.aimed ? heading(muzzle, player) : DOWN
    const turn = (spin * age) / gap + sway * sine(age / 7)
    return Array.from({ length: ways * layers }, (_, index): Bullet => {
      const { x, y } = rotated(aim, side * turn + ((index % ways) - (ways - 1) / 2) * spacing)
      const pace = speed * (1 - 0.16 * Math.floor(index / ways))
      return {
        kind: bullet,
        x: muzzle.x,
        y: muzzle.y,
        vx: x * pace,
        vy: y * pace,
        curl: (side * curl * 10) / CURL_MS,
        straightAt: now + CURL_MS,
        grazed: false,
      }
    })
  })
}
