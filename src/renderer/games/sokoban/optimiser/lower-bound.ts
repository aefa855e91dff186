import type { LevelGraph } from '../solver/core/level-graph'
import type { Stretch } from './stretch'

export const DEAD = 1 << 20

/** Matching takes time in proportion to the cube of the boxes. */
const MAX_MATCHED_BOXES = 80

/** A stretch needs at least the sum of its boxes' entries in pushes, by either table. */
export interface LowerBound {
  /** Each square has the fewest pushes from it to any target, or `DEAD`. */
  readonly nearest: Int32Array
  /** This table allows for each box needing a target of its own. Its sum must have `matchedBase` added. */
  readonly matched: Int32Array
  readonly matchedBase: number
}

function pushesTo({ next, size, budget }: LevelGraph, walls: Uint8Array, targets: readonly number[]): Int32Array {
  const distances = new Int32Array(size).fill(DEAD)
  const queue = [...targets]
  for (const target of targets) distances[target] = 0
  for (const square of queue) {
    for (let side = 0; side < 4; side++) {
      const from = next[4 * square + side]!
      if (walls[from] || walls[next[4 * from + side]!] || distances[from] !== DEAD) continue
      distances[from] = distances[square]! + 1
      queue.push(from)
    }
  }
  budget.spend(size)
  return distances
}

/** Returns each target's potential in a cheapest matching of boxes to targets, by the Hungarian method. */
function potentialsOf(count: number, cost: (box: number, target: number) => number): number[] {
  const filled = (value: number): number[] => Array<number>(count + 1).fill(value)
  // The target numbered `count` is a spare, from which each box's augmenting path starts.
  const [ofBox, ofTarget, owners, previous] = [filled(0), filled(0), filled(-1), filled(0)]
  for (let box = 0; box < count; box++) {
    const [slack, isVisited] = [filled(Infinity), filled(0)]
    let at = count
    owners[at] = box
    while (owners[at] !== -1) {
      const owner = owners[at]!
      isVisited[at] = 1
      let [step, closest] = [Infinity, 0]
      for (let target = 0; target < count; target++) {
        if (isVisited[target]) continue
        const reduced = cost(owner, target) - ofBox[owner]! - ofTarget[target]!
        if (reduced < slack[target]!) [slack[target], previous[target]] = [reduced, at]
        if (slack[target]! < step) [step, closest] = [slack[target]!, target]
      }
      for (let target = 0; target <= count; target++) {
        if (!isVisited[target]) slack[target]! -= step
        else [ofBox[owners[target]!], ofTarget[target]] = [ofBox[owners[target]!]! + step, ofTarget[target]! - step]
      }
      at = closest
    }
    for (; at !== count; at = previous[at]!) owners[at] = owners[previous[at]!]!
  }
  return ofTarget.slice(0, count)
}

/** Any potentials give a true bound for every position, so those of the stretch's start serve its whole search. */
export function lowerBoundOf(graph: LevelGraph, { walls, targets, start }: Stretch): LowerBound {
  const nearest = pushesTo(graph, walls, targets)
  if (targets.length > MAX_MATCHED_BOXES) return { nearest, matched: nearest, matchedBase: 0 }
  const distances = targets.map((target) => pushesTo(graph, walls, [target]))
  const potentials = potentialsOf(targets.length, (box, target) => distances[target]![start.boxes[box]!]!)
  const matched = nearest.map((_, square) =>
    distances.reduce((min, each, target) => Math.min(min, each[square]! - potentials[target]!), DEAD),
  )
  return { nearest, matched, matchedBase: potentials.reduce((sum, each) => sum + each, 0) }
}
