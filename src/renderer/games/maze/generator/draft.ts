import { isBridge, isSolid, layoutOf, MARKS, offsetsOf, type Layout } from '../rules/maze'
import type { RandomInt } from './algorithms'
import { keepDeadEnds, type FastSearch } from './fast-search'

/** A draft is a maze that is still getting its features. */
export interface Draft {
  readonly layout: Layout
  /** These are the squares of the shortest way. */
  readonly route: readonly number[]
  readonly randomInt: RandomInt
  readonly search: FastSearch
}

/** Changes give some squares new marks. */
export type Changes = Map<number, string>
/** A proposal suggests the changes that add one feature, the `index`th of `count`. */
export type Proposal = (draft: Draft, index: number, count: number) => Changes | undefined

export function withChanges({ width, height, tiles }: Layout, changes: Changes): Layout {
  let [changed, done] = ['', 0]
  for (const [square, mark] of [...changes].sort(([a], [b]) => a - b)) {
    changed += tiles.slice(done, square) + mark
    done = square + 1
  }
  // Squares are numbered row by row, so the marks need not be cut into rows and joined again.
  return { ...layoutOf([changed + tiles.slice(done)]), width, height }
}

/** A passage is bare and straight. A bridge's ends do not count, so that nothing is built on them. */
export function isPassage(layout: Layout, square: number): boolean {
  const { tiles } = layout
  const sides = offsetsOf(layout).filter((step) => !isSolid(tiles[square + step]))
  return (
    tiles[square] === ' ' &&
    sides.length === 2 &&
    sides[0] === -sides[1]! &&
    !sides.some((step) => isBridge(tiles[square + step]))
  )
}

/** Returns whether a square is outside the outline, or touches a square that is. */
export const isOnOutline = ({ width, tiles }: Layout, square: number): boolean =>
  [square - width, square, square + width].some((middle) => tiles.slice(middle - 1, middle + 2).includes(MARKS.outside))

/** Returns the squares of bare floor off the route that can be reached after any changes, the nearest first. */
export const sideSquares = ({ layout, route, search }: Draft, changes?: Changes): number[] =>
  search.bareSquares(changes ? withChanges(layout, changes) : layout, route)

/** Returns those of `sideSquares` that have only one open side. */
export function deadEnds(draft: Draft, changes?: Changes): number[] {
  const layout = changes ? withChanges(draft.layout, changes) : draft.layout
  return keepDeadEnds(layout, sideSquares({ ...draft, layout }))
}

/** Picks a square on a straight stretch of the route, in the `index`th of its `count` parts. */
export function pickPassageOnRoute(
  { layout, route, randomInt }: Draft,
  index: number,
  count: number,
): number | undefined {
  const part = Math.floor(route.length / (count + 1))
  return route
    .slice(Math.floor(part * (index + 0.7)) + randomInt(Math.max(1, part)), -2)
    .find((square) => isPassage(layout, square))
}

/** Picks a square from the second half of a list that has the nearest first. */
export const pickFromFarHalf = (squares: readonly number[], randomInt: RandomInt): number | undefined =>
  squares.at(-1 - randomInt(Math.max(1, squares.length >> 1)))
