import { pointOf } from '#engine/rules/grid'
import { MARKS } from '../rules/maze'
import { pickFromFarHalf, pickPassageOnRoute, withChanges, type Changes, type Draft, type Proposal } from './draft'
import { bareRegion, keepDeadEnds } from './fast-search'

/** A switch lies among this many squares nearest to its barrier, so that a player can tell that they belong together. */
const SWITCH_REACH = 600

/**
 * Puts barriers on the squares, and a switch down a side turning before the first that the route meets. Each switch
 * leaves the other set raised, so the sets take turns.
 */
function withBarriers(draft: Draft, squares: readonly number[]): Changes | undefined {
  const { route, randomInt } = draft
  const mark = MARKS.barriers.charAt((draft.layout.tiles.split(MARKS.switch).length - 1) % 2)
  const changes: Changes = new Map(squares.map((square) => [square, mark]))
  const met = route.findIndex((square) => changes.has(square))
  if (met < 1) return undefined
  const layout = withChanges(draft.layout, changes)
  const region = bareRegion(layout, route[met - 1]!, SWITCH_REACH)
  if (squares.length === 1 && region.includes(route[met + 1]!)) return undefined
  const taken = new Set(route)
  const sides = region.filter((square) => layout.tiles[square] === ' ' && !taken.has(square))
  const ends = keepDeadEnds(layout, sides)
  const switchSquare = pickFromFarHalf(ends.length > 0 ? ends : sides, randomInt)
  return switchSquare === undefined ? undefined : changes.set(switchSquare, MARKS.switch)
}

/** Proposes one barrier across the route. */
export const barrier: Proposal = (draft, index, count) => {
  const square = pickPassageOnRoute(draft, index, count)
  return square === undefined ? undefined : withBarriers(draft, [square])
}

/** Proposes a barrier in each gap of a square of walls round the finish, which no loop leads round. */
export const fence: Proposal = (draft, index, count) => {
  const { layout, randomInt } = draft
  const reach = 2 * (count - index) + 2 * randomInt(2)
  const { x, y } = pointOf(layout, layout.finish)
  // Walls lie on the even rows and columns.
  const [left, right, top, bottom] = [(x - reach) & ~1, (x + reach + 1) & ~1, (y - reach) & ~1, (y + reach + 1) & ~1]
  const gaps: number[] = []
  for (let row = Math.max(0, top); row <= Math.min(bottom, layout.height - 1); row++) {
    for (let column = Math.max(0, left); column <= Math.min(right, layout.width - 1); column++) {
      const isOnFence = row === top || row === bottom || column === left || column === right
      if (isOnFence && layout.tiles[row * layout.width + column] === ' ') gaps.push(row * layout.width + column)
    }
  }
  return withBarriers(draft, gaps)
}
