import { heading, rotated, sine } from '#engine/rules/angles'
import type { Point } from '#engine/rules/grid'
import type { Bullet, Difficulty } from './state'

export const BULLET_RADII = { orb: 5, needle: 4, heavy: 11 }
export type BulletKind = keyof typeof BULLET_RADII

/** One value for all difficulties, or one for each. */
type PerDifficulty = number | readonly [easy: number, normal: number, hard: number]

export const forDifficulty = (value: PerDifficulty, difficulty: Difficulty): number =>
  typeof value === 'number' ? value : value[difficulty]

/** A gun's cycle: it charges in plain sight, fires its volleys, and rests. Times are in milliseconds, and angles in degrees. */
export interface Pattern {
  /** How many bullets fan out over `arc`. With 0, this difficulty is spared the pattern. */
  readonly ways: PerDifficulty
  /** 360 is a ring. */
  readonly arc?: number
  /** At the player, and not straight down. */
  readonly aimed?: boolean
  readonly speed: PerDifficulty
  /** Copies of each bullet, each a little slower. */
  readonly layers?: PerDifficulty
  readonly volleys?: PerDifficulty
  readonly gap?: number
  readonly cooldown: PerDifficulty
  /** Before the first cycle. */
  readonly wait?: number
  /** How far each volley is turned from the last. */
  readonly spin?: number
  /** How far the volleys swing from side to side. */
  readonly sway?: number
  /** How far a bullet bends in its first second and a half. */
  readonly curl?: PerDifficulty
  /** Across from the middle. Those on the left mirror those on the right. */
  readonly barrels?: readonly number[]
  readonly bullet?: BulletKind
}

export const CHARGE_MS = 600
const CURL_MS = 1500
const DOWN = { x: 0, y: 1 }

/** How far into its cycle a gun is, unless it is silent. */
function cycleTimeOf(pattern: Pattern, age: number, difficulty: Difficulty): number | undefined {
  const { wait = 0, volleys = 1, gap = 100, cooldown } = pattern
  if (age < wait || forDifficulty(pattern.ways, difficulty) === 0) return undefined
  return (age - wait) % (CHARGE_MS + forDifficulty(volleys, difficulty) * gap + forDifficulty(cooldown, difficulty))
}

/** From 0 to 1 while an attack is being signalled. */
export function chargeOf(pattern: Pattern, age: number, difficulty: Difficulty): number | undefined {
  const cycleTime = cycleTimeOf(pattern, age, difficulty)
  return cycleTime !== undefined && cycleTime < CHARGE_MS ? cycleTime / CHARGE_MS : undefined
}

/** The bullets that leave a gun at this tick. */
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
    const [side, aim] = [offset < 0 ? -1 : 1, pattern.aimed ? heading(muzzle, player) : DOWN]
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
