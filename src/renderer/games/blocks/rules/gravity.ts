import { FASTEST_LEVEL } from './start-levels'

export type GravityCurveName = 'modern' | 'master' | 'retro' | 'instant'

/** A piece falls this many rows in this many frames of 1/60 s. Both are whole numbers, so that no error builds up. */
interface FallRate {
  readonly rows: number
  readonly frames: number
}

/** A curve gives each level its speed, and says how the level rises. */
interface GravityCurve {
  rateAt(level: number): FallRate
  /** Returns the level once a piece has locked and `cleared` lines have joined the total. */
  afterLock(progress: { level: number; startLevel: number; lines: number; cleared: number }): number
  /** Returns the level once a piece has entered, in a curve where that counts. */
  afterEntry?(level: number): number
  /** The player is told of a rise at each multiple of this. */
  readonly levelsPerSection: number
}

const MODERN_MS_PER_ROW = [800, 650, 500, 370, 280, 200, 150, 115, 85, 65, 50, 40, 33]

/** Each entry holds from its level until the next entry's. */
type Steps = readonly (readonly [level: number, value: number])[]

const stepAt = (steps: Steps, level: number): number => steps.findLast(([from]) => from <= level)![1]

// oxfmt-ignore
const MASTER_256THS_PER_FRAME: Steps = [
  [0, 4], [30, 6], [35, 8], [40, 10], [50, 12], [60, 16], [70, 32], [80, 48], [90, 64], [100, 80], [120, 96],
  [140, 112], [160, 128], [170, 144], [200, 4], [220, 32], [230, 64], [233, 96], [236, 128], [239, 160], [243, 192],
  [247, 224], [251, 256], [300, 512], [330, 768], [360, 1024], [400, 1280], [420, 1024], [450, 768], [500, 5120],
]
export const LAST_MASTER_LEVEL = 999
export const SECTION_LEVELS = 100

// oxfmt-ignore
const RETRO_FRAMES_PER_ROW: Steps = [
  [0, 48], [1, 43], [2, 38], [3, 33], [4, 28], [5, 23], [6, 18], [7, 13], [8, 8], [9, 6], [10, 5], [13, 4], [16, 3],
  [19, 2], [29, 1],
]

const modern: GravityCurve = {
  // Three frames last 50 ms.
  rateAt: (level) =>
    level === 0
      ? { rows: 0, frames: 1 }
      : { rows: 50, frames: 3 * MODERN_MS_PER_ROW[Math.min(level, FASTEST_LEVEL) - 1]! },
  afterLock: ({ startLevel, lines }) => startLevel + Math.floor(lines / 10),
  levelsPerSection: 1,
}

const master: GravityCurve = {
  rateAt: (level) => ({ rows: stepAt(MASTER_256THS_PER_FRAME, level), frames: 256 }),
  afterLock: ({ level, cleared }) => Math.min(LAST_MASTER_LEVEL, level + cleared),
  // Only a clear passes the end of a section, or of the game.
  afterEntry: (level) => ((level + 1) % SECTION_LEVELS === 0 || level + 1 >= LAST_MASTER_LEVEL ? level : level + 1),
  levelsPerSection: SECTION_LEVELS,
}

const retro: GravityCurve = {
  rateAt: (level) => ({ rows: 1, frames: stepAt(RETRO_FRAMES_PER_ROW, level) }),
  afterLock({ startLevel, lines }) {
    const firstRise = Math.min(10 * startLevel + 10, Math.max(100, 10 * startLevel - 50))
    return startLevel + Math.max(0, 1 + Math.floor((lines - firstRise) / 10))
  },
  levelsPerSection: 1,
}

export const GRAVITY_CURVES: Readonly<Record<GravityCurveName, GravityCurve>> = {
  modern,
  master,
  retro,
  instant: { ...modern, rateAt: () => ({ rows: 20, frames: 1 }) },
}

/** Returns the whole milliseconds in which a piece falls one row, which are infinite if it does not fall. */
export const msPerRow = ({ rows, frames }: FallRate): number => Math.max(1, Math.round((50 * frames) / (3 * rows)))
