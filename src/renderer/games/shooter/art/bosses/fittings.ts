import { darker, fill, glow, lighter, oval, stroke } from '#engine/art/svg'
import { tenths } from '../markup'
import { at, copies, CREAM, dashes, GUNMETAL, INK, IRON, pair, panel, RED, STEEL, strokes } from './paint'
import { block, cog, repeat } from './paths'

export const seams = (path: string): string => stroke(path, INK, 0.8, 0.5)
export const rivets = (path: string): string => dashes(path, INK, 1.2, '1.2 3.6', 0.5)
export const shade = (path: string, opacity = 0.25): string => fill(path, INK, opacity)
export const shine = (path: string, opacity = 0.25): string => fill(path, '#fff', opacity)

export const vent = (path: string, width: number, slats = GUNMETAL): string =>
  dashes(path, INK, width, 'none') + dashes(path, slats, width - 2, '1.4 1.8')

export const pipe = (path: string, colour: string, width: number): string =>
  strokes(path, [INK, width + 2.2], [colour, width], ['#fff', tenths(width / 3), 0.3])

export const hose = (path: string, colour: string, width: number): string =>
  strokes(path, [INK, width + 2], [colour, width]) + dashes(path, INK, width, '1 2', 0.5)

export const neon = (path: string, colour: string, width = 2): string =>
  strokes(path, [colour, width * 3.5, 0.22], [colour, width], [lighter(colour, 0.7), tenths(width / 2.5)])

/** Returns a ragged outline through a flat list of x and y values. Its lumps are uneven, but the same each time. */
function ragged(points: readonly number[]): string {
  const sides = repeat(points.length / 2 - 1, (side) => {
    const [x, y, toX, toY] = points.slice(2 * side) as [number, number, number, number]
    const lumps = Math.ceil(Math.hypot(toX - x, toY - y) / 11)
    const point = (step: number, offset: number): string =>
      `${Math.round(x + ((toX - x) * step) / lumps + offset)} ${Math.round(y + ((toY - y) * step) / lumps - offset / 2)} `
    return repeat(lumps, (i) => point(i + 0.5, 4 + 3 * Math.sin(side + i * 2.4)) + point(i + 1, -1.5 * Math.cos(i * 4)))
  })
  return `M${points[0]} ${points[1]}Q${sides}z`
}

/** Draws white water to the right of x = 0 and mirrors it: a thin wash in layers, and bright crests over it. */
export function foam(outline: readonly number[], crests: string): string {
  const wash = fill(ragged(outline), '#e8fbff', 0.2)
  return pair(copies(['scale(.93 .97)', 'scale(.87 .93)'], wash), fill(crests, '#f4feff', 0.85))
}

/** Draws a jet's flame, which points up. It is solid, so that it has a clean shadow. */
export const exhaust = (x: number, y: number): string =>
  at(x, y, fill('M-8 0-7-11-4-7 0-17 4-7 7-11 8 0z', '#2fb4ee'), fill('M-6 0-4-4 0-9 4-4 6 0z', '#c9f8ff'))

/** Draws streaks of oil and soot that the wind has dragged backwards. */
export const grime = (path: string, length: number): string =>
  dashes(path, INK, length, '2 7 1 3 4 11', 0.1) + dashes(path, INK, length / 2, '3 5 1 9', 0.1)

/** Draws the yellow and black stripes that mark fuel. */
export function hazard(x: number, y: number, width: number, height: number): string {
  const count = Math.ceil((width + height) / 12)
  const bands = repeat(count, (i) => `M${x + i * 12} ${y}h6l${-height} ${height}h-6z`)
  return fill(`M${x} ${y}h${width}v${height}h${-width}z`, '#ffc61f') + fill(bands, '#1b1d26')
}

/** Draws the enemy air force's badge. */
export const badge = (x: number, y: number): string =>
  at(x, y, fill('M-8-7H8V2L0 9-8 2z', CREAM), fill('M-6-5 0-1 6-5V1L0 6-6 1z', RED))

/** Draws the main gun's eye. It is angular and has a slit, so that it is never taken for a bullet. */
export function core(radius: number, colour: string, housing = GUNMETAL): string {
  const r = (ratio: number): number => tenths(radius * ratio)
  return [
    fill(oval(2, 3, radius), INK, 0.35),
    panel(cog(8, [r(1.06), 0.5]), housing),
    dashes(oval(0, 0, r(0.85)), INK, r(0.14), `${r(0.2)} ${r(0.467)}`, 0.7),
    panel(cog(6, [r(0.72), 0]), darker(colour, 0.55)),
    fill(cog(6, [r(0.56), 0]), colour, 0.75),
    glow(0, 0, r(0.9), lighter(colour, 0.4), 0.9),
    fill(
      `M${r(-0.62)} ${r(-0.36)}L0 ${r(-0.72)} ${r(0.62)} ${r(-0.36)}V${r(-0.3)}L0 ${r(-0.16)} ${r(-0.62)} ${r(-0.3)}z`,
      INK,
      0.45,
    ),
    fill(`M0 ${r(-0.48)}Q${r(0.3)} 0 0 ${r(0.48)}Q${r(-0.3)} 0 0 ${r(-0.48)}`, INK),
  ].join('')
}

/** Draws the torn holes that a pair of parts leave. They are small enough for the parts to hide. */
export function sockets(...places: (readonly [x: number, y: number, radius: number])[]): string {
  const tear = 'M-3-17 2-13 9-16 10-9 17-6 13 0 17 7 10 9 8 16 1 13-6 17-8 11-16 9-13 2-17-4-11-8-11-14z'
  const hole = [
    glow(0, 0, 30, '#0a0810', 1),
    stroke('M9-16l5-5M17 7l6 1M-6 17l-1 6M-17-4l-6-3M-3-17l-2-6', INK, 1.2),
    `<path d="${tear}" fill="#0d0b12" stroke="#8d8582"/>`,
    stroke('M-12-5H4M-3 4H12M-5-12V9M5-4V12', '#4c4a56', 2),
    glow(1, 2, 12, '#e2400f', 0.75),
    stroke('M9-9Q0-8 2 0M-11 6q6-5 8 3M-13 2l-2 6 7 2M10-9l5 3', '#e0702a', 1.1),
  ].join('')
  const moves = places.map(([x, y, radius]) => `translate(${x} ${y}) scale(${Math.round((radius / 26) * 100) / 100})`)
  const uses = moves.map((move) => `<use href="#boss-socket" transform="${move}"/>`)
  return `<defs><g id="boss-socket">${hole}</g></defs>${pair(...uses)}`
}

/** Draws a gun barrel that points down. */
export const barrel = (x: number, y: number, length: number, radius: number): string =>
  panel(`M${x - radius} ${y}h${2 * radius}v${length}h${-2 * radius}z`, STEEL, 'tube') +
  panel(block(x, y + length - 2, radius + 1, 3, 1), IRON)

/** Draws the blur of a propeller, seen edge on. */
export const propeller = (y: number, radius: number): string =>
  fill(oval(0, y, radius, 4), '#e9f1f7', 0.4) +
  fill(`M${-radius} ${y}q${radius / 2} -5 ${radius} 0t${radius} 0z`, INK, 0.75)
