import { hasWon } from '#engine/review/rescue'
import { stackHeight } from '../../rules/well'
import type { BlocksRecording, Turn } from '../turns'

/** The climb to a top-out begins when the stack was last this low, and is no more than so many pieces long. */
const LOW_ROWS = 7
const LONGEST_CLIMB = 60
/** A mistake in the climb that ended the run counts this many times, and one in the climb to any other top-out less. */
const FINAL_CLIMB = 3
const CLIMB = 1.5
/** A flaw in the stack counts for less and less over this many pieces before a win. */
const FADING_TURNS = 6

/** Returns how much a mistake at each turn counts, by what came of it. */
export function weightsOf({ ended, player }: BlocksRecording, turns: readonly Turn[]): number[] {
  const isWon = hasWon(ended, player)
  const weights = turns.map((_, index) => (isWon ? Math.min(1, (turns.length - index) / FADING_TURNS) : 1))
  for (const [last, { failure }] of turns.entries()) {
    if (failure !== 'top-out') continue
    const weight = ended.outcome && !isWon && last === turns.length - 1 ? FINAL_CLIMB : CLIMB
    for (let index = last; index >= 0 && index > last - LONGEST_CLIMB; index--) {
      weights[index] = weight
      const { position, followsOn } = turns[index]!
      if (!followsOn || stackHeight(position.well) <= LOW_ROWS) break
    }
  }
  return weights
}
