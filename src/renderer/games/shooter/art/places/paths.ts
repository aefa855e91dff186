import type { Point } from '#engine/rules/grid'
import { rolls, type Spot } from './strip'

const { round, sin, cos, PI } = Math

const pair = (x: number, y: number): string => (y < 0 ? `${x}${y}` : `${x} ${y}`)

/** Reads a flat list of x and y. */
export const points = (...values: number[]): Point[] =>
  Array.from({ length: values.length / 2 }, (_, at) => ({ x: values[2 * at]!, y: values[2 * at + 1]! }))

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index))

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
})

export const shifted = (list: readonly Point[], x: number, y: number, scale = 1): Point[] =>
  list.map((point) => ({ x: point.x * scale + x, y: point.y * scale + y }))

/** Joins points with straight lines, written as steps because those take fewer digits. */
export function polyline(list: readonly Point[]): string {
  let [path, x, y] = ['', 0, 0]
  for (const [at, point] of list.entries()) {
    const step = pair(round(point.x) - x, round(point.y) - y)
    path += at < 2 ? (at === 0 ? 'M' : 'l') + step : step.startsWith('-') ? step : ` ${step}`
    x = round(point.x)
    y = round(point.y)
  }
  return path
}

/** Returns the area between two smooth edges that run the same way. */
export const ribbon = (one: readonly Point[], other: readonly Point[]): string =>
  `${curve(one)}L${curve(other.toReversed()).slice(1)}z`

export const polygon = (list: readonly Point[]): string => `${polyline(list)}z`

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${pair(round(x), round(y))}h${round(width)}v${round(height)}h${-round(width)}z`

/** Repeats a path of relative commands at each point. */
export const atEach = (list: readonly Point[], path: string): string =>
  list.map(({ x, y }) => `M${pair(round(x), round(y))}${path}`).join('')

/** Returns a path that shows as discs when it is stroked, which is far shorter than a path of circles. */
export const dots = (list: readonly Point[]): string => atEach(list, 'h.1')

/** Returns a smooth open path that is steered by the points. */
export function curve(list: readonly Point[]): string {
  const whole = list.map(({ x, y }) => ({ x: round(x), y: round(y) }))
  const [start, bend, end] = [between(whole[0]!, whole[1]!, 0.5), whole[1]!, between(whole[1]!, whole[2]!, 0.5)]
  // Each `t` mirrors the last control point, which lands on the next point of the list.
  const rest = whole.slice(3).map(({ x, y }, at) => pair((x - whole[at + 1]!.x) / 2, (y - whole[at + 1]!.y) / 2))
  return `M${pair(start.x, start.y)}Q${pair(bend.x, bend.y)} ${pair(end.x, end.y)}${rest.length > 0 ? 't' : ''}${rest.join(' ').replaceAll(' -', '-')}`
}

export const loop = (list: readonly Point[]): string => `${curve([...list, list[0]!, list[1]!])}z`

/** Closes a path that runs down a tile, so that it covers all between itself and `x`. */
export const sideOf = (path: string, x: number): string => `${path}H${x}V-90z`

/** Returns points around an ellipse, each drawn inward by up to `roughness` of the radius. */
export function ring(x: number, y: number, rx: number, ry: number, count: number, roughness = 0, seed = 1): Spot[] {
  const roll = rolls(seed * 7717)
  return times(count, (index) => {
    const [angle, reach] = [((index + seed * 0.37) / count) * 2 * PI, 1 - roll(0, roughness)]
    return { x: x + cos(angle) * rx * reach, y: y + sin(angle) * ry * reach, roll }
  })
}

export const blob = (x: number, y: number, rx: number, ry: number, seed: number, count = 11): string =>
  loop(ring(x, y, rx, ry, count, 0.3, seed))

/** Returns points spread evenly but loosely over an ellipse. */
export function patch(x: number, y: number, rx: number, ry: number, count: number, seed: number): Spot[] {
  const roll = rolls(seed * 3571)
  return times(count, (index) => {
    const [angle, reach] = [index * 2.4 + seed + roll(0, 0.7), Math.sqrt((index + roll()) / count)]
    return { x: round(x + cos(angle) * rx * reach), y: round(y + sin(angle) * ry * reach), roll }
  })
}

/** Joins points that run clockwise with outward arcs, like a cloud's edge. */
export function scalloped(list: readonly Point[]): string {
  const arcs = list.map((from, at) => {
    const to = list[(at + 1) % list.length]!
    const radius = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * 0.58)
    return `A${radius} ${radius} 0 0 1 ${pair(round(to.x), round(to.y))}`
  })
  return `${polyline(list.slice(0, 1))}${arcs.join('')}z`
}

/** Returns the outline of the shadow that a roughly convex shape, given clockwise, throws by `x`, `y`. */
export function swept(list: readonly Point[], x: number, y: number): string {
  const facesAway = (from: Point, to: Point): boolean => (to.y - from.y) * x - (to.x - from.x) * y > 0
  return polygon(
    list.flatMap((point, at) => {
      const [before, after] = [facesAway(list.at(at - 1)!, point), facesAway(point, list[(at + 1) % list.length]!)]
      const far = { x: point.x + x, y: point.y + y }
      return before === after ? [before ? far : point] : before ? [far, point] : [point, far]
    }),
  )
}
