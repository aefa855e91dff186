import { doorFor, squaresWith } from '../../rules/maze'
import { keysOf, squareOf } from '../../rules/nodes'
import type { Move } from '../trace'
import type { Branch, Detour } from './detours'
import { withoutLoops } from './loops'
import type { Searches } from './searches'

/** A key counts as in plain sight within this many known moves. */
const MAX_MOVES_TO_KEY = 20

/** Returns how many of the moves back from the last new sight in a loop had to be made a third time, later on. */
function movesRepeated(loop: readonly Move[], later: readonly Move[]): number {
  const lastSight = loop.findLastIndex(({ seen, seenAfter }) => seenAfter > seen)
  if (lastSight === -1) return 0
  const squares = new Set(later.map(({ step }) => step.to))
  return withoutLoops(loop.slice(lastSight + 1)).direct.filter(({ from }) => squares.has(squareOf(from))).length
}

/** Returns the detour of a player who had a known way to a key, explored on without it, and came back for it. */
function keyLeft(branch: Branch, taken: number, searches: Searches): Detour | undefined {
  const { trace, moves } = branch
  const { maze, knowledge } = trace
  const { from, step } = moves[taken]!
  const search = moves.slice(0, taken + 1).filter((move) => keysOf(move.from) === keysOf(from))
  const { direct } = withoutLoops(search)
  const doors = squaresWith(maze, doorFor(maze.tiles[step.to]!))

  for (let length = Math.min(MAX_MOVES_TO_KEY, direct.length); length > 0; length--) {
    const way = direct.slice(-length)
    const back = way[0]!
    const earlier = search.slice(0, search.indexOf(back))
    const start = earlier.findIndex(
      (move) =>
        move.from === back.from && way.every((each) => knowledge.knowsMove(each.from, each.direction, move.seen)),
    )
    if (start === -1 || earlier[start]!.direction === back.direction) continue
    const loop = earlier.slice(start)
    if (!doors.some((door) => knowledge.hasSeen(door, back.seen)) || loop.some((move) => move.step.gem)) continue
    // The exploring had to be done in any case. Only what was walked back, and then walked again, was wasted.
    const wastedMoves = 2 * movesRepeated(loop, moves.slice(taken))
    if (wastedMoves === 0) continue
    const guide = searches.guideAlong(trace, way, 'key', loop[0]!.seen)
    return { branch, guide, moves: loop, shape: 'key-left', wastedMoves }
  }
  return undefined
}

/** Finds the keys that were seen and left behind, in a maze that could not be seen whole. */
export function keysLeft(branch: Branch, searches: Searches): Detour[] {
  if (!branch.trace.knowledge.isPartial || branch.isUndone) return []
  return branch.moves.flatMap(({ step }, index) => (step.key > 0 && keyLeft(branch, index, searches)) || [])
}
