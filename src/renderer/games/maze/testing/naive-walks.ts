// These walks play a maze without thought. A level that asks for thought gives none of them three stars.
import { pointOf, type Point } from '#engine/rules/grid'
import { isFinish, type Layout } from '../rules/maze'
import { move } from '../rules/moves'
import { isCaught, squareOf, startNode } from '../rules/nodes'

/** A walker chooses its next direction at a node. It is given the directions that are open there. */
type Walker = (node: number, open: readonly number[]) => number | undefined

const DIRECTION_INDEXES = [0, 1, 2, 3]
const DISTANCES: Readonly<Record<string, (a: Point, b: Point) => number>> = {
  streets: (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y),
  crow: (a, b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2,
}

function wallFollower(hand: 1 | -1, firstHeading: number): Walker {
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
): Walker {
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
function walk(layout: Layout, walker: Walker, limit: number): number[] | undefined {
  const directions: number[] = []
  for (let node = startNode(layout); directions.length <= limit && !isCaught(layout, node);) {
    if (isFinish(layout, squareOf(node))) return directions
    const open = DIRECTION_INDEXES.filter((direction) => move(layout, node, direction) !== -1)
    const direction = open.length > 0 ? walker(node, open) : undefined
    if (direction === undefined) break
    directions.push(direction)
    node = move(layout, node, direction)
  }
  return undefined
}

/** Returns each way of following a wall or heading for the finish that wins within `limit` moves, by its name. */
export function naiveWalks(layout: Layout, limit: number): Map<string, number[]> {
  const walkers = DIRECTION_INDEXES.flatMap((first): [string, Walker][] => [
    [`left hand ${first}`, wallFollower(-1, first)],
    [`right hand ${first}`, wallFollower(1, first)],
    ...Object.keys(DISTANCES).flatMap((distance): [string, Walker][] => [
      [`toward the finish by ${distance} ${first}`, finishSeeker(layout, distance, first, squareOf)],
      [
        `toward the finish by ${distance} ${first}, afresh after each change`,
        finishSeeker(layout, distance, first, (node) => node),
      ],
    ]),
  ])
  return new Map(
    walkers.flatMap(([name, walker]) => {
      const directions = walk(layout, walker, limit)
      return directions ? [[name, directions] as const] : []
    }),
  )
}
