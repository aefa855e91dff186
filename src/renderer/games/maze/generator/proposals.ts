// Released seeds depend on each random number that these proposals draw, and on the order.
import { pointOf } from '#engine/rules/grid'
import { MARKS, offsetsOf } from '../rules/maze'
import {
  deadEnds,
  pickFromFarHalf,
  isOnOutline,
  sideSquares,
  pickPassageOnRoute,
  type Changes,
  type Proposal,
} from './draft'

/** This percentage of the walls in a room of ice stays, as rocks. */
const ROCK_PERCENT = 30

/** Proposes a room of ice across the route, with some of the old walls left as rocks. */
export const iceRoom: Proposal = (draft, index, count) => {
  const { layout, randomInt } = draft
  const { width, height, tiles } = layout
  const middle = pickPassageOnRoute(draft, index, count) ?? 0
  const [across, down] = [5 + 2 * randomInt(3), 5 + 2 * randomInt(2)]
  const corner = (at: number, length: number, limit: number): number =>
    Math.max(1, Math.min((at - (length >> 1)) | 1, limit - 1 - length))
  const [left, top] = [corner(middle % width, across, width), corner(Math.floor(middle / width), down, height)]
  const changes: Changes = new Map()
  for (let y = top; y < Math.min(top + down, height - 1); y++) {
    for (let x = left; x < Math.min(left + across, width - 1); x++) {
      const square = y * width + x
      if (isOnOutline(layout, square)) continue
      changes.set(square, tiles[square] === MARKS.wall && randomInt(100) < ROCK_PERCENT ? MARKS.wall : MARKS.ice)
    }
  }
  return changes.size === 0 || [...changes.keys()].some((square) => tiles[square] === MARKS.ice) ? undefined : changes
}

/** Proposes a wall across the route, and a pair of portals that joins dead ends on its two sides. */
export const portal: Proposal = (draft, index, count) => {
  const { randomInt } = draft
  const cut = pickPassageOnRoute(draft, index, count)
  if (cut === undefined) return undefined
  const near = deadEnds(draft, new Map([[cut, MARKS.wall]]))
  const isNear = new Set(near)
  const [entry, exit] = [
    pickFromFarHalf(near, randomInt),
    deadEnds(draft).filter((square) => !isNear.has(square))[randomInt(3)],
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

/** Proposes portals between two distant squares. Both are about as far from the start, so the route gets no shorter. */
export const distantPortal: Proposal = (draft, index) => {
  const { layout, randomInt } = draft
  const squares = sideSquares(draft)
  if (squares.length < 2) return undefined
  const length = Math.max(2, Math.min(squares.length >> 2, 2 * (layout.width + layout.height)))
  const first = ((squares.length - length) >> 2) + randomInt(1 + ((squares.length - length) >> 1))
  const band = squares.slice(first, first + length)
  function farthestFrom(square: number): number {
    const { x, y } = pointOf(layout, square)
    const distance = (other: number): number =>
      Math.abs(pointOf(layout, other).x - x) + Math.abs(pointOf(layout, other).y - y)
    return band.reduce((best, other) => (distance(other) > distance(best) ? other : best))
  }
  const entry = farthestFrom(band[randomInt(length)]!)
  const mark = MARKS.portals.charAt(index)
  return new Map([
    [entry, mark],
    [farthestFrom(entry), mark],
  ])
}

/** Proposes, by turns, a gate along the route and a gate through a wall that leads back toward the start. */
export const gate: Proposal = (draft, index, count) => {
  const { layout, route, randomInt } = draft
  const square = pickPassageOnRoute(draft, index, count)
  if (square === undefined) return undefined
  const steps = offsetsOf(layout)
  if (index % 2 === 0)
    return new Map([[square, MARKS.gates.charAt(steps.indexOf(route[route.indexOf(square) + 1]! - square)) || ' ']])
  const direction = randomInt(4)
  const [wall, behind] = [square + steps[direction]!, square + 2 * steps[direction]!]
  const inner = wall % layout.width > 0 && wall % layout.width < layout.width - 1
  return inner && layout.tiles[wall] === MARKS.wall && layout.tiles[behind] === ' '
    ? new Map([[wall, MARKS.gates.charAt(direction)]])
    : undefined
}

/** Proposes a door across the route, with its key far down a side turning before it. */
export const door: Proposal = (draft, index, count) => {
  const { randomInt } = draft
  const square = pickPassageOnRoute(draft, index, count)
  if (square === undefined) return undefined
  const locked: Changes = new Map([[square, MARKS.doors.charAt(index)]])
  const key = pickFromFarHalf(deadEnds(draft, locked), randomInt)
  return key === undefined ? undefined : locked.set(key, MARKS.keys.charAt(index))
}

/** Proposes a door on the last square before the finish, which no loop leads round. */
export const lastDoor: Proposal = (draft, index) => {
  const { layout, route, randomInt } = draft
  const square = route.at(-2)!
  if (layout.tiles[square] !== ' ') return undefined
  const locked: Changes = new Map([[square, MARKS.doors.charAt(index)]])
  const squares = sideSquares(draft, locked)
  const key = squares[randomInt(Math.max(1, squares.length))]
  return key === undefined ? undefined : locked.set(key, MARKS.keys.charAt(index))
}
