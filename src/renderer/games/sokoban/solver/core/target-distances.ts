import type { BoxMover } from './box-mover'
import { reverseOf, type LevelGraph, type Motion } from './level-graph'

/** Beyond this many pairs of a target and a square, nothing is worked out target by target. */
const MAX_PAIRS = 400_000

export const isHuge = ({ goals, size }: LevelGraph): boolean => goals.length * size > MAX_PAIRS

/** Describes where a lone box can go, among the walls and any boxes that will never move. */
export interface TargetDistances {
  /** A box side's entry is 1 if the box can reach a target from it. */
  readonly live: Uint8Array
  /** Each square's entry is the fewest pushes or pulls from it to a target. */
  readonly distances: Uint16Array
}

export const UNREACHABLE = 0xffff

/** Computes the distances over the floor that `mover.cuts` last analysed. */
export function targetDistancesOf(
  graph: LevelGraph,
  mover: BoxMover,
  targets: readonly number[],
  motion: Motion,
): TargetDistances {
  const live = graph.budget.array(Uint8Array, 4 * graph.size)
  const distances = graph.budget.array(Uint16Array, graph.size).fill(UNREACHABLE)
  mover.findMovesFrom(targets, reverseOf(motion))
  for (let index = mover.count - 1; index >= 0; index--) {
    const square = mover.boxSides[index]! >> 2
    distances[square] = Math.min(mover.distances[index]!, UNREACHABLE - 1)
    for (let side = 0; side < 4; side++) live[4 * square + side] = (mover.sidesAt(square) >> side) & 1
  }
  for (const target of targets) distances[target] = 0
  return { live, distances }
}

export const wordsFor = (targets: number): number => (targets + 31) >> 5

/**
 * Returns, for each box side, a bit for each target that it can reach over the floor that `mover.cuts` last analysed.
 */
export function reachableTargetsOf(
  graph: LevelGraph,
  mover: BoxMover,
  targets: readonly number[],
  motion: Motion,
): Int32Array {
  const words = wordsFor(targets.length)
  const reach = graph.budget.array(Int32Array, 4 * graph.size * words)
  targets.forEach((target, number) => {
    const [word, bit] = [number >> 5, 1 << (number & 31)]
    mover.findMovesFrom([target], reverseOf(motion))
    for (let index = 0; index < mover.count; index++) {
      const square = mover.boxSides[index]! >> 2
      const sides = mover.sidesAt(square)
      for (let side = 0; side < 4; side++) if (sides & (1 << side)) reach[(4 * square + side) * words + word]! |= bit
    }
    for (let side = 0; side < 4; side++) reach[(4 * target + side) * words + word]! |= bit
  })
  return reach
}
