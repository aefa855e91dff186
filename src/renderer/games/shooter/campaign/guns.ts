// Adding zero to a number turns -0 into 0, as a save would, so that a continued run has the same state.
import { heading, rotated, sine } from '#engine/rules/angles'
import type { Point } from '#engine/rules/grid'
import { forDifficulty, type PerDifficulty } from './difficulty'
import { bulletSpeedUp } from './endless'
import {
  BEAM_WARNING_MS,
  isBeamGun,
  isSilent,
  periodOf,
  type BeamGun,
  type BulletColour,
  type BulletGun,
  type Gun,
  type Volley,
} from './patterns'
import { nearestPilotTo } from './pilots'
import type { Side, State } from './state'

const DOWN = { x: 0, y: 1 }
const BEAM_LENGTH = 900
const LAYER_SLOWING = 0.13
const PETAL_DEPTH = 0.22

/** A muzzle is where a gun fires from. */
export interface Muzzle extends Point {
  readonly id: number
  readonly side: Side
}

/** An aim is where one volley goes. */
interface Aim {
  readonly from: Point
  readonly toward: Point
  readonly side: number
  /** The gun's spin and sway have come to this many degrees, or pixels for a row. */
  readonly spin: number
  readonly sway: number
}

export const aimFrom = (state: Readonly<State>, from: Point): Point => heading(from, nearestPilotTo(state, from))

/** Returns the angle of one of several ways that are spread over an arc. */
function angleOfWay(way: number, ways: number, arc: number): number {
  if (arc === 360) return (360 * way) / ways
  return ways === 1 ? 0 : arc * (way / (ways - 1) - 0.5)
}

/** Brings a value into a span that is centred on zero, as if the span's ends were joined. */
const wrapped = (value: number, span: number): number => value - span * Math.round(value / span)

function colourOf({ aimed }: Volley, curves: boolean): BulletColour {
  if (aimed) return 'orange'
  return curves ? 'violet' : 'pink'
}

function fireVolley(state: State, volley: Volley, { from, toward, side, spin, sway }: Aim): void {
  const setting = (value: PerDifficulty = 0): number => forDifficulty(value, state.difficulty)
  const { bullet: kind, row, angle = 0, fall = 0, surge = 0, petals = 0, bounces = false, split = null } = volley
  const ways = setting(volley.ways)
  const opening = setting(volley.opening)
  const curl = side * setting(volley.curl) + 0
  const curves = curl !== 0 || fall !== 0 || state.comingWind !== 0
  const colour = colourOf(volley, curves)
  for (let way = 0; way < ways; way++) {
    const spread = angleOfWay(way, ways, setting(volley.arc))
    // A way's place is in pixels along a row, or else in degrees around the gun.
    const place = row ? wrapped(((way + 0.5) * row) / ways - row / 2 + spin, row) : wrapped(spread + spin, 360)
    if (Math.abs(place - sway) < opening / 2) continue
    const swayed = opening > 0 ? place : place + sway
    const direction = rotated(toward, side * (angle + (row ? 0 : swayed)))
    const fastest = setting(volley.speed) * bulletSpeedUp(state) * (1 + PETAL_DEPTH * sine(petals * spread))
    for (let layer = 0; layer < setting(volley.layers ?? 1); layer++) {
      const speed = fastest * (1 - LAYER_SLOWING * layer)
      const x = from.x + (row ? side * swayed : 0)
      const vx = direction.x * speed + 0
      const vy = direction.y * speed + 0
      state.bullets.push({
        kind,
        x,
        y: from.y,
        vx,
        vy,
        colour,
        since: state.time,
        curl,
        surge,
        bounces,
        fall,
        split,
        grazedBy: 0,
      })
    }
  }
}

function fireBeams(state: State, gun: BeamGun, muzzle: Muzzle, side: number): void {
  const { difficulty, time } = state
  const toward = gun.aimed ? aimFrom(state, muzzle) : DOWN
  const beams = forDifficulty(gun.beams, difficulty)
  const armedAt = time + forDifficulty(BEAM_WARNING_MS, difficulty)
  for (let way = 0; way < beams; way++) {
    const { x, y } = rotated(toward, side * ((gun.angle ?? 0) + angleOfWay(way, beams, gun.arc ?? 0)))
    state.beams.push({
      owner: muzzle.id,
      x: muzzle.x,
      y: muzzle.y,
      reach: { x: x * BEAM_LENGTH + 0, y: y * BEAM_LENGTH + 0 },
      turn: (side * forDifficulty(gun.sweep ?? 0, difficulty) * 1000) / gun.lasts + 0,
      armedAt,
      endsAt: armedAt + gun.lasts,
    })
  }
}

/** Returns which volley of its burst a gun fires at this time into the burst, if any. */
function volleyDue({ volleys = 1, gap = 0 }: BulletGun, into: number, { difficulty }: State): number | undefined {
  const volley = into === 0 ? 0 : into / forDifficulty(gap, difficulty)
  return Number.isInteger(volley) && volley < forDifficulty(volleys, difficulty) ? volley : undefined
}

/** Fires a gun if it is due at this age of its owner or its attack. */
export function fireGun(state: State, gun: Gun, age: number, muzzle: Muzzle): void {
  const { difficulty } = state
  const sinceFirst = age - (gun.wait ?? 0)
  if (sinceFirst < 0 || isSilent(gun, difficulty)) return
  const period = periodOf(gun, difficulty)
  const burst = Math.floor(sinceFirst / period)
  const into = sinceFirst % period
  const side = gun.alternates && burst % 2 === 1 ? -muzzle.side : muzzle.side
  if (isBeamGun(gun)) {
    if (into === 0) fireBeams(state, gun, muzzle, side)
    return
  }

  const volley = volleyDue(gun, into, state)
  if (volley === undefined) return
  // An aimed burst starts afresh each time, so that it is always centred on the player in the same way.
  const count = gun.aimed ? volley : burst * forDifficulty(gun.volleys ?? 1, difficulty) + volley
  const [reach = 0, swing = 1] = gun.sway ?? []
  fireVolley(state, gun, {
    from: muzzle,
    toward: gun.aimed ? aimFrom(state, muzzle) : DOWN,
    side,
    spin: count * (gun.spin ?? 0),
    sway: reach * sine((360 * count) / swing),
  })
}

/** Fires one volley from a point, as a mine does when it is shot. */
export function fireOnce(state: State, volley: Volley, from: Point, facing: Point = DOWN): void {
  fireVolley(state, volley, {
    from,
    toward: volley.aimed ? aimFrom(state, from) : facing,
    side: 1,
    spin: 0,
    sway: 0,
  })
}
