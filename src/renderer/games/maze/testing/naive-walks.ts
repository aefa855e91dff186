// These walks play a maze without thought. A level that asks for thought gives none of them three stars.
import { pointOf, type Point } from '#engine/rules/grid'
import { isFinish, type Layout } from '../rules/maze'
import { DIRECTION_INDEXES, exitsOf, move } from '../rules/moves'
import { isCaught, squareOf, startNode } from '../rules/nodes'

/** A strategy chooses its next direction at a node. It is given the directions that are open there. */
type Strategy = (node: number, open: readonly number[]) => number | undefined

const DISTANCES: Readonly<Record<string, (a: Point, b: Point) => number>> = {
  manhattan: (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y),
  euclidean: (a, b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2,
}

function wallFollower(hand: 1 | -1, firstHeading: number): Strategy {
  let heading = firstHeading
  return (_node, open) =>
    (heading = [hand, 0, -hand, 2].map((turn) => (heading + turn + 4) % 4).find((each) => open.includes(each))!)
}

/** Takes the move to the least visited place, and of those the one that ends nearest the finish. */
function finishSeeker(
  layout: Layout,
  distance: string,
  firstChoice: number,
  placeOf: (node: number) => number,
): Strategy {
  const visits = new Map<number, number>()
  const finish = pointOf(layout, layout.finish)
  return (node, open) => {
    visits.set(placeOf(node), (visits.get(placeOf(node)) ?? 0) + 1)
    const choices = open.map((direction) => {
      const next = move(layout, node, direction)
      return {
        direction,
        visits: visits.get(placeOf(next)) ?? 0,
        distance: DISTANCES[distance]!(pointOf(layout, squareOf(next)), finish),
        order: (direction - firstChoice + 4) % 4,
      }
    })
    return choices.sort((a, b) => a.visits - b.visits || a.distance - b.distance || a.order - b.order)[0]?.direction
  }
}

/** Returns the directions of a walk that wins within `limit` moves, or else nothing. */
function walk(layout: Layout, strategy: Strategy, limit: number): number[] | undefined {
  const directions: number[] = []
  for (let node = startNode(layout); directions.length <= limit && !isCaught(layout, node);) {
    if (isFinish(layout, squareOf(node))) return directions
    const open = exitsOf(layout, node)
    const direction = open.length > 0 ? strategy(node, open) : undefined
    if (direction === undefined) break
    directions.push(direction)
    node = move(layout, node, direction)
  }
  return undefined
}

/** Returns each way of following a wall or heading for the finish that wins within `limit` moves, by its name. */
export function naiveWalks(layout: Layout, limit: number): Map<string, number[]> {
  const strategies = DIRECTION_INDEXES.flatMap((first): [string, Strategy][] => [
    [`left hand ${first}`, wallFollower(-1, first)],
    [`right hand ${first}`, wallFollower(1, first)],
    ...Object.keys(DISTANCES).flatMap((distance): [string, Strategy][] => [
      [`toward the finish by ${distance} ${first}`, finishSeeker(layout, distance, first, squareOf)],
      [
        `toward the finish by ${distance} ${first}, afresh after each change`,
        finishSeeker(layout, distance, first, (node) => node),
      ],
    ]),
  ])
  return new Map(
    strategies.flatMap(([name, strategy]) => {
      const directions = walk(layout, strategy, limit)
      return directions ? [[name, directions] as const] : []
    }),
  )
}
