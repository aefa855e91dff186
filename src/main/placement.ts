import * as v from 'valibot'
import { fieldFormat } from '#shared/stored/field-format'

const Coordinate = v.pipe(v.number(), v.integer(), v.minValue(-100_000), v.maxValue(100_000))

const PlacementSchema = v.object({
  bounds: v.object({ x: Coordinate, y: Coordinate, width: Coordinate, height: Coordinate }),
  maximized: v.boolean(),
  fullScreen: v.boolean(),
})

export type Placement = v.InferOutput<typeof PlacementSchema>
export type Bounds = Placement['bounds']

export const PLACEMENT_FORMAT = fieldFormat<Placement>(PlacementSchema.entries, [])

export const MINIMUM_SIZE = { width: 400, height: 480 }
export const FIRST_SIZE = { width: 1120, height: 760 }

/** Puts the window wholly on the display that showed most of it, or in the middle of the first if that has gone. */
export function fitToDisplays(wanted: Bounds | undefined, workAreas: readonly [Bounds, ...Bounds[]]): Bounds {
  const showing = wanted && workAreas.filter((area) => overlap(wanted, area) > 0)
  const home = wanted && showing?.sort((a, b) => overlap(wanted, b) - overlap(wanted, a))[0]
  const area = home ?? workAreas[0]
  const width = clamp((wanted ?? FIRST_SIZE).width, MINIMUM_SIZE.width, area.width)
  const height = clamp((wanted ?? FIRST_SIZE).height, MINIMUM_SIZE.height, area.height)
  const [spareX, spareY] = [area.width - width, area.height - height]
  const x = home ? clamp(wanted.x, area.x, area.x + spareX) : area.x + Math.round(spareX / 2)
  const y = home ? clamp(wanted.y, area.y, area.y + spareY) : area.y + Math.round(spareY / 2)
  return { x, y, width, height }
}

const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max)

function overlap(a: Bounds, b: Bounds): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(0, width) * Math.max(0, height)
}
