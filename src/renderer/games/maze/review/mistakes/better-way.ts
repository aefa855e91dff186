import { exitsOf, move, oppositeOf } from '../../rules/moves'
import { keysOf } from '../../rules/nodes'
import type { Move } from '../trace'
import type { Detour } from './detours'
import { bestMoves, wayFrom, type Link } from './guide'

/** The better way is followed for this many moves, or further if that is where its point is made. */
const BETTER_MOVES = { usual: 8, max: 60 }

interface BetterWay {
  readonly links: readonly Link[]
  /** The trial ends after this many of the links, on any of the goals. */
  readonly length: number
  readonly goals: readonly number[]
}

/** Returns the moves up to the first whose end could not be known, which the player made too. */
function whileKnown({ branch, moves }: Detour, way: readonly Link[]): Link[] {
  const { from, seen } = moves[0]!
  const unknown = way.findIndex(
    ({ direction }, index) => !branch.trace.knowledge.knowsMove(way[index - 1]?.to ?? from, direction, seen),
  )
  return way.slice(0, unknown === -1 ? undefined : unknown + 1)
}

/** A way to a new sight may end after one move, so this follows it on along its corridor, as far as that was known. */
function alongCorridor({ branch, moves }: Detour, way: readonly Link[]): Link[] {
  const { maze, knowledge } = branch.trace
  const { seen } = moves[0]!
  const longer = [...way]
  while (longer.length < BETTER_MOVES.usual) {
    const last = longer.at(-1)!
    const [direction, other] = exitsOf(maze, last.to).filter((each) => each !== oppositeOf(last.direction))
    if (direction === undefined || other !== undefined || knowledge.isFrontier(last.to, seen)) break
    longer.push({ direction, to: move(maze, last.to, direction) })
  }
  return longer
}

/** Returns every node that a way as good as the better one reaches in so many moves. */
function nodesAfter({ branch, guide, moves }: Detour, length: number): number[] {
  let nodes = [moves[0]!.from]
  for (let made = 0; made < length; made++)
    nodes = [...new Set(nodes.flatMap((node) => bestMoves(branch.trace.maze, guide, node).map(({ to }) => to)))]
  return nodes
}

/**
 * Returns the better way, if one was known. Its trial ends where the player's own way, which went on with `after`, has
 * joined it. The two then differ by the detour alone.
 */
export function betterWayOf(detour: Detour, after: readonly Move[], isForKey: boolean): BetterWay | undefined {
  const { branch, guide, moves, shape } = detour
  const { from } = moves[0]!
  const own = new Set([moves.at(-1)!, ...after].map(({ to }) => to))
  const way = whileKnown(detour, wayFrom(branch.trace.maze, guide, from, BETTER_MOVES.max, own))
  if (way.length === 0) return undefined
  const links = guide.aim === 'unexplored' && !isForKey ? alongCorridor(detour, way) : way

  let length: number
  if (isForKey) {
    length = 1 + links.findIndex(({ to }) => keysOf(to) !== keysOf(from)) || links.length
  } else if (shape === 'long-way') {
    const left = guide.distanceOf(moves.at(-1)!.to)
    length = 1 + way.findIndex(({ to }) => own.has(to) && guide.distanceOf(to) <= left) || way.length
  } else {
    const parts = links.findIndex(({ to }, index) => to !== after[index]?.to)
    length = Math.min(BETTER_MOVES.usual, parts === -1 ? links.length : parts || way.length)
  }
  return {
    links: links.slice(0, isForKey || shape === 'long-way' ? length : BETTER_MOVES.usual),
    length,
    goals: length > way.length ? [links[length - 1]!.to] : nodesAfter(detour, length),
  }
}
