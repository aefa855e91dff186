import type { DetourDetail } from '../detail'
import type { Move, Trace } from '../trace'
import { lanternGuide, lossOf, type Guide } from './guide'
import type { Leg } from './legs'
import { withoutLoops } from './loops'
import type { Searches } from './searches'

/** In a maze that is partly hidden, this many moves may be tried and taken back without blame. */
const EXPLORING_MOVES = 3
/** New ground is looked for this much further than a leg could have gone. */
const ONWARD_MOVES = 60

/** A branch is an unbroken series of moves in one maze. */
export interface Branch {
  readonly trace: Trace
  readonly moves: readonly Move[]
  /** This is set if none of the moves still stood at the end. */
  readonly isUndone: boolean
}

/** A detour is a series of moves that begins with one off every shortest way. */
export interface Detour {
  readonly branch: Branch
  readonly guide: Guide
  readonly moves: readonly Move[]
  /**
   * A `loop` came back to where it began, a `long-way` got nearer by another way, and `astray` did neither. A `trap`
   * lost the maze, and `key-left` went on without a key that was in sight.
   */
  readonly shape: 'loop' | 'long-way' | 'astray' | 'trap' | 'key-left'
  readonly wastedMoves: number
}

export function endingOf({ shape, branch }: Detour): DetourDetail['ending'] {
  if (shape !== 'astray' && shape !== 'trap') return 'walked'
  return branch.isUndone ? 'undone' : 'unfinished'
}

/** Returns the guide for a leg. One that reached nothing is judged by the way to the lantern, where that was known. */
function guideFor(trace: Trace, { moves, aim }: Leg, searches: Searches): Guide {
  if (!trace.knowledge.isPartial && aim !== 'gem') return lanternGuide(trace)
  return aim
    ? searches.guideAlong(trace, moves, aim)
    : searches.guideOnward(trace, moves[0]!, moves.length + ONWARD_MOVES)
}

/** Returns the moves from `start` until the fox was back, or was nearer its aim. */
function movesOff({ distanceOf }: Guide, moves: readonly Move[], start: number): Pick<Detour, 'moves' | 'shape'> {
  const { from } = moves[start]!
  for (let index = start; index < moves.length; index++) {
    const { to } = moves[index]!
    if (to === from || distanceOf(to) < distanceOf(from))
      return { moves: moves.slice(start, index + 1), shape: to === from ? 'loop' : 'long-way' }
  }
  return { moves: moves.slice(start), shape: 'astray' }
}

/** Finds the detours of one leg, in order. None of them overlap. */
export function detoursOf(branch: Branch, leg: Leg, searches: Searches): Detour[] {
  const { trace, isUndone } = branch
  const { moves, aim } = leg
  const { isPartial } = trace.knowledge
  // A single move has no shorter way, and a few more before an undo are a fair part of exploring.
  if (isPartial && moves.length <= (!aim && isUndone ? EXPLORING_MOVES : 1)) return []
  const guide = guideFor(trace, leg, searches)
  const leadsToLantern = (move?: Move): boolean => !isPartial && !!move && lossOf(lanternGuide(trace), move) === 0

  /** Returns whether some moves of a leg that reached nothing may have been on their way to something. */
  function isExcused(off: ReturnType<typeof movesOff>, direct: readonly Move[]): boolean {
    if (aim || off.shape === 'loop') return false
    const isTakenBack = isUndone && off.shape === 'astray'
    if (isPartial && !isTakenBack && !searches.isDeadEnd(trace, off.moves[0]!)) return true
    const isCutShort = off.shape === 'astray' && off.moves.at(-1) !== branch.moves.at(-1)
    return isCutShort || searches.headsForGem(trace, direct)
  }

  const detours: Detour[] = []
  let index = 0
  while (index < moves.length && !searches.isSpent) {
    const first = moves[index]!
    // Whoever passes a gem on the way to the lantern may still change their mind.
    if (guide.distanceOf(first.from) === Infinity || lossOf(guide, first) === 0 || leadsToLantern(first)) {
      index++
      continue
    }
    const off = movesOff(guide, moves, index)
    const { direct, loops } = withoutLoops(off.moves)
    searches.spend(off.moves.length)
    const lost = direct.length + guide.distanceOf(off.moves.at(-1)!.to) - guide.distanceOf(first.from)
    const longest = loops.reduce((max, loop) => (loop.length > max.length ? loop : max), { start: 0, length: 0 })
    if (off.shape === 'long-way' && longest.length > lost) {
      // A small detour that holds a larger one gives way to it.
      index += longest.start
    } else if (isExcused(off, direct)) {
      index += loops[0]?.start ?? off.moves.length
    } else {
      index += off.moves.length
      // A loop on the way to a gem is told as one on the way to the lantern, if it was that too.
      const gotNearer = off.moves.some(({ to }) => trace.toFinish(to) < trace.toFinish(first.from))
      const wentOn = off.shape === 'loop' && !gotNearer && leadsToLantern(moves[index])
      const wastedMoves = off.shape === 'long-way' ? lost : off.moves.length
      detours.push({ ...off, branch, guide: wentOn ? lanternGuide(trace) : guide, wastedMoves })
    }
  }
  return detours
}
