import { between, chance, pick, seedRandom } from '#engine/rules/random'
import type { Motion } from '../core/level-graph'
import type { RemovalOrder } from '../packing/packing-planner'
import type { PackingOrder } from '../packing/stages'

/** A search's leaders are its position with the most progress, and the best of those with the fewest regions. */
export type Leader = 'best' | 'open'

/** A strategy describes one feature-space search. No one strategy suits more than a part of the hard levels. */
export interface Strategy {
  readonly motion: Motion
  /** A search makes for the far end, or for the best or most open position that a search from that end has found. */
  readonly aim: 'end' | Leader
  /**
   * A search may begin with the line to the best or most open position of an earlier one from its own end, so that it
   * need not fight through the opening again. It keeps only a share of that line, whose last moves may be mistakes.
   */
  readonly inherits: 'nothing' | Leader
  readonly inheritedShare: number
  /** Without a plan, progress is boxes on targets in any order. */
  readonly plan: RemovalOrder | undefined
  readonly order: PackingOrder
  /** This counts a box as out of plan as soon as it is bound to be cut off, and not only once it has been. */
  readonly countsLate: boolean
  /** This counts boxes and targets that the packed boxes have cut off as steps still to make. */
  readonly countsStranded: boolean
  /** Cells are told apart by progress, then by regions, and last by this feature. */
  readonly lastFeature: 'doorways' | 'hotspots' | 'distance' | 'hidden-sides' | 'none'
  /** The higher this is above 1, the more of its turns a search gives to its best cells. */
  readonly greed: number
  /** Unless this is set, a step back stays in the cell that it came from. */
  readonly stepsBack: boolean
  /** A line's weight is forgotten when it takes the keeper, or else a box, to a new square. */
  readonly novelty: 'none' | 'keeper' | 'boxes'
  /** These make a move weigh more if it helps nothing, is far from the last one, or has often been tried. */
  readonly weighsAimless: boolean
  readonly weighsFar: boolean
  readonly weighsRepeats: boolean
  /** This chooses between moves whose features are equal. */
  readonly tieBreak: 'longest' | 'shortest' | 'nearest' | 'random'
  /** A seed of 0 leaves the plan as its removal order has it, and any other shuffles it a little. */
  readonly seed: number
}

const PLAIN: Strategy = {
  motion: 'push',
  aim: 'end',
  inherits: 'nothing',
  inheritedShare: 1,
  plan: undefined,
  order: 'loose',
  countsLate: true,
  countsStranded: false,
  lastFeature: 'doorways',
  greed: 5,
  stepsBack: false,
  novelty: 'none',
  weighsAimless: false,
  weighsFar: false,
  weighsRepeats: false,
  tieBreak: 'longest',
  seed: 0,
}

const SHORT_STRICT: Strategy = { ...PLAIN, order: 'strict', novelty: 'keeper', weighsFar: true, tieBreak: 'shortest' }

/** These come first because, between them, they solved the most levels during tuning. */
const TUNED: readonly Strategy[] = [
  { ...PLAIN, plan: 'farthest', weighsFar: true, greed: 3 },
  { ...PLAIN, plan: 'nearest', order: 'strict', novelty: 'boxes', greed: 6 },
  { ...PLAIN, motion: 'pull', plan: 'nearest', novelty: 'boxes' },
  { ...SHORT_STRICT, plan: 'farthest', weighsAimless: true, greed: 6 },
  { ...PLAIN, motion: 'pull', novelty: 'boxes', greed: 3 },
  { ...PLAIN, motion: 'pull', plan: 'shortest', lastFeature: 'hidden-sides', stepsBack: true, weighsFar: true },
  { ...SHORT_STRICT, plan: 'nearest', lastFeature: 'hotspots', stepsBack: true, weighsRepeats: true },
]

/** Returns the same strategy for a number on every level: first the tuned ones, and then ones drawn at random. */
export function strategyOf(number: number): Strategy {
  const tuned = TUNED[number]
  if (tuned) return tuned
  // The measured strength rests on the strategies that these seeds give, so the seeds' text must not change.
  const random = seedRandom(`recipe ${number}`)
  const motion = number % 3 === 0 ? 'pull' : 'push'
  const isPlanned = chance(random, motion === 'push' ? 92 : 75)
  return {
    motion,
    aim: pick(random, ['end', 'end', 'end', 'best', 'open'] as const),
    inherits: pick(random, ['nothing', 'nothing', 'best', 'best', 'open'] as const),
    inheritedShare: between(random, 40, 100) / 100,
    plan: isPlanned ? pick(random, ['nearest', 'farthest', 'shortest'] as const) : undefined,
    order: chance(random, motion === 'push' ? 50 : 25) ? 'strict' : 'loose',
    countsLate: chance(random, 80),
    countsStranded: chance(random, isPlanned ? 15 : 50),
    lastFeature: pick(random, ['doorways', 'doorways', 'hotspots', 'distance', 'hidden-sides', 'none'] as const),
    greed: between(random, 2, 7),
    stepsBack: chance(random, 35),
    novelty: pick(random, ['none', 'keeper', 'boxes'] as const),
    weighsAimless: chance(random, 35),
    weighsFar: chance(random, 60),
    weighsRepeats: chance(random, 30),
    tieBreak: pick(random, ['longest', 'longest', 'shortest', 'shortest', 'nearest', 'random'] as const),
    seed: between(random, 1, 2 ** 30),
  }
}
