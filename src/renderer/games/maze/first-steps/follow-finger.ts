// Points here are measured in squares, from the maze's top left corner.
import { DIRECTIONS, pointOf, type Direction, type Point } from '#engine/rules/grid'
import { isFinish, type Layout } from '../rules/maze'
import { move } from '../rules/moves'
import { squareOf } from '../rules/nodes'

/** The fox goes only to a square whose middle is this near the finger, so the child must trace the whole way. */
export const REACH = 1.2
/** This many moves take the fox round a corner that was cut, and are too few to take it round a wall. */
const MAX_CATCH_UP = 3
/** A square must be this much nearer than the fox's own, so that a trembling finger does not shake the fox. */
const MARGIN = 0.2
const MAX_TAP_MOVES = 4
/** A tap picks a square whose middle is this near it. */
const TAP_REACH = 0.75

export function middleOf(maze: Layout, square: number): Point {
  const { x, y } = pointOf(maze, square)
  return { x: x + 0.5, y: y + 0.5 }
}

export function distanceTo(maze: Layout, square: number, point: Point): number {
  const { x, y } = middleOf(maze, square)
  return Math.hypot(x - point.x, y - point.y)
}

interface Way {
  readonly node: number
  readonly directions: readonly Direction[]
}

/** Lists the shortest way to each square that the fox can reach by `allows`, beginning with its own. */
function waysFrom(maze: Layout, from: number, allows: (directions: readonly Direction[]) => boolean): Way[] {
  const ways = new Map<number, Way>([[squareOf(from), { node: from, directions: [] }]])
  for (const [square, way] of ways) {
    if (isFinish(maze, square)) continue
    for (const [index, direction] of DIRECTIONS.entries()) {
      const [node, directions] = [move(maze, way.node, index), [...way.directions, direction]]
      if (node !== -1 && !ways.has(squareOf(node)) && allows(directions)) ways.set(squareOf(node), { node, directions })
    }
  }
  return [...ways.values()]
}

function nearest(maze: Layout, ways: readonly Way[], point: Point, reach: number): readonly Direction[] {
  const distance = ({ node }: Way): number => distanceTo(maze, squareOf(node), point)
  const best = ways.reduce((one, other) => (distance(other) < distance(one) ? other : one))
  return distance(best) <= reach && distance(best) < distance(ways[0]!) - MARGIN ? best.directions : []
}

/** Returns the moves that bring the fox under a finger that is leading it, if a few will. */
export function movesToFinger(maze: Layout, node: number, finger: Point): readonly Direction[] {
  const ways = waysFrom(maze, node, ({ length }) => length <= MAX_CATCH_UP)
  return nearest(maze, ways, finger, REACH)
}

/** Returns the moves to a tap, if it is on or just beside a square that is a short straight way off. */
export function movesToTap(maze: Layout, node: number, tap: Point): readonly Direction[] {
  const ways = waysFrom(maze, node, (way) => way.length <= MAX_TAP_MOVES && way.at(-1) === way[0])
  return nearest(maze, ways, tap, TAP_REACH)
}
