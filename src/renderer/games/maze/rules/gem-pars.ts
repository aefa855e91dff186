import { DIRECTIONS, type Direction } from '#engine/rules/grid'
import { isFinish, MARKS, squaresWith, type Layout } from './maze'
import { move } from './moves'
import { squareOf, startNode } from './nodes'

/** Each gem doubles the search, so gems have pars only in a maze that is within these limits. */
const MAX_GEMS = 4
const MAX_SQUARES = 2500

/** Returns a number in which each of the gems on these squares sets one bit. */
export const gemSetOf = (layout: Layout, squares: readonly number[]): number =>
  squaresWith(layout, MARKS.gem).reduce((set, square, bit) => (squares.includes(square) ? set | (1 << bit) : set), 0)

/** Returns, for each set of gems, the shortest way to win with at least those. A set that cannot be had has none. */
export function gemWays(layout: Layout): (Direction[] | undefined)[] | undefined {
  const gems = squaresWith(layout, MARKS.gem)
  if (gems.length === 0 || gems.length > MAX_GEMS || layout.tiles.length > MAX_SQUARES) return undefined
  const setCount = 1 << gems.length
  const ways = Array<Direction[] | undefined>(setCount).fill(undefined)
  /** A state is a node times `setCount`, plus the gems that have been taken. */
  const cameFrom = new Map<number, readonly [state: number, direction: Direction] | undefined>()
  function wayTo(state: number): Direction[] {
    const way: Direction[] = []
    for (let link = cameFrom.get(state); link; link = cameFrom.get(link[0])) way.push(link[1])
    return way.reverse()
  }
  cameFrom.set(startNode(layout) * setCount, undefined)
  for (const state of cameFrom.keys()) {
    const [node, taken] = [Math.floor(state / setCount), state % setCount]
    if (isFinish(layout, squareOf(node))) {
      for (let set = 0; set < setCount; set++) if ((set & taken) === set) ways[set] ??= wayTo(state)
      continue
    }
    for (const [index, direction] of DIRECTIONS.entries()) {
      const next = move(layout, node, index)
      const gem = layout.tiles[squareOf(next)] === MARKS.gem ? 1 << gems.indexOf(squareOf(next)) : 0
      const reached = next * setCount + (taken | gem)
      if (next !== -1 && !cameFrom.has(reached)) cameFrom.set(reached, [state, direction])
    }
  }
  return ways
}
