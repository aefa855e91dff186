import { maskOf, type LevelGraph } from '../core/level-graph'
import { MutablePosition, REACHED } from '../core/mutable-position'

/** Returns the squares of the largest region of the solved board. */
function largestRegion(graph: LevelGraph): number[] {
  const solved = new MutablePosition(graph)
  solved.set({ boxes: graph.goals, keeper: graph.isGoal.indexOf(0, 1) })
  const { ends, visited } = solved
  const sizeOf = (region: number): number => ends[region]! - ends[region - 1]!
  let largest = REACHED
  for (let region = REACHED + solved.labelRegions() - 1; region > REACHED; region--)
    if (sizeOf(region) > sizeOf(largest)) largest = region
  return [...visited.subarray(ends[largest - 1], ends[largest])]
}

/**
 * Returns each goal's layer. The boxes of layer 1 can be pulled off the solved board at once, those of layer 2 when
 * layer 1 has gone, and so on. A goal whose box never comes off has layer 0.
 */
export function goalLayers(graph: LevelGraph): Uint16Array {
  const { next, goals, budget } = graph
  const layers = budget.array(Uint16Array, graph.size)
  const blocked = maskOf(graph, [0, ...goals])
  const reached = maskOf(graph, [])
  const canPull = (goal: number): boolean =>
    [0, 1, 2, 3].some((side) => reached[next[4 * goal + side]!] && reached[next[4 * next[4 * goal + side]! + side]!])
  const bordering = new Set<number>()
  for (let layer = 1, opened = largestRegion(graph); opened.length > 0; layer++) {
    for (const square of opened) reached[square] = 1
    for (const square of opened) {
      for (const other of next.subarray(4 * square, 4 * square + 4)) {
        if (other === 0 || reached[other]) continue
        if (blocked[other]) bordering.add(other)
        else reached[opened[opened.push(other) - 1]!] = 1
      }
    }
    budget.spend(4 * (opened.length + bordering.size))
    opened = [...bordering].filter(canPull)
    for (const goal of opened) {
      bordering.delete(goal)
      layers[goal] = layer
    }
  }
  return layers
}
