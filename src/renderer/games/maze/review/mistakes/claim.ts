import type { Claim } from '#engine/review/judge'
import { MARKS } from '../../rules/maze'
import { hunterOf, isSwitchedIn, keysOf, squareOf, unpackNode } from '../../rules/nodes'
import type { DetourDetail } from '../detail'
import { pacedInputs, withOthers } from '../pace'
import { earlierInInput, pointBefore } from '../run-points'
import type { MazeRecording, Move } from '../trace'
import { betterWayOf } from './better-way'
import { classify } from './classify'
import { costOf, isSerious, wastedMsOf } from './cost'
import { endingOf, type Detour } from './detours'
import { lossOf, type Link } from './guide'
import { Searches } from './searches'

/** A moment begins up to this many good moves before its mistake. */
const LEAD_MOVES = 3
/** A trial allows the moves of the better way, those of the player's own up to `max`, and `spare` more. */
const EXTRA_MOVES = { spare: 10, max: 120 }
/** No more of the player's moves than this are looked at or drawn. */
const MAX_PLAYED_MOVES = 300

const directionsOf = (links: readonly Link[]): number[] => links.map(({ direction }) => direction)

/** Returns the good moves that are shown before a detour, or nothing if no input begins there. */
function leadOf({ guide, moves }: Detour): Move[] | undefined {
  const lead: Move[] = []
  let first = moves[0]!
  while (lead.length < LEAD_MOVES && first.parent?.order === first.order - 1 && first.beginsInput) {
    const { parent } = first
    if (!parent.beginsInput || lossOf(guide, parent) !== 0) break
    first = parent
    lead.unshift(parent)
  }
  return earlierInInput(first)?.concat(lead)
}

/** Returns the claim that a detour was a mistake, unless there is no point from which to show it. */
export function claimOf(recording: MazeRecording, detour: Detour): Claim<DetourDetail> | undefined {
  const { branch, moves, shape, wastedMoves } = detour
  const next = branch.moves.indexOf(moves.at(-1)!) + 1
  const after = branch.moves.slice(next, next + MAX_PLAYED_MOVES)
  const { kind, ...diagnosis } = classify(detour, new Searches())
  const [lead, better] = [leadOf(detour), betterWayOf(detour, after, kind === 'late-key')]
  if (!lead || !better) return undefined
  const { links, length, goals } = better
  // New ground may hold a trap that nobody could have seen, and that is no better way.
  if (branch.trace.toFinish(links[length - 1]!.to) === Infinity) return undefined
  const hasJoined = shape !== 'long-way' || goals.includes(moves.at(-1)!.to)
  const played = hasJoined ? moves : [...moves, ...after.slice(0, 1 + after.findIndex(({ to }) => goals.includes(to)))]
  const { player, log, ended } = recording
  const { maze } = branch.trace
  const settings = goals.map((node) => ({ isSwitched: isSwitchedIn(node), hunter: hunterOf(maze, node) }))

  const from = pointBefore(recording, lead[0] ?? moves[0]!)
  const own = pacedInputs(directionsOf([...lead, ...links.slice(0, length)]), from.time, player)
  const others = log.slice(from.inputs).filter((input) => input.player !== player && input.time <= own.at(-1)!.time)
  return {
    kind,
    cost: costOf(detour, ended.realTime),
    serious: isSerious(detour),
    time: moves[0]!.time,
    from,
    line: withOthers(own, others),
    detail: {
      type: 'detour',
      lead: directionsOf(lead),
      played: directionsOf(played.slice(0, MAX_PLAYED_MOVES)),
      better: directionsOf(links),
      ...diagnosis,
      ending: endingOf(detour),
      wastedMoves,
      ...(ended.realTime && { wastedMs: wastedMsOf(detour) }),
      goal: {
        squares: goals.map(squareOf),
        keys: goals.map(keysOf).reduce((common, keys) => common & keys),
        maxMoves: own.length + Math.min(played.length, EXTRA_MOVES.max) + EXTRA_MOVES.spare,
        ...((maze.den !== -1 || maze.tiles.includes(MARKS.switch)) && { settings }),
        orLantern: detour.guide.aim === 'lantern',
        ...(shape === 'trap' && { trap: unpackNode(maze, moves[0]!.to) }),
      },
    },
  }
}
