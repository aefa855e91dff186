import { DIRECTIONS, type Direction, type Point } from '#engine/rules/grid'
// The autopilot and the review both choose among these short plans. No rules depend on them.
import { clamp } from '#engine/rules/numbers'
import { EDGE } from '../campaign/bodies'
import type { Plane } from '../campaign/planes'
import { FIELD } from '../rules/tuning'
import { clearance, type Prediction } from './forecast'

/** The autopilot likes to keep this much room around the plane. */
const COMFORT = 16
const HIT_COST = 4000
const PLAN_SECONDS = [0.05, 0.12, 0.25, 0.6]
const MOVES = [0, -1, 1].flatMap((x) => [0, 1, -1].map((y) => ({ x, y })))

/** A plan is to hold some keys for a while, and then to let go. */
export interface Plan {
  readonly move: Point
  readonly slow: boolean
  readonly speed: number
  readonly seconds: number
}

function positionAfter(from: Point, { move, speed, seconds }: Plan, elapsed: number): Point {
  const travelled = speed * Math.min(elapsed, seconds)
  return {
    x: clamp(from.x + move.x * travelled, 0, FIELD.width),
    y: clamp(from.y + move.y * travelled, EDGE, FIELD.height - EDGE),
  }
}

export function plansOf(
  { speed, slowSpeed }: Pick<Plane, 'speed' | 'slowSpeed'>,
  { shortestTapMs, fliesSlowly }: { readonly shortestTapMs: number; readonly fliesSlowly: boolean },
): Plan[] {
  const spans = PLAN_SECONDS.filter((seconds) => 1000 * seconds >= shortestTapMs)
  const plans: Plan[] = []
  for (const slow of fliesSlowly ? [true, false] : [false])
    for (const move of MOVES)
      for (const seconds of move.x || move.y ? spans : [0])
        plans.push({ move, slow, seconds, speed: (slow ? slowSpeed : speed) * (move.x && move.y ? Math.SQRT1_2 : 1) })
  return plans
}

/** Adds up a plan's danger, and gives up once that passes `limit`. Sooner dangers count for more. */
export function dangerOf(from: Point, plan: Plan, predictions: readonly Prediction[], limit: number): number {
  let danger = 0
  for (const prediction of predictions) {
    const room = clearance(prediction, positionAfter(from, plan, prediction.seconds))
    if (room < COMFORT) danger += ((room < 3 ? HIT_COST : 0) + 4 * (COMFORT - room)) / (1 + 30 * prediction.seconds)
    if (danger > limit) break
  }
  return danger
}

/** Returns the cost of how far a plan leaves the plane from its goal. */
export function detourOf(from: Point, plan: Plan, goal: Point): number {
  const end = positionAfter(from, plan, 0.25)
  return 0.3 * Math.abs(end.x - goal.x) + 0.2 * Math.abs(end.y - goal.y)
}

/** Returns the presses and releases that make the held keys point the way of a move. */
export function keysToChange(held: Readonly<Record<Direction, boolean>>, move: Point): string[] {
  const wanted = { up: move.y < 0, right: move.x > 0, down: move.y > 0, left: move.x < 0 }
  return DIRECTIONS.filter((key) => wanted[key] !== held[key]).map((key) => (wanted[key] ? '+' : '-') + key)
}
