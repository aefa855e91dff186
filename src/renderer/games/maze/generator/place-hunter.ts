// The hunter's den goes in a yard, which is a few cells on the route with some of their walls opened. A feint is a
// detour that draws the hunter behind a wall, so that the fox can pass.
import { isBridge, isSolid, MARKS, offsetsOf, withoutHunter, type Layout } from '../rules/maze'
import { directionBetween, isInHunterRange, move } from '../rules/moves'
import { isCaught, squareOf } from '../rules/nodes'
import { isWon } from '../rules/search'
import { isPassage, withChanges, type Changes, type Draft } from './draft'
import { bareRegion } from './fast-search'

const MAX_TRIES = 200
/** A feint adds at most this many moves to the way past the hunter, so that a person can find it. */
const MAX_FEINT = 24
/** One search for a way past the hunter gives up after this many positions. */
const MAX_POSITIONS = 3000
/** A yard has about this many squares, all near one place on the route, so an opening in it is no great shortcut. */
const YARD_SQUARES = 40
/** The searches of the whole maze, of which each promising yard needs one, cover about this many squares in all. */
const SEARCH_BUDGET = 600_000
/** Ice may be put just before one of these marks, where it stops the hunter and does not hinder the fox. */
const OPEN_MARKS = ` ${MARKS.keys}${MARKS.portals}${MARKS.switch}${MARKS.gem}`

/** Returns the fewest moves from one node to another or to the finish, or -1 if that takes more than `maxMoves`. */
function movesBetween(layout: Layout, from: number, to: number, maxMoves: number): number {
  const moves = new Map([[from, 0]])
  for (const [node, count] of moves) {
    if (node === to || isWon(layout, node)) return count
    if (count > maxMoves - 1 || moves.size > MAX_POSITIONS) continue
    for (let direction = 0; direction < 4; direction++) {
      const next = move(layout, node, direction)
      if (next !== -1 && !moves.has(next) && !isCaught(layout, next)) moves.set(next, count + 1)
    }
  }
  return -1
}

/**
 * Returns whether the hunter catches a fox that keeps to the route, and can be passed in a few more moves. The
 * hunter is home whenever the fox is out of its range, so each stretch of the route within it is a puzzle
 * of its own.
 */
function needsFeint(layout: Layout, route: readonly number[]): boolean {
  const unhunted = withoutHunter(layout)
  let costsMoves = false
  let [first, node] = [0, route[0]!]
  for (let index = 1; index < route.length; index++) {
    const isNear = isInHunterRange(layout, squareOf(route[index]!))
    if (isNear || first < index - 1) {
      const direction = directionBetween(unhunted, route[index - 1]!, route[index]!)
      if (direction === undefined) return false
      if (node !== -1) node = move(layout, node, direction)
      if (isNear && index < route.length - 1) continue
      if (node === -1) {
        const moves = movesBetween(layout, route[first]!, route[index]!, index - first + MAX_FEINT)
        if (moves === -1) return false
        costsMoves ||= moves > index - first
      }
    }
    first = index
    node = route[index]!
  }
  return costsMoves
}

/** Opens some of the walls between a yard's cells, which gives the fox something to run round. */
function openings({ layout, randomInt }: Draft, cells: readonly number[]): Changes {
  const { width, tiles } = layout
  const changes: Changes = new Map()
  for (const cell of cells) {
    for (const step of [1, width]) {
      const [wall, aside] = [cell + step, width + 1 - step]
      const isPlain = [wall - aside, wall, wall + aside].every((square) => tiles[square] === MARKS.wall)
      if (isPlain && cells.includes(wall + step) && randomInt(2) === 0) changes.set(wall, ' ')
    }
  }
  return changes
}

/** Puts ice, which the hunter keeps off, in each way out of a yard. Returns nothing if one of them cannot take it. */
function icyExits(layout: Layout, cells: readonly number[]): Changes | undefined {
  const { tiles } = layout
  const changes: Changes = new Map()
  for (const cell of cells) {
    for (const step of offsetsOf(layout)) {
      const [gap, beyond] = [cell + step, tiles[cell + 2 * step]]
      if (isSolid(tiles[gap]) || tiles[gap] === MARKS.start || tiles[gap] === MARKS.finish) continue
      if (cells.includes(gap + step) || isBridge(beyond) || beyond === MARKS.ice) continue
      if (!isPassage(layout, gap) || !OPEN_MARKS.includes(beyond!)) return undefined
      changes.set(gap, MARKS.ice)
    }
  }
  return changes
}

/**
 * Returns the maze with a hunter that only a feint gets past, or as it was if there is no place for one. Where there
 * are loops, a free hunter could be led to millions of positions, which is too many to search. If it `isPenned`,
 * ice keeps it in its yard.
 */
export function withHunterPlaced(draft: Draft, isPenned: boolean): Layout {
  const { layout, randomInt, search } = draft
  const { width, tiles } = layout
  const route = search.route(layout)
  const isCell = (square: number): boolean => (square % width) % 2 === 1 && Math.floor(square / width) % 2 === 1
  for (let tries = 0, searches = SEARCH_BUDGET / tiles.length; tries < MAX_TRIES && searches >= 1; tries++) {
    const spot = squareOf(route[(route.length >> 2) + randomInt(route.length - (route.length >> 2))]!)
    const cells = tiles[spot] === ' ' ? bareRegion(layout, spot, YARD_SQUARES).filter(isCell) : []
    const ice = isPenned ? icyExits(layout, cells) : new Map<number, string>()
    if (cells.length === 0 || !ice) continue
    const yard = new Map([...ice, ...openings(draft, cells), [cells[randomInt(cells.length)]!, MARKS.hunter]])
    const candidate = withChanges(layout, yard)
    const routeOverIce = route.filter((node) => !ice.has(squareOf(node)))
    if (!needsFeint(candidate, routeOverIce)) continue
    // The yard may have opened a shorter way, which the hunter must guard as well.
    searches--
    const shorter = search.route(withoutHunter(candidate))
    if (shorter.length >= 0.8 * route.length && needsFeint(candidate, shorter)) return candidate
  }
  return layout
}
