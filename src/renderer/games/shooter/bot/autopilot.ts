import { sine } from '#engine/rules/angles'
import type { Point } from '#engine/rules/grid'
import { clamp } from '#engine/rules/numbers'
import { PARTS } from '../campaign/boss-spec'
import type { AnyTarget } from '../campaign/damage'
import { ENEMIES } from '../campaign/enemy-specs'
import { MIDDLE } from '../campaign/field'
import { revivalCost } from '../campaign/parachute'
import { isFlying, partnerOf } from '../campaign/pilots'
import { PLANES } from '../campaign/planes'
import type { Pilot, State } from '../campaign/state'
import { openTargets } from '../campaign/weapons'
import { FIELD } from '../rules/tuning'
import { forecast } from './forecast'
import { dangerOf, detourOf, keysToChange, plansOf, type Plan } from './plans'

export interface Skill {
  /** The autopilot waits this long between two decisions. */
  readonly everyMs: number
  readonly shortestTapMs: number
  readonly fliesSlowly: boolean
  readonly bombs: boolean
  /** The autopilot may misjudge where it is by this many pixels. */
  readonly error: number
}

export const EXPERT: Skill = { everyMs: 50, shortestTapMs: 50, fliesSlowly: true, bombs: true, error: 0 }
/** A newcomer reacts slowly, judges distance poorly, and neither flies slowly nor drops bombs. */
export const NEWCOMER: Skill = { everyMs: 300, shortestTapMs: 120, fliesSlowly: false, bombs: false, error: 22 }
/** A regular reacts in fair time, flies slowly when that helps, and has a bomb ready. */
export const REGULAR: Skill = { everyMs: 200, shortestTapMs: 120, fliesSlowly: true, bombs: true, error: 18 }

const HOME_ROW = FIELD.height - 140
/** With a partner, the autopilot keeps this far to its own side, and prefers the targets on that side by this much. */
const OWN_SIDE = { offset: 26, preference: 0.25 }

/** Returns how much the autopilot wants to shoot a target. Of a boss, it takes the shields, then one part, then the hull. */
function urgency(target: AnyTarget): number {
  if ('slot' in target) {
    if (PARTS[target.kind].shields) return 400
    return target.slot === 0 ? 220 : 0
  }
  if (!('formation' in target)) return 120
  const { shield, blast } = ENEMIES[target.kind]
  return (target.cargo ? 250 : 0) + (shield ? 200 : 0) + (blast ? 80 : 0) + target.y / 3
}

/** Returns what is worth flying to: a partner who can be brought back, one's own supply, or a survivor. */
function pickupGoalOf(state: Readonly<State>, pilot: Pilot): Point | undefined {
  const partner = partnerOf(state, pilot)
  if (partner && (!isFlying(pilot) || (!isFlying(partner) && revivalCost(pilot)))) return partner
  return (
    state.pickups.find(({ kind, y, player }) => kind !== 'star' && y > 300 && player === pilot.player) ??
    state.survivors.find(({ y }) => y > 330 && y < 670)
  )
}

/** Returns where to fly: to something to pick up, or else low on the field under the most pressing target. */
export function goalOf(state: Readonly<State>, pilot: Pilot): Point {
  const pickupGoal = pickupGoalOf(state, pilot)
  if (pickupGoal) return pickupGoal
  const partner = partnerOf(state, pilot)
  const side = partner && isFlying(partner) ? Math.sign(pilot.x - partner.x) || pilot.player - partner.player : 0
  const cost = (target: AnyTarget): number =>
    Math.abs(target.x - pilot.x) / 2 - urgency(target) - side * OWN_SIDE.preference * target.x
  const ahead = openTargets(state).filter(({ y }) => y < pilot.y - 50)
  const [target] = ahead.sort((a, b) => cost(a) - cost(b))
  const x = target ? target.x + (target.vx * (pilot.y - target.y)) / 1000 : MIDDLE
  const isWide = !target || target === state.boss
  return { x: clamp(x + (isWide ? side * OWN_SIDE.offset : 0), 24, FIELD.width - 24), y: HOME_ROW }
}

function choosePlan(state: Readonly<State>, pilot: Pilot, skill: Skill): Plan {
  const { time, boss } = state
  const from = { x: pilot.x + skill.error * sine(time / 3.7), y: pilot.y + skill.error * sine(time / 5.3) }
  const goal = goalOf(state, pilot)
  const predictions = isFlying(pilot) ? forecast(state, pilot) : []
  const candidates = plansOf(PLANES[pilot.kind], skill).map((plan) => {
    // The focused shot is the better one against a boss, and the wide one against waves.
    const wrongShot = plan.slow === (boss !== null) ? 0 : 4
    return { plan, detour: detourOf(from, plan, goal) + wrongShot }
  })
  let best = { plan: candidates[0]!.plan, cost: Infinity }
  for (const { plan, detour } of candidates.sort((a, b) => a.detour - b.detour)) {
    if (detour >= best.cost) break
    const cost = detour + dangerOf(from, plan, predictions, best.cost - detour)
    if (cost < best.cost) best = { plan, cost }
  }
  return best.plan
}

interface PilotedRun {
  readonly state: Readonly<State>
  readonly time: number
  readonly outcome: unknown
  advanceTo(time: number): void
  input(time: number, action: string, args: readonly number[], player: number): boolean
}

/** Presses and releases keys, so that they point the way of a move. */
function hold(run: PilotedRun, { held, player }: Pilot, move: Point): void {
  for (const action of keysToChange(held, move)) run.input(run.time, action, [], player)
}

/** Acts on a new plan, and returns when to let go of its keys, if that is before the next one. */
function decide(run: PilotedRun, pilot: Pilot, skill: Skill): number | undefined {
  const { move, slow, seconds } = choosePlan(run.state, pilot, skill)
  hold(run, pilot, move)
  if (slow !== pilot.slowHeld) run.input(run.time, slow ? '+slow' : '-slow', [], pilot.player)
  if (skill.bombs && pilot.struckAt !== null) run.input(run.time, 'bomb', [], pilot.player)
  return seconds > 0 && 1000 * seconds < skill.everyMs ? run.time + Math.round(1000 * seconds) : undefined
}

/**
 * Flies a run up to a time, or to its end, through the inputs that a player has. Each player has a skill, the first
 * player's first. A tap that has begun is always finished, even if that is after the time.
 */
export function flyUntil(run: PilotedRun, time: number, ...skills: readonly Skill[]): void {
  const releases: (number | undefined)[] = []
  while (!run.outcome) {
    let next = run.time < time ? time : Infinity
    for (const [index, skill] of skills.entries()) {
      const pilot = run.state.pilots[index]!
      if (run.time < time && run.time % skill.everyMs === 0) releases[index] = decide(run, pilot, skill)
      if (releases[index] === run.time) hold(run, pilot, { x: 0, y: 0 })
      const release = releases[index] ?? 0
      if (release > run.time) next = Math.min(next, release)
      if (run.time < time) next = Math.min(next, (Math.floor(run.time / skill.everyMs) + 1) * skill.everyMs)
    }
    if (next === Infinity) return
    run.advanceTo(next)
  }
}
