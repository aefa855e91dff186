// These paths use only the absolute commands M, L, Q and C, so that each pair of numbers is a point that can be moved.
import { tenths } from '../markup'

export type Mapping = (x: number, y: number) => readonly [number, number]

const POINT = /(-?[\d.]+)(?: |(?=-))(-?[\d.]+)/g

export const mapPath = (path: string, mapping: Mapping): string =>
  path.replaceAll(POINT, (_, x: string, y: string) => ` ${mapping(Number(x), Number(y)).map(tenths).join(' ')}`)

export const flip: Mapping = (x, y) => [-x, y]

export function rotation(degrees: number): Mapping {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)]
  return (x, y) => [x * cos - y * sin, x * sin + y * cos]
}

/** Closes an outline from its right half, which starts with a lone point and ends on the line x = 0. */
export function symmetric(half: string): string {
  const commands = half.match(/[LQC][^LQC]+/g)!
  const points = mapPath(half, flip).match(POINT)!.reverse().slice(1)
  const back = commands
    .reverse()
    .map((command) => command[0] + points.splice(0, command.match(POINT)!.length).join(' '))
  return `${half}${back.join('')}z`
}

const CIRCLE = symmetric('M0-100C55-100 100-55 100 0C100 55 55 100 0 100')

export const disc = (x: number, y: number, rx: number, ry = rx): string =>
  mapPath(CIRCLE, (across, down) => [x + (across * rx) / 100, y + (down * ry) / 100])

/** Returns a rectangle around the point `x`, `y`, with rounded corners. */
export function box(x: number, y: number, width: number, height: number, radius = 1): string {
  const [a, b] = [tenths(width / 2), tenths(height / 2)]
  const [c, d] = [tenths(a - radius), tenths(b - radius)]
  const outline = symmetric(`M0 ${-b}L${c} ${-b}Q${a} ${-b} ${a} ${-d}L${a} ${d}Q${a} ${b} ${c} ${b}L0 ${b}`)
  return mapPath(outline, (across, down) => [x + across, y + down])
}

/** Repeats a path in a row, each copy moved on by `dx`, `dy`. */
export const row = (path: string, count: number, dx: number, dy: number): string =>
  Array.from({ length: count }, (_, index) => mapPath(path, (x, y) => [x + index * dx, y + index * dy])).join('')

/** Repeats a path evenly around the origin. */
export const around = (path: string, count: number): string =>
  Array.from({ length: count }, (_, index) => mapPath(path, rotation((360 * index) / count))).join('')
