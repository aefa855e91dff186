export const FIELD = { width: 480, height: 700 }

/** Every period below is a whole number of ticks. */
export const TICK_MS = 10

export const LIVES = 5
export const MAX_BOMBS = 5

export const GUN_MS = 250
export const DOUBLE_SHOT_MS = 20_000
export const BOMB_GAP_MS = 2000
export const INVULNERABLE_MS = 2000
export const SPAWN_MS = 500
export const SUPPLY_ROLL_MS = 3000
/** The player's explosion plays out before the run ends. */
export const DYING_MS = 1400

/** Each barrel of the double shot is this far from the plane's middle. */
export const BARREL_OFFSET = 25

// Speeds are in pixels a second.
export const PLAYER_SPEED = 420
/** A dragged plane is fast enough to stay under a finger, and too slow to jump over an enemy. */
export const DRAG_SPEED = 1800
export const SHOT_SPEED = 720
export const SUPPLY_SPEED = 180

export const ENEMIES = {
  small: { hits: 1, points: 100, slow: 120, fast: 240 },
  medium: { hits: 3, points: 300, slow: 90, fast: 150 },
  large: { hits: 8, points: 1000, slow: 60, fast: 60 },
} as const
export type EnemyKind = keyof typeof ENEMIES

export interface Level {
  readonly fromScore: number
  readonly maxEnemies: number
  // The remaining fields are percentages. An enemy that is neither `small` nor `medium` is large.
  readonly small: number
  readonly medium: number
  readonly fast: number
  readonly doubleShot: number
  readonly bomb: number
}

export const LEVELS: readonly Level[] = [
  { fromScore: 0, maxEnemies: 10, small: 80, medium: 20, fast: 30, doubleShot: 10, bomb: 10 },
  { fromScore: 1000, maxEnemies: 15, small: 60, medium: 40, fast: 50, doubleShot: 10, bomb: 10 },
  { fromScore: 5000, maxEnemies: 20, small: 60, medium: 38, fast: 50, doubleShot: 10, bomb: 10 },
  { fromScore: 20_000, maxEnemies: 25, small: 50, medium: 45, fast: 60, doubleShot: 15, bomb: 15 },
  { fromScore: 50_000, maxEnemies: 30, small: 40, medium: 50, fast: 60, doubleShot: 20, bomb: 20 },
]

/** Returns the level for a score, counted from 1. */
export const levelAt = (score: number): number => LEVELS.findLastIndex(({ fromScore }) => score >= fromScore) + 1
