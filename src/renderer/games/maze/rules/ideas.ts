import type { Draw } from './algorithms'
import { layoutOf, MARKS, rowsOf, squareOf, type Layout } from './maze'
import { isFair, solution, survey } from './search'

/** How many of each to put in. A maze that has no room gets fewer. */
export interface Ideas {
  readonly rinks?: number
  readonly portals?: number
  readonly gates?: number
  readonly doors?: number
  readonly gems?: number
}

type Changes = Map<number, string>
/** Suggests one addition, the `index`th of `count`. */
type Proposal = (
  layout: Layout,
  route: readonly number[],
  draw: Draw,
  index: number,
  count: number,
) => Changes | undefined

/** The squares searched in all for one addition, so that a large maze gets fewer tries. */
const WORK = 300_000

const stepsOf = ({ width }: Layout): number[] => [-width, 1, width, -1]
const openSides = (layout: Layout, square: number): number[] =>
  stepsOf(layout).filter((step) => (layout.tiles[square + step] ?? MARKS.wall) !== MARKS.wall)
const isPassage = (layout: Layout, square: number): boolean =>
  layout.tiles[square] === ' ' &&
  openSides(layout, square).length === 2 &&
  openSides(layout, square).reduce((a, b) => a + b) === 0

function changed(layout: Layout, changes: Changes): Layout {
  const marks = layout.tiles.split('')
  for (const [square, mark] of changes) marks[square] = mark
  return layoutOf(rowsOf({ ...layout, tiles: marks.join('') }))
}

/** The bare dead ends that can be reached, off the route, the nearest first. */
function deadEnds(layout: Layout, route: readonly number[]): number[] {
  const taken = new Set(route)
  const squares = new Set(survey(layout).places.map(squareOf))
  return [...squares].filter(
    (square) => layout.tiles[square] === ' ' && !taken.has(square) && openSides(layout, square).length === 1,
  )
}

/** A straight stretch of the route, in the `index`th of `count` parts of it. */
function spotOn(
  layout: Layout,
  route: readonly number[],
  draw: Draw,
  index: number,
  count: number,
): number | undefined {
  const part = Math.floor(route.length / (count + 1))
  return route
    .slice(Math.floor(part * (index + 0.7)) + draw(Math.max(1, part)), -2)
    .find((square) => isPassage(layout, square))
}

const fromFarHalf = (squares: readonly number[], draw: Draw): number | undefined =>
  squares.at(-1 - draw(Math.max(1, squares.length >> 1)))

/** A room of ice across the route, with some of its old walls left as rocks. */
const rink: Proposal = (layout, route, draw, index, count) => {
  const { width, height, tiles } = layout
  const middle = spotOn(layout, route, draw, index, count) ?? 0
  const [across, down] = [5 + 2 * draw(3), 5 + 2 * draw(2)]
  const corner = (at: number, length: number, limit: number): number =>
    Math.max(1, Math.min((at - (length >> 1)) | 1, limit - 1 - length))
  const [left, top] = [corner(middle % width, across, width), corner(Math.floor(middle / width), down, height)]
  const changes: Changes = new Map()
  for (let y = top; y < Math.min(top + down, height - 1); y++) {
    for (let x = left; x < Math.min(left + across, width - 1); x++)
      changes.set(y * width + x, tiles[y * width + x] === MARKS.wall && draw(100) < 30 ? MARKS.wall : MARKS.ice)
  }
  return [...changes.keys()].some((square) => tiles[square] === MARKS.ice) ? undefined : changes
}

/** Walls the route off, and joins its two sides by their dead ends. */
const portal: Proposal = (layout, route, draw, index, count) => {
  const cut = spotOn(layout, route, draw, index, count)
  if (cut === undefined) return undefined
  const near = deadEnds(changed(layout, new Map([[cut, MARKS.wall]])), route)
  const isNear = new Set(near)
  const [entry, exit] = [
    fromFarHalf(near, draw),
    deadEnds(layout, route).filter((square) => !isNear.has(square))[draw(3)],
  ]
  const mark = MARKS.portals.charAt(index)
  return entry === undefined || exit === undefined
    ? undefined
    : new Map([
        [cut, MARKS.wall],
        [entry, mark],
        [exit, mark],
      ])
}

/** In turn, a gate along the route, and one through a wall that leads back toward the start. */
const gate: Proposal = (layout, route, draw, index, count) => {
  const square = spotOn(layout, route, draw, index, count)
  if (square === undefined) return undefined
  const steps = stepsOf(layout)
  if (index % 2 === 0)
    return new Map([[square, MARKS.gates.charAt(steps.indexOf(route[route.indexOf(square) + 1]! - square)) || ' ']])
  const way = draw(4)
  const [wall, behind] = [square + steps[way]!, square + 2 * steps[way]!]
  const inner = wall % layout.width > 0 && wall % layout.width < layout.width - 1
  return inner && layout.tiles[wall] === MARKS.wall && layout.tiles[behind] === ' '
    ? new Map([[wall, MARKS.gates.charAt(way)]])
    : undefined
}

/** A door across the route, and its key far down a side turning before it. */
const door: Proposal = (layout, route, draw, index, count) => {
  const square = spotOn(layout, route, draw, index, count)
  if (square === undefined) return undefined
  const locked: Changes = new Map([[square, MARKS.doors.charAt(index)]])
  const key = fromFarHalf(deadEnds(changed(layout, locked), route), draw)
  return key === undefined ? undefined : locked.set(key, MARKS.keys.charAt(index))
}

/** Each addition stays only if the search proves that the maze is still fair, and not much shorter. */
export function furnish(
  rows: string[],
  { rinks = 0, portals = 0, gates = 0, doors = 0, gems = 0 }: Ideas,
  draw: Draw,
): string[] {
  if (rinks + portals + gates + doors + gems === 0) return rows
  let layout = layoutOf(rows)
  let route = solution(layout).map(squareOf)
  for (const [propose, count] of [
    [rink, rinks],
    [portal, portals],
    [door, doors],
    [gate, gates],
  ] as const) {
    for (let index = 0; index < count; index++) {
      for (let tries = Math.min(60, 2 + WORK / layout.tiles.length); tries >= 1; tries--) {
        const changes = propose(layout, route, draw, index, count)
        const candidate = changes && changed(layout, changes)
        const way = candidate ? solution(candidate) : []
        const longEnough =
          propose === door ? way.length > route.length : way.length >= route.length * (propose === rink ? 0.7 : 0.9)
        if (!candidate || !longEnough || !isFair(candidate)) continue
        ;[layout, route] = [candidate, way.map(squareOf)]
        break
      }
    }
  }
  const ends = deadEnds(layout, route)
  return rowsOf(
    changed(
      layout,
      new Map(
        Array.from({ length: Math.min(gems, ends.length) }, () => [ends.splice(draw(ends.length), 1)[0]!, MARKS.gem]),
      ),
    ),
  )
}
