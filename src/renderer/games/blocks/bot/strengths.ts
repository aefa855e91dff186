import type { Effort } from './search'

export interface Strength extends Effort {
  /** The play time that it takes over a piece, however fast the computer is. */
  readonly pieceMs: number
}

/** From a beginner's to a strong player's. */
export const STRENGTHS: readonly Strength[] = [
  { width: 1, depth: 1, blur: 220, pieceMs: 2400 },
  { width: 2, depth: 2, blur: 120, pieceMs: 1500 },
  { width: 4, depth: 3, blur: 40, pieceMs: 950 },
  { width: 8, depth: 4, blur: 0, pieceMs: 640 },
  { width: 20, depth: 6, blur: 0, pieceMs: 420 },
]

export const STRONGEST: Strength = STRENGTHS.at(-1)!
