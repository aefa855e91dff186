import { layoutOf, MARKS, rowsOf, type Layout } from '../rules/maze'
import { squareOf } from '../rules/nodes'
import type { RandomInt } from './algorithms'
import { deadEnds, withChanges, type Changes, type Draft, type Proposal } from './draft'
import { hasNoTrap, FastSearch } from './fast-search'
import { withHunterPlaced } from './place-hunter'
import { distantPortal, door, gate, iceRoom, lastDoor, portal } from './proposals'
import { barrier, fence } from './switch-proposals'

/** Each count says how many of that feature to add. A maze that has no room gets fewer. */
export interface Features {
  /** This percentage of the remaining inner walls is opened, before any other feature is added. */
  readonly loops?: number
  readonly iceRooms?: number
  readonly portals?: number
  readonly gates?: number
  readonly doors?: number
  readonly switches?: number
  readonly hunter?: boolean
  readonly gems?: number
  /**
   * Loops can lead round every cut in the route. If this is set, a portal or a door that finds no place on the route
   * goes elsewhere.
   */
  readonly useFallbacks?: boolean
}

/** All the tries for one feature search about this many squares, so a large maze gets fewer tries. */
const SEARCH_BUDGET = 300_000

const MAX_TRIES = 60

const switchesOnRoute = ({ layout, route }: Draft): number =>
  route.filter((square) => layout.tiles[square] === MARKS.switch).length

/**
 * Adds features to a maze. Each stays only if the search proves that the maze is still trap-free, and not much shorter.
 * The hunter comes last, and leaves the maze winnable.
 */
export function addFeatures(rows: string[], features: Features, randomInt: RandomInt): string[] {
  const { iceRooms = 0, portals = 0, gates = 0, doors = 0, switches = 0, gems = 0, hunter, useFallbacks } = features
  if (iceRooms + portals + gates + doors + switches + gems === 0 && !hunter) return rows
  const bare = layoutOf(rows)
  const search = new FastSearch(bare)
  const draftOf = (layout: Layout): Draft => ({
    layout,
    route: search.route(layout).map(squareOf),
    randomInt,
    search,
  })
  let draft = draftOf(bare)

  /** Tries to add one feature that leaves a maze that `isGood`. Returns whether it succeeded. */
  function add(propose: Proposal, index: number, count: number, isGood: (candidate: Draft) => boolean): boolean {
    for (let tries = Math.min(MAX_TRIES, 2 + SEARCH_BUDGET / bare.tiles.length); tries >= 1; tries--) {
      const changes = propose(draft, index, count)
      if (!changes) continue
      const candidate = draftOf(withChanges(draft.layout, changes))
      if (!isGood(candidate) || !hasNoTrap(candidate.layout)) continue
      draft = candidate
      return true
    }
    return false
  }
  /** Returns a test of whether a candidate's route is at least this share of the present route's length. */
  const keepsLength =
    (share: number) =>
    ({ route }: Draft): boolean =>
      route.length >= share * draft.route.length
  const isLonger = ({ route }: Draft): boolean => route.length > draft.route.length
  const needsSwitch = (candidate: Draft): boolean => switchesOnRoute(candidate) > switchesOnRoute(draft)

  for (let index = 0; index < iceRooms; index++) add(iceRoom, index, iceRooms, keepsLength(0.7))
  for (let index = 0; index < portals; index++)
    if (!add(portal, index, portals, keepsLength(0.9)) && useFallbacks)
      add(distantPortal, index, portals, keepsLength(0.9))
  for (let index = 0; index < doors; index++)
    if (!add(door, index, doors, isLonger) && useFallbacks) add(lastDoor, index, doors, keepsLength(1))
  for (let index = 0; index < gates; index++) add(gate, index, gates, keepsLength(0.9))
  for (let index = 0; index < switches; index++)
    if (!add(barrier, index, switches, needsSwitch)) add(fence, index, switches, needsSwitch)

  const ends = gems > 0 ? deadEnds(draft) : []
  const gemMarks: Changes = new Map(
    Array.from({ length: Math.min(gems, ends.length) }, () => [ends.splice(randomInt(ends.length), 1)[0]!, MARKS.gem]),
  )
  const layout = withChanges(draft.layout, gemMarks)
  return rowsOf(hunter ? withHunterPlaced({ ...draft, layout }, Boolean(features.loops)) : layout)
}
