// These searches look for one plain move that would have done better.
import { distance } from '#engine/rules/angles'
import type { Input } from '#shared/stored/input'
import { FIELD } from '../../rules/tuning'
import { planeOf } from '../adapters'
import type { Heading } from '../detail'
import type { ChainIncident, SupplyIncident } from '../incidents'
import type { Objective } from '../trial'
import { playedTo } from './excerpt'
import { findMove, withKeysReleased, REACTION_MS, tryInputs, type Found, type Move } from './moves'
import type { Simulation } from './simulation'

export interface Remedy {
  readonly way: 'move' | 'weave' | 'bomb'
  /** The line leaves the run where this simulation stands. */
  readonly start: Simulation
  readonly line: readonly Input[]
  /** This is the line's first move. A bomb has only its time. */
  readonly move: Move
}

/** A search has the run as it was played, from as early as a line may start. */
export interface Search {
  readonly excerpt: Simulation
  readonly objective: Objective
  readonly player: number
}

/** A supply or a chain takes longer to reach than a dodge does. */
const TIMINGS: readonly Timing[] = [
  { leadMs: 2000, earlierMs: 1500 },
  { leadMs: 1500, earlierMs: 1000 },
  { leadMs: 2500, earlierMs: 2000 },
]
export const LONGEST_LEAD_MS = 2500
const STOP_LEADS_MS = [1000, 1500]
const STOP_SLIP_MS = 50
/** A stop this near to where things went wrong works only by luck. */
const LUCKY_DISTANCE = 40
const SHORTEST_TAP_MS = 80
/** A move covers one of these distances. */
const DISTANCES = [110, 55, 190]

/** A line starts `leadMs` before its incident, and its move `earlierMs` before. */
export interface Timing {
  readonly leadMs: number
  readonly earlierMs: number
}

export const startOf = ({ excerpt }: Search, time: number): Simulation =>
  playedTo(excerpt, Math.max(excerpt.time, time))

function speedOf({ state }: Simulation, player: number): number {
  const { speed, slowSpeed, slowLocked } = planeOf(state, player)
  return (slowLocked ? slowSpeed : speed) / 1000
}

/** Lists plain moves, the simplest first. Of two sides, the one with more of the field comes first. */
export function plainMoves(start: Simulation, at: number, player: number, headings: readonly Heading[]): Move[] {
  const [near, far] = planeOf(start.state, player).x > FIELD.width / 2 ? ['left', 'right'] : ['right', 'left']
  const sided = headings.map((each) => each.replace(/left|right/, (side) => (side === 'left' ? near : far)) as Heading)
  const pairs = sided.flatMap((_, index) => (index % 2 === 0 ? [sided.slice(index, index + 2)] : []))
  return pairs.flatMap((pair) =>
    DISTANCES.flatMap((length) => pair.map((heading) => ({ heading, at, ms: length / speedOf(start, player) }))),
  )
}

/** Doing less is the simplest remedy. It must also work if the player lets go a little sooner or later. */
function findStop(search: Search, time: number): (Remedy & Found) | undefined {
  const { objective, player } = search
  const stopAt = (start: Simulation): Input[] | undefined =>
    tryInputs(withKeysReleased(start, player), [], objective, player)
  let best: (Remedy & Found) | undefined
  for (const leadMs of STOP_LEADS_MS) {
    const start = startOf(search, time - leadMs)
    const line = stopAt(start)
    if (!line) continue
    const slips = [-STOP_SLIP_MS, STOP_SLIP_MS].filter((ms) => !stopAt(startOf(search, start.time + ms))).length
    const apart = distance(planeOf(start.state, player), planeOf(playedTo(start, time).state, player))
    const failedSlips = slips + Number(apart < LUCKY_DISTANCE)
    if (failedSlips < (best?.failedSlips ?? Infinity))
      best = { way: 'move', start, line, move: { at: start.time, ms: 0 }, failedSlips }
    if (failedSlips === 0) break
  }
  return best
}

/** Tries stopping, and then each timing, until a move has room to spare. */
export function searchMoves(
  search: Search,
  time: number,
  timings: readonly Timing[],
  movesOf: (start: Simulation, at: number) => Move[],
): (Remedy & Found) | undefined {
  let best = findStop(search, time)
  for (const { leadMs, earlierMs } of timings) {
    if (best?.failedSlips === 0) break
    const start = startOf(search, time - leadMs)
    const at = Math.max(start.time + REACTION_MS, time - earlierMs)
    const found = findMove(start, movesOf(start, at), search.objective, search.player)
    if (found && found.failedSlips < (best?.failedSlips ?? Infinity)) best = { ...found, way: 'move', start }
  }
  return best
}

/** Nobody is blamed for a supply or a chain that only an exact move could have saved. */
const ifTolerant = (found?: Remedy & Found): Remedy | undefined => (found && found.failedSlips <= 1 ? found : undefined)

/** A supply falls straight, so the plane has only to get under it. */
export function findCatch(search: Search, { time, supply }: SupplyIncident): Remedy | undefined {
  const found = searchMoves(search, time, TIMINGS, (start, at) => {
    const across = supply.figure.x - planeOf(start.state, search.player).x
    const side = across < 0 ? 'left' : 'right'
    const ms = Math.max(SHORTEST_TAP_MS, Math.abs(across) / speedOf(start, search.player))
    return [
      { heading: side, at, ms },
      { heading: side, at, ms: 0.85 * ms },
      { heading: `down-${side}`, at, ms: Math.SQRT2 * ms },
      { heading: `up-${side}`, at, ms: Math.SQRT2 * ms },
    ]
  })
  return ifTolerant(found)
}

export function findChainKill(search: Search, { time }: ChainIncident): Remedy | undefined {
  const found = searchMoves(search, time, TIMINGS, (start, at) =>
    plainMoves(start, at, search.player, ['left', 'right']),
  )
  return ifTolerant(found)
}
