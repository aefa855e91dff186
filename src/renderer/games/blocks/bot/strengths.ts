import type { SearchOptions } from './search'

export interface Strength extends SearchOptions {
  /** The bot takes this much play time over a piece, however fast the computer is. */
  readonly pieceMs: number
}

/** The strengths run from a beginner's to a strong player's. */
export const STRENGTHS: readonly Strength[] = [
  { width: 1, depth: 1, noise: 220, pieceMs: 2400 },
  { width: 2, depth: 2, noise: 120, pieceMs: 1500 },
  { width: 4, depth: 3, noise: 40, pieceMs: 950 },
  { width: 8, depth: 4, noise: 0, pieceMs: 640 },
  { width: 20, depth: 6, noise: 0, pieceMs: 420 },
  { width: 30, depth: 6, noise: 0, usesPlanner: true, pieceMs: 380 },
  { width: 140, depth: 6, noise: 0, usesPlanner: true, pieceMs: 320 },
]

/** Hints come from the strongest bot whose placements a learner can still follow. */
export const HINT_STRENGTH: Strength = STRENGTHS[4]!
