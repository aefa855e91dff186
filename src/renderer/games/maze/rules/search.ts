import { DIRECTIONS, type Direction } from '#engine/rules/grid'
import { isFinish, type Layout } from './maze'
import { directionBetween, move } from './moves'
import { NodeTable } from './node-table'
import { squareOf, startNode } from './nodes'

/** A hunter multiplies a maze's positions, and a search gives up on a maze that has more than this. */
const MAX_NODES = 3_000_000

export class TooManyPositionsError extends Error {}

/** This describes all that the real rules let the fox reach from one node. */
interface Reachable {
  /** The nodes are listed with the nearest first. */
  readonly nodes: readonly number[]
  /** Returns the nearest node on a square, or nothing if the square cannot be reached. */
  nodeOn(square: number): number | undefined
  /** Returns the nearest node that has won, if there is one. */
  winningNode(): number | undefined
  /** Returns the nodes on the shortest route to a node, including the one where the search began. */
  routeTo(node: number): number[]
  directionsToNode(node: number | undefined): Direction[] | undefined
  directionsTo(square: number): Direction[] | undefined
  directionsToWin(): Direction[] | undefined
}

export type MoveFilter = (node: number, direction: number, next: number) => boolean

interface SearchLimits {
  readonly mayMove?: MoveFilter
  /** The search goes no further than this many moves. */
  readonly maxMoves?: number
  /** The search ends at the first node that passes this test, which is then the last of `nodes`. */
  readonly stopAt?: (node: number) => boolean
}

export const isWon = (layout: Layout, node: number): boolean => isFinish(layout, squareOf(node))

/** Searches the maze breadth first. The finish ends a maze, so nothing is reached through it. */
export function explore(
  layout: Layout,
  from = startNode(layout),
  { mayMove, maxMoves = Infinity, stopAt }: SearchLimits = {},
): Reachable {
  /** Each node that has been reached has its index in `nodes` here, plus one. */
  const ranks = new NodeTable(layout, stopAt !== undefined || maxMoves ** 2 < layout.tiles.length)
  const nodes = [from]
  /** Each node has four times the index of the one before it here, plus the direction from there. */
  const cameFrom = [-1]
  ranks.set(from, 1)
  search: for (let index = 0, moves = 0; index < nodes.length && moves < maxMoves; moves++) {
    if (nodes.length > MAX_NODES) throw new TooManyPositionsError('The maze has too many positions to search')
    for (const end = nodes.length; index < end; index++) {
      const node = nodes[index]!
      if (isWon(layout, node)) continue
      for (let direction = 0; direction < 4; direction++) {
        const next = move(layout, node, direction)
        if (next === -1 || ranks.get(next) || mayMove?.(node, direction, next) === false) continue
        cameFrom.push(4 * index + direction)
        ranks.set(next, nodes.push(next))
        if (stopAt?.(next)) break search
      }
    }
  }

  function indexesTo(node: number): number[] {
    const indexes = [ranks.get(node) - 1]
    while (indexes.at(-1) !== 0) indexes.push(cameFrom[indexes.at(-1)!]! >> 2)
    return indexes.reverse()
  }
  const nodeOn = (square: number): number | undefined => nodes.find((node) => squareOf(node) === square)
  const winningNode = (): number | undefined => nodes.find((node) => isWon(layout, node))
  const directionsToNode = (node: number | undefined): Direction[] | undefined =>
    node === undefined
      ? undefined
      : indexesTo(node)
          .slice(1)
          .map((index) => DIRECTIONS[cameFrom[index]! & 3]!)
  return {
    nodes,
    nodeOn,
    winningNode,
    routeTo: (node) => indexesTo(node).map((index) => nodes[index]!),
    directionsToNode,
    directionsTo: (square) => directionsToNode(nodeOn(square)),
    directionsToWin: () => directionsToNode(winningNode()),
  }
}

/** This gives the fewest moves from a node to a goal, or `Infinity` if there is no way. */
export type Distances = (node: number) => number

/** Searches backward from the goals among some nodes, over the moves that those nodes have. */
export function distancesTo(
  layout: Layout,
  nodes: readonly number[],
  isGoal: (node: number) => boolean,
  mayMove?: MoveFilter,
): Distances {
  const isSmall = 16 * nodes.length < layout.tiles.length
  // These hold the moves into each node as linked lists. A link is one more than four times an index plus a direction.
  const firstLink = new NodeTable(layout, isSmall)
  const nextLink = new Int32Array(4 * nodes.length + 1)
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index]!
    if (isWon(layout, node)) continue
    for (let direction = 0; direction < 4; direction++) {
      const next = move(layout, node, direction)
      if (next === -1 || mayMove?.(node, direction, next) === false) continue
      const link = 1 + 4 * index + direction
      nextLink[link] = firstLink.get(next)
      firstLink.set(next, link)
    }
  }
  const ranks = new NodeTable(layout, isSmall)
  const queue = nodes.filter(isGoal)
  for (const goal of queue) ranks.set(goal, 1)
  for (const node of queue) {
    for (let link = firstLink.get(node); link; link = nextLink[link]!) {
      const before = nodes[(link - 1) >> 2]!
      if (ranks.get(before)) continue
      ranks.set(before, ranks.get(node) + 1)
      queue.push(before)
    }
  }
  return (node) => (ranks.get(node) || Infinity) - 1
}

export const distancesToFinish = (layout: Layout, nodes = explore(layout).nodes): Distances =>
  distancesTo(layout, nodes, (node) => isWon(layout, node))

/** Returns whether the finish can be reached from every node that can be reached. */
export function isTrapFree(layout: Layout): boolean {
  const { nodes } = explore(layout)
  const distanceOf = distancesToFinish(layout, nodes)
  return nodes.every((node) => distanceOf(node) < Infinity)
}

/** Opening, restarting and winning a run all ask for the same solution, which takes long to find in a large maze. */
let lastSolved: { readonly layout: Layout; readonly route: readonly number[] } | undefined

const areSame = (a: Layout, b: Layout): boolean =>
  a.width === b.width && a.start === b.start && a.den === b.den && a.tiles === b.tiles

/** Returns the nodes on the shortest route from the start to the finish, or an empty list if there is no route. */
export function solution(layout: Layout): readonly number[] {
  if (lastSolved && areSame(lastSolved.layout, layout)) return lastSolved.route
  const reached = explore(layout)
  const end = reached.winningNode()
  lastSolved = { layout, route: end === undefined ? [] : reached.routeTo(end) }
  return lastSolved.route
}

/** Returns the directions of a route's moves. */
export const directionsAlong = (layout: Layout, route: readonly number[]): Direction[] =>
  route.slice(1).map((node, index) => DIRECTIONS[directionBetween(layout, route[index]!, node)!]!)
