// Try It starts with no key held. Where the advice is to stay or to stop, a player would then pass by doing nothing.
import type { Input } from '#shared/stored/input'
import { HitLog } from '../hit-log'
import type { Objective } from '../trial'
import { tryInputs, withKeysReleased } from './moves'
import { flyOn } from './planner'
import type { Remedy, Search } from './remedies'
import type { Simulation } from './simulation'

/** A trial goes on for this long after its incident, or after the hit that it has been lengthened to include. */
export const TRIAL_MS = 800
/** A trial is lengthened by about this much at most. */
export const LONGEST_EXTENSION_MS = 12_000
/** The planner takes over this long before the hit, and flies this far past the trial's end. */
const PLANNER = { leadMs: 2000, marginMs: 500 }
const CHECK_MS = 100

/** Returns when a player who lets go of every key is first hit, if that is before a time. */
function idleHitTime(start: Simulation, until: number, player: number): number | undefined {
  const idle = withKeysReleased(start, player)
  const log = new HitLog(player)
  idle.onEvent = (event) => log.react(event, idle.state.time)
  while (log.hits.length === 0 && idle.time < until && !idle.hasEnded) idle.advanceTo(idle.time + CHECK_MS)
  return log.hits[0]?.time
}

/**
 * Lengthens a trial that doing nothing would pass, until it includes the first threat to an idle plane. Returns the new
 * objective with a line that meets it, or nothing if there is no need or no way.
 */
export function lengthenTrial(
  { start, line }: Remedy,
  { objective, player }: Search,
): { objective: Objective; line: Input[] } | undefined {
  const hitTime = idleHitTime(start, objective.until + LONGEST_EXTENSION_MS, player)
  if (hitTime === undefined || hitTime <= objective.until) return undefined
  const needsOnlySafety = objective.type === 'hit'
  if (!needsOnlySafety && !tryInputs(withKeysReleased(start, player), [], objective, player)) return undefined

  const longer = { ...objective, until: hitTime + TRIAL_MS }
  const partnerOnly = start.fork(start.script.filter((input) => input.player !== player))
  const own = line.filter((input) => input.player === player)
  const remedied = start.fork([...partnerOnly.script, ...own].sort((a, b) => a.time - b.time))
  remedied.advanceTo(Math.max(objective.until, hitTime - PLANNER.leadMs, own.at(-1)?.time ?? 0))
  const dodge = flyOn(remedied, { players: [player], until: longer.until + PLANNER.marginMs, onlyEvades: true }, own)
  if (!dodge) return undefined
  const whole = tryInputs(partnerOnly, [...own, ...dodge.filter((input) => input.player === player)], longer, player)
  return whole && { objective: longer, line: whole }
}
