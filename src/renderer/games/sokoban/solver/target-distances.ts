import type { BoxMover } from './box-mover'
import { reverseOf, type LevelGraph, type Motion } from './level-graph'

/** Beyond this many pairs of a target and a square, nothing is worked out target by target. */
const MAX_PAIRS = 400_000

export const isHuge = ({ goals, size }: LevelGraph): boolean => goals.length * size > MAX_PAIRS

/** Where a lone box can go, among the walls and any boxes that will never move. */
export interface TargetDistances {
  /** 1 for each stance from which it can reach a target. */
  readonly live: Uint8Array
  /** For each square, the fewest pushes or pulls to a target. */
  readonly distances: Uint16Array
}

export const UNREACHABLE = 0xffff

/** For the floor that the hauler has surveyed. */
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

/** For each stance, a bit for each target that can be reached from it, over the floor that the hauler has surveyed. */
export function reachOf(graph: LevelGraph, mover: BoxMover, targets: readonly number[], motion: Motion): Int32Array {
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
