import { DIRECTIONS, type Direction } from '#engine/rules/grid'
import { move, nodeCount, nodeOf, squareOf, type Layout } from './maze'

/** All that can be reached from one place, by the real rules. */
export interface Reachable {
  /** The nearest first. */
  readonly nodes: readonly number[]
  /** The nearest place on a square, if any. */
  nodeOn(square: number): number | undefined
  /** The places on the shortest way to one, the first included. */
  routeTo(node: number): number[]
  directionsTo(square: number): Direction[] | undefined
}

/** Breadth first. The finish ends a maze, so nothing is reached through it. */
export function explore(
  layout: Layout,
  from = nodeOf(layout.start, 0),
  mayStop?: (square: number) => boolean,
): Reachable {
  const cameFrom = new Int32Array(nodeCount(layout))
  const nodes = [from]
  cameFrom[from] = -1
  for (const node of nodes) {
    for (let direction = 0; direction < 4 && squareOf(node) !== layout.finish; direction++) {
      const next = move(layout, node, direction)
      if (next === -1 || cameFrom[next] !== 0 || mayStop?.(squareOf(next)) === false) continue
      cameFrom[next] = 1 + 4 * node + direction
      nodes.push(next)
    }
  }
  const nodeOn = (square: number): number | undefined => nodes.find((node) => squareOf(node) === square)
  function routeTo(node: number): number[] {
    const route = [node]
    while (route.at(-1) !== from) route.push((cameFrom[route.at(-1)!]! - 1) >> 2)
    return route.reverse()
  }
  function directionsTo(square: number): Direction[] | undefined {
    const node = nodeOn(square)
    return node === undefined
      ? undefined
      : routeTo(node)
          .slice(1)
          .map((each) => DIRECTIONS[(cameFrom[each]! - 1) & 3]!)
  }
  return { nodes, nodeOn, routeTo, directionsTo }
}

export const exitsOf = (layout: Layout, node: number): number[] =>
  [0, 1, 2, 3].filter((direction) => move(layout, node, direction) !== -1)

/** Whether the finish can be reached from every place that can be reached. */
export function isTrapFree(layout: Layout): boolean {
  const { nodes } = explore(layout)
  // The moves into each place, as linked lists.
  const firstLink = new Int32Array(nodeCount(layout))
  const [predecessors, nextLink] = [[0], [0]]
  for (const node of nodes) {
    for (let direction = 0; direction < 4 && squareOf(node) !== layout.finish; direction++) {
      const next = move(layout, node, direction)
      if (next === -1) continue
      nextLink.push(firstLink[next]!)
      firstLink[next] = predecessors.length
      predecessors.push(node)
    }
  }
  const winning = new Set(nodes.filter((node) => squareOf(node) === layout.finish))
  for (const node of winning)
    for (let link = firstLink[node]!; link !== 0; link = nextLink[link]!) winning.add(predecessors[link]!)
  return winning.size === nodes.length
}

/** The places on the shortest way from the start to the finish. It is empty if there is none. */
export function solution(layout: Layout): number[] {
  const reached = explore(layout)
  const end = reached.nodeOn(layout.finish)
  return end === undefined ? [] : reached.routeTo(end)
}

/** Size alone does not make a maze hard. This is its shortest way, with each fork on it worth four more moves. */
export const difficultyOf = (layout: Layout): number =>
  solution(layout).reduce((sum, node) => sum + (exitsOf(layout, node).length > 2 ? 5 : 1), 0)
