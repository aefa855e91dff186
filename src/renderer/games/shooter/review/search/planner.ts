import { isHumanPace } from '#engine/review/proof'
import type { Input } from '#shared/stored/input'
import { dangerOf, detourOf, plansOf, type Plan } from '../../bot/plans'
import type { State } from '../../rules'
import { adapterOf, planeOf } from '../adapters'
import { HitLog } from '../hit-log'
import { STILL, type Simulation } from './simulation'

/** The planner decides this often. */
const DECISION_MS = 250
const SHORTEST_TAP_MS = 120
/** The planner tries this many plans at one point before it goes further back. */
const PLANS_TRIED = 7
/** The planner can go back by this many decisions. */
const MEMORY = 12
/** The planner gives up on a spot after this many tries that get no further. */
const PATIENCE = 90
/** A change of keys must gain this much, so that the plane does not fidget. */
const PRESS_COST = 5
const LONG_MOVE = 55

interface FlightTask {
  readonly players: readonly number[]
  readonly until: number
  /** A planner that only evades seeks no targets, drops no bombs and accepts no hit. */
  readonly onlyEvades: boolean
}

interface Step {
  readonly simulation: Simulation
  /** These are the latest inputs up to here, by which the pace is kept. */
  readonly recent: readonly Input[]
  plans?: Plan[][]
  /** This counts the tries from here, and `choices` has each player's place in their list of plans. */
  tries: number
  readonly choices: number[]
}

/** Returns a player's plans for the next decision, the most promising first. */
export function rankPlans(state: Readonly<State>, player: number, onlyEvades = false): Plan[] {
  const adapter = adapterOf(state)
  const plane = adapter.plane(state, player)
  const predictions = adapter.forecast(state, player)
  const goal = onlyEvades ? plane : adapter.goal(state, player)
  const fliesSlowly = !onlyEvades && plane.slowSpeed < plane.speed
  const speeds = onlyEvades && plane.slowLocked ? { ...plane, speed: plane.slowSpeed } : plane
  const wantsSlow = fliesSlowly && 'boss' in state && state.boss !== null
  const costs = plansOf(speeds, { shortestTapMs: SHORTEST_TAP_MS, fliesSlowly }).map((plan) => {
    const effort = PRESS_COST * (Math.abs(plan.move.x) + Math.abs(plan.move.y) + Number(plan.slow !== wantsSlow))
    return { plan, cost: effort + detourOf(plane, plan, goal) + dangerOf(plane, plan, predictions, Infinity) }
  })
  // One short and one long move each way are enough to try.
  const distinct = new Map<string, Plan>()
  for (const { plan } of costs.sort((a, b) => a.cost - b.cost)) {
    const isLong = plan.speed * Math.min(DECISION_MS / 1000, plan.seconds) > LONG_MOVE
    const key = [plan.move.x, plan.move.y, isLong].join()
    if (!distinct.has(key)) distinct.set(key, plan)
  }
  return [...distinct.values()]
}

/** Flies one decision from a step. It returns the place of a player who was hit or had to press too fast, or -1. */
function tryStep(step: Step, { players, onlyEvades }: FlightTask, dropsBombs: boolean): [next: Step, failed: number] {
  const simulation = step.simulation.fork()
  const { state, time } = simulation
  const logs = players.map((player) => new HitLog(player))
  simulation.onEvent = (event) => logs.forEach((log) => log.react(event, state.time))
  step.plans ??= players.map((player) => rankPlans(state, player, onlyEvades))
  const plans = step.plans.map((own, index) => own[step.choices[index]! % own.length]!)
  players.forEach((player, index) => {
    const { move, slow } = plans[index]!
    const { lives, slowLocked } = planeOf(state, player)
    simulation.hold(player, lives > 0 ? move : STILL, lives > 0 && !onlyEvades && slow !== slowLocked)
    if (dropsBombs) simulation.input('bomb', player)
  })
  simulation.advanceTo(time + SHORTEST_TAP_MS)
  players.forEach((player, index) => {
    if (1000 * plans[index]!.seconds < DECISION_MS) simulation.hold(player, STILL, planeOf(state, player).slowHeld)
  })
  simulation.advanceTo(time + DECISION_MS)
  const recent = [...step.recent.filter((input) => input.time > time - 1000), ...simulation.inputs]
  const failed = players.findIndex((player, index) => logs[index]!.hits.length > 0 || !isHumanPace(recent, player))
  return [{ simulation, recent, tries: 0, choices: players.map(() => 0) }, failed]
}

/** Gets past a spot where no dodge was found, with a bomb or at the cost of a spare life. */
function forceStep(step: Step, task: FlightTask): Step | undefined {
  step.choices.fill(0)
  const [next, failed] = tryStep(step, task, true)
  if (failed < 0) return next
  const hasSpareLife = planeOf(step.simulation.state, task.players[failed]!).lives > 1
  return hasSpareLife && task.players.every((player) => isHumanPace(next.recent, player)) ? next : undefined
}

/**
 * Returns inputs that fly a simulation on at a person's pace, or nothing if it finds none. The planner follows its best
 * plan, and when that is hit it goes back, further each time, to try another.
 */
export function flyOn(start: Simulation, task: FlightTask, past: readonly Input[] = []): Input[] | undefined {
  const steps: Step[] = [{ simulation: start.fork(), recent: past, tries: 0, choices: task.players.map(() => 0) }]
  const settled: Input[] = []
  let furthest = steps.slice()
  let stalls = 0
  let retreat = 0
  for (let step = steps[0]!; step.simulation.time < task.until && !step.simulation.hasEnded; step = steps.at(-1)!) {
    if (++stalls > PATIENCE || steps[0]!.tries > 2 * PLANS_TRIED) {
      const forced = task.onlyEvades ? undefined : forceStep(furthest.at(-1)!, task)
      if (!forced) return undefined
      settled.push(...furthest.flatMap(({ simulation }) => simulation.inputs))
      steps.splice(0, Infinity, forced)
    } else if (step.tries >= PLANS_TRIED && steps.length > 1) {
      steps.length = Math.max(1, steps.length - ++retreat)
    } else {
      const [next, failed] = tryStep(step, task, false)
      step.tries++
      step.choices[failed < 0 ? step.tries % step.choices.length : failed]!++
      if (failed < 0) steps.push(next)
    }
    if (steps.at(-1)!.simulation.time <= furthest.at(-1)!.simulation.time) continue
    if (steps.length > MEMORY) settled.push(...steps.shift()!.simulation.inputs)
    ;[furthest, stalls, retreat] = [steps.slice(), 0, 0]
  }
  return [...settled, ...steps.flatMap(({ simulation }) => simulation.inputs)]
}
