import type { Trace } from '../trace'
import { detoursOf, type Branch, type Detour } from './detours'
import { lanternGuide } from './guide'
import { keysLeft } from './keys-left'
import { legsOf } from './legs'
import type { Searches } from './searches'

/** Returns the moves from the one that lost the maze, if the player could see that it would. */
function trapOf(branch: Branch, fatal: number, searches: Searches): Detour[] {
  const { trace } = branch
  const moves = branch.moves.slice(fatal)
  const [first] = moves
  if (!first || trace.toFinish(first.from) === Infinity) return []
  if (trace.knowledge.isPartial && !searches.isKnownTrap(trace, first)) return []
  const guide = trace.knowledge.isPartial ? searches.guideOnward(trace, first) : lanternGuide(trace)
  return [{ branch, guide, moves, shape: 'trap', wastedMoves: moves.length }]
}

/** Finds every detour in one maze. `onGaveUp` hears the play time from which the searches could not go on. */
export function findDetours(trace: Trace, searches: Searches, onGaveUp: (time: number) => void): Detour[] {
  const branches: Branch[] = [
    { trace, moves: trace.keptMoves(), isUndone: false },
    ...trace.undoneBranches().map((moves) => ({ trace, moves, isUndone: true })),
  ]
  const found: Detour[][] = []
  for (const branch of branches) {
    // Nothing that is done in a lost position can make it worse.
    const lostAt = branch.moves.findIndex(({ to }) => trace.toFinish(to) === Infinity)
    const moves = lostAt === -1 ? branch.moves : branch.moves.slice(0, lostAt)
    found.push(trapOf(branch, moves.length, searches), keysLeft(branch, searches))
    for (const leg of legsOf(trace, moves, searches)) {
      if (!searches.isSpent) found.push(detoursOf(branch, leg, searches))
      if (!searches.isSpent) continue
      onGaveUp(leg.moves[0]!.time)
      return found.flat()
    }
  }
  return found.flat()
}
