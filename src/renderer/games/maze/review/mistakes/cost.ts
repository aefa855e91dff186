import { clamp } from '#engine/rules/numbers'
import type { Detour } from './detours'

/** The mistake that lost a run costs more than any other. */
export const DECISIVE_COST = 1e9
/** Moves that were taken back are missing from the result, and so count for this share. */
const UNDONE_SHARE = 0.5
/** A move that lost the maze has more to teach than a slip, even if it was taken back at once. It ranks this much higher. */
const TRAP_MOVES = 4
/** A detour is serious if it wastes this share of the shortest way, which is the margin for three stars. */
const SERIOUS = { share: 0.1, minMoves: 8, maxMoves: 30 }
/** A held key makes a move in about this long. */
const FASTEST_MOVE_MS = 95
/** Any longer wait between two moves is a pause, which the detour did not cause. */
const SLOWEST_MOVE_MS = 2000

/** Returns the time that the wasted moves took. */
export function wastedMsOf({ moves, wastedMoves }: Detour): number {
  const gaps = moves.slice(1).map(({ time }, index) => Math.min(time - moves[index]!.time, SLOWEST_MOVE_MS))
  return Math.round((gaps.reduce((sum, gap) => sum + gap, FASTEST_MOVE_MS) * wastedMoves) / moves.length)
}

const isFatal = ({ shape, branch }: Detour): boolean => shape === 'trap' && !branch.isUndone
const weighedMoves = ({ wastedMoves, branch }: Detour): number => wastedMoves * (branch.isUndone ? UNDONE_SHARE : 1)

/** Returns a detour's cost in moves, or in milliseconds in a run against the clock. */
export function costOf(detour: Detour, isTimed: boolean): number {
  if (isFatal(detour)) return DECISIVE_COST
  return isTimed ? wastedMsOf(detour) : weighedMoves(detour) + (detour.shape === 'trap' ? TRAP_MOVES : 0)
}

export function isSerious(detour: Detour): boolean {
  const { maze, knowledge } = detour.branch.trace
  // The shortest way through a hidden maze depends on parts that the player never saw.
  const length = knowledge.isPartial ? maze.width + maze.height : maze.shortest
  return isFatal(detour) || weighedMoves(detour) >= clamp(SERIOUS.share * length, SERIOUS.minMoves, SERIOUS.maxMoves)
}
