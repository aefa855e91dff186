import { DIRECTIONS, type Direction } from '#engine/rules/grid'
import { move, nodeCount, nodeOf, squareOf, type Layout } from './maze'

/** This describes all that the real rules let the fox reach from one node. */
export interface Reachable {
  /** The nodes are listed with the nearest first. */
  readonly nodes: readonly number[]
  /** Returns the nearest node on a square, or nothing if the square cannot be reached. */
  nodeOn(square: number): number | undefined
  /** Returns the nodes on the shortest route to a node, including the one where the search began. */
  routeTo(node: number): number[]
  directionsTo(square: number): Direction[] | undefined
}

/** Searches the maze breadth first. The finish ends a maze, so nothing is reached through it. */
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

/** Returns whether the finish can be reached from every node that can be reached. */
export function isTrapFree(layout: Layout): boolean {
  const { nodes } = explore(layout)
  // These arrays hold the moves into each node as linked lists.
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

/** Returns the nodes on the shortest route from the start to the finish, or an empty list if there is no route. */
export function solution(layout: Layout): number[] {
  const reached = explore(layout)
  const end = reached.nodeOn(layout.finish)
  return end === undefined ? [] : reached.routeTo(end)
}

/** Size alone does not make a maze hard, so this adds four moves to the shortest route for each fork on it. */
export const difficultyOf = (layout: Layout): number =>
  solution(layout).reduce((sum, node) => sum + (exitsOf(layout, node).length > 2 ? 5 : 1), 0)
