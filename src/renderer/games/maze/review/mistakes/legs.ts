import { exitsOf } from '../../rules/moves'
import { isWon } from '../../rules/search'
import type { Move, Trace } from '../trace'
import type { Searches } from './searches'

/** A dead end that the fox never left is looked for among this many last moves. */
const LAST_MOVES = 60

/**
 * A leg is a series of moves to one thing: a gem, the lantern, or a place from which more of the maze was seen. The
 * player may head for any of those, so only the way there is judged. A leg with no `aim` ended before it reached one.
 */
export interface Leg {
  readonly moves: readonly Move[]
  readonly aim?: 'lantern' | 'gem' | 'unexplored'
}

/** Divides an unbroken series of moves into legs. */
export function* legsOf(trace: Trace, moves: readonly Move[], searches: Searches): Generator<Leg> {
  const { maze, knowledge } = trace
  const scrolls = knowledge.isPartial && !maze.dark
  const lastArrivals = new Map(scrolls ? moves.map(({ to }, index) => [to, index]) : [])
  const answers = new Map<string, boolean>()
  let start = 0
  /** A view that scrolls shows more at every step, which is no reason to walk down a dead end from this node. */
  let deadEndFrom: number | undefined

  function entersDeadEnd(each: Move, index: number): boolean {
    const isSuspect = (lastArrivals.get(each.from) ?? -1) > index || index >= moves.length - LAST_MOVES
    if (!isSuspect || exitsOf(maze, each.from).length < 3 || searches.isSpent) return false
    const question = `${each.from} ${each.direction} ${each.seen}`
    if (!answers.has(question)) answers.set(question, searches.isDeadEnd(trace, each))
    return answers.get(question)!
  }

  function aimReachedBy({ to, step }: Move, seesMore: boolean): Leg['aim'] {
    if (isWon(maze, to)) return 'lantern'
    if (step.gem) return 'gem'
    return seesMore ? 'unexplored' : undefined
  }

  for (const [index, each] of moves.entries()) {
    if (scrolls && deadEndFrom === undefined && entersDeadEnd(each, index)) deadEndFrom = each.from
    const seesMore = deadEndFrom === undefined && (moves[index + 1]?.seen ?? each.seenAfter) > each.seen
    if (each.to === deadEndFrom) deadEndFrom = undefined
    const aim = aimReachedBy(each, seesMore)
    if (!aim && index < moves.length - 1) continue
    yield { moves: moves.slice(start, index + 1), aim }
    start = index + 1
  }
}
