import { pointsFor, type Clear } from './scoring'

export type ScoringSystemName = 'modern' | 'master' | 'retro'

/** A lock is scored from these facts. */
interface ScoredLock {
  readonly clear: Clear
  readonly levelBefore: number
  readonly levelAfter: number
  /** The piece was soft-dropped by this many steps. */
  readonly softSteps: number
  /** The present chain of clears has removed this many lines, with this lock's among them. */
  readonly streakLines: number
}

interface ScoringSystem {
  /** These points are given at once, for each row that a piece is dropped. */
  readonly perRow: { readonly soft: number; readonly hard: number }
  pointsFor(lock: ScoredLock): number
}

const NOTHING_PER_ROW = { soft: 0, hard: 0 }
const RETRO_POINTS = [0, 40, 100, 300, 1200]
const MASTER_PERFECT_FACTOR = 4

function masterPoints({ clear: { lines, combo, perfect }, levelBefore, softSteps, streakLines }: ScoredLock): number {
  if (lines === 0) return 0
  // Each clear of a chain adds two to the factor for every line after its first.
  const comboFactor = 1 + 2 * (streakLines - (combo + 1))
  return (
    (Math.ceil((levelBefore + lines) / 4) + softSteps) * lines * comboFactor * (perfect ? MASTER_PERFECT_FACTOR : 1)
  )
}

export const SCORING_SYSTEMS: Readonly<Record<ScoringSystemName, ScoringSystem>> = {
  modern: {
    perRow: { soft: 1, hard: 2 },
    pointsFor: ({ clear, levelBefore }) => pointsFor(clear, Math.max(1, levelBefore)),
  },
  master: { perRow: NOTHING_PER_ROW, pointsFor: masterPoints },
  retro: {
    perRow: NOTHING_PER_ROW,
    pointsFor: ({ clear, levelAfter, softSteps }) => RETRO_POINTS[clear.lines]! * (levelAfter + 1) + softSteps,
  },
}
