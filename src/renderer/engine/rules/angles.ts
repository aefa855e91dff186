import type { Point } from './grid'

/** Returns a sine to six places, using only `+ - * /`, since `Math.sin` differs between JavaScript engines. */
export function sine(degrees: number): number {
  const turned = ((degrees % 360) + 360) % 360
  // The Taylor series below is accurate from -90 to 90 degrees, so the angle is folded into that range.
  let folded = turned
  if (turned > 270) folded = turned - 360
  else if (turned > 90) folded = 180 - turned
  const x = (folded * Math.PI) / 180
  const square = x * x
  return x * (1 - (square / 6) * (1 - (square / 20) * (1 - (square / 42) * (1 - (square / 72) * (1 - square / 110)))))
}

export function rotated({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [sine(degrees), sine(degrees + 90)]
  return { x: x * cos - y * sin, y: x * sin + y * cos }
}

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y))

/** Returns the unit vector from one point toward another. It points down if they are the same. */
export function heading(from: Point, to: Point): Point {
  const length = distance(from, to)
  return length === 0 ? { x: 0, y: 1 } : { x: (to.x - from.x) / length, y: (to.y - from.y) / length }
}
