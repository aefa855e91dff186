// These searches look for a way out of a hit.
import { isHumanPace } from '#engine/review/proof'
import { TICK_MS } from '../../rules/tuning'
import { planeOf } from '../adapters'
import { HEADINGS } from '../detail'
import { HitLog } from '../hit-log'
import type { HitIncident } from '../incidents'
import { playedTo } from './excerpt'
import { withKeysReleased, REACTION_MS, tryInputs } from './moves'
import { flyOn } from './planner'
import { plainMoves, searchMoves, startOf, type Remedy, type Search, type Timing } from './remedies'

/** The likeliest timing comes first. */
const DODGE_TIMINGS: readonly Timing[] = [
  { leadMs: 1500, earlierMs: 1000 },
  { leadMs: 1200, earlierMs: 500 },
  { leadMs: 2000, earlierMs: 1500 },
]
const BOMB_EARLIER_MS = [400, 250, 700]

/** Looks for a line that drops a bomb in time. Until then it flies as the player did, unless that was too fast for a person. */
function findBomb(search: Search, { time }: HitIncident): Remedy | undefined {
  const { objective, player } = search
  const start = startOf(search, time - DODGE_TIMINGS[0]!.leadMs)
  if (planeOf(playedTo(start, time - TICK_MS).state, player).bombs === 0) return undefined
  for (const earlierMs of BOMB_EARLIER_MS) {
    const at = time - earlierMs
    if (at < start.time + REACTION_MS) continue
    const bomb = { time: at, player, action: 'bomb', args: [] }
    const isPaced = isHumanPace([...start.script.filter((each) => each.time <= at), bomb], player)
    const before = isPaced ? start.fork() : withKeysReleased(start, player)
    const log = new HitLog(player)
    before.onEvent = (event) => log.react(event, before.state.time)
    before.advanceTo(at)
    const released = withKeysReleased(before, player)
    if (log.hits.length > 0 || !released.fork().input('bomb', player)) continue
    const rest = tryInputs(released, [bomb], objective, player)
    if (rest) return { way: 'bomb', start, line: [...before.inputs, ...rest], move: { at, ms: 0 } }
  }
  return undefined
}

/** Where no single move will do, the planner looks for a way through in several. */
function findWeave(search: Search, { time }: HitIncident): Remedy | undefined {
  const { objective, player } = search
  for (const { leadMs } of DODGE_TIMINGS) {
    const start = startOf(search, time - leadMs)
    const released = withKeysReleased(start, player)
    const task = { players: [player], until: objective.until + 500, onlyEvades: true }
    const own = flyOn(playedTo(released, start.time + REACTION_MS), task)?.filter((each) => each.player === player)
    const first = own?.[0]
    const line = own && tryInputs(released, own, objective, player)
    if (!own || !first || !line) continue
    const keys = own.filter((each) => each.time === first.time).map(({ action }) => action.slice(1))
    const heading = HEADINGS.findLast((each) => each.split('-').every((key) => keys.includes(key)))
    return { way: 'weave', start, line, move: { heading, at: first.time, ms: 0 } }
  }
  return undefined
}

/** Returns the simplest way out of a hit. For a last life, a bomb that was left comes first. */
export function findEscape(search: Search, hit: HitIncident): Remedy | undefined {
  const lastBomb = hit.loss === 'last-life' ? findBomb(search, hit) : undefined
  if (lastBomb) return lastBomb
  const dodge = searchMoves(search, hit.time, DODGE_TIMINGS, (start, at) =>
    plainMoves(start, at, search.player, HEADINGS),
  )
  if (dodge?.failedSlips === 0) return dodge
  return (hit.loss === 'life' ? findBomb(search, hit) : undefined) ?? dodge ?? findWeave(search, hit)
}
