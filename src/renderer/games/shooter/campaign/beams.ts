import { rotated } from '#engine/rules/angles'
import type { Point } from '#engine/rules/grid'
import { clamp } from '#engine/rules/numbers'
import { filterInPlace } from '../rules/movers'
import { TICKS_PER_SECOND } from '../rules/ticks'
import type { Beam, Emit, State, Target } from './state'

/** A beam burns within this distance of its middle line. */
export const BEAM_RADIUS = 6

export function nearestOnBeam({ x, y, reach }: Pick<Beam, 'x' | 'y' | 'reach'>, point: Point): Point {
  const lengthSquared = reach.x * reach.x + reach.y * reach.y || 1
  const share = clamp(((point.x - x) * reach.x + (point.y - y) * reach.y) / lengthSquared, 0, 1)
  return { x: x + reach.x * share, y: y + reach.y * share }
}

export function targetWithId({ enemies, boss }: Readonly<State>, id: number): Target | undefined {
  const isIt = (target: Target): boolean => target.id === id && target.health > 0
  return boss?.id === id ? boss : (enemies.find(isIt) ?? boss?.parts.find(isIt))
}

/** Keeps each beam on its owner and turns it. A beam ends with either of the things that hold it. */
export function moveBeams(state: State, emit: Emit): void {
  filterInPlace(state.beams, (beam) => {
    const owner = targetWithId(state, beam.owner)
    const partner = beam.partner === undefined ? undefined : targetWithId(state, beam.partner)
    if (!owner || state.time >= beam.endsAt || (beam.partner !== undefined && !partner)) return false
    beam.x = owner.x
    beam.y = owner.y
    if (partner) beam.reach = { x: partner.x - owner.x, y: partner.y - owner.y }
    else if (state.time === beam.armedAt) emit({ type: 'beam-fired' })
    else if (state.time > beam.armedAt && beam.turn !== 0)
      beam.reach = rotated(beam.reach, beam.turn / TICKS_PER_SECOND)
    return true
  })
}
