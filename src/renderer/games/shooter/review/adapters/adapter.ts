import type { Direction, Point } from '#engine/rules/grid'
import { clearance, type Hazard, type Prediction } from '../../bot/forecast'
import type { Mover } from '../../rules/state'
import { TICK_MS } from '../../rules/tuning'
import type { Cargo, Cause, Figure } from '../detail'

/** This is one player's plane, as every set of rules has it. */
export interface Plane extends Point {
  readonly lives: number
  readonly bombs: number
  readonly score: number
  readonly chain: number
  readonly held: Readonly<Record<Direction, boolean>>
  readonly slowHeld: boolean
  readonly slowLocked: boolean
  readonly speed: number
  /** Rules with no slow flight have the usual speed here. */
  readonly slowSpeed: number
}

export interface Supply {
  /** The mover is the state's own object, by which a supply is followed from step to step. */
  readonly mover: Mover
  readonly cargo: Cargo
  readonly figure: Figure
}

export interface Threat {
  readonly cause: Cause
  readonly figure: Figure
  /** A beam has no mover. */
  readonly mover?: Mover
  /** This is the room that the plane has at the next tick, which is negative for a hit. */
  readonly room: number
}

/** An adapter reads the state of one set of rules, so that the judge is written once for all three. */
export interface Adapter<State> {
  plane(state: Readonly<State>, player: number): Plane
  /** Returns the falling supplies that would be of use to a player. */
  supplies(state: Readonly<State>, player: number): Supply[]
  /** Returns all that could hit a plane that will be at a point at the next tick. */
  threats(state: Readonly<State>, at: Point): Threat[]
  forecast(state: Readonly<State>, player: number): Prediction[]
  /** Returns where a pilot would fly if nothing were in the way. */
  goal(state: Readonly<State>, player: number): Point
  /** Returns the score multiplier that a chain earns. */
  multiplier(chain: number): number
  /** Returns the drawings of all that is on the field besides a player's own plane, from back to front. */
  figures(state: Readonly<State>, player: number): Figure[]
  shots(state: Readonly<State>): Figure[]
  planeFigure(state: Readonly<State>, player: number): Figure
}

export const TICK_SECONDS = TICK_MS / 1000
const LOOKAHEAD_SECONDS = [0.025, 0.08, 0.15, 0.22, 0.3, 0.4, 0.5, 0.62, 0.75]

export const ahead = ({ x, y, vx, vy }: Mover, seconds: number): Point => ({ x: x + vx * seconds, y: y + vy * seconds })

export const circleAt = (mover: Mover, radius: number, seconds: number): Hazard => ({
  ...ahead(mover, seconds),
  halfWidth: 0,
  halfHeight: 0,
  radius,
})

/** Builds a forecast for rules that have no beams. */
export const forecastOf = (hazardsAt: (seconds: number) => Hazard[]): Prediction[] =>
  LOOKAHEAD_SECONDS.map((seconds) => ({ seconds, hazards: hazardsAt(seconds), beams: [] }))

export const roomFrom = (hazard: Hazard, at: Point): number =>
  clearance({ seconds: 0, hazards: [hazard], beams: [] }, at)

export const wholePoint = ({ x, y }: Point): Point => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 })

export function figureOf(name: string, at: Point, radians = 0): Figure {
  const turn = Math.round((radians * 180) / Math.PI)
  return { name, ...wholePoint(at), ...(turn !== 0 && { turn }) }
}

/** Returns the rotation of a drawing that points down, so that it points the way that it moves. */
export const courseOf = ({ vx, vy }: Mover): number => Math.atan2(-vx, vy)
