import { glow, oval, sprite, type Art, type Sprite } from '#engine/art/svg'
import { range } from '#engine/rules/numbers'
import { between, seedRandom } from '#engine/rules/random'
import { CREAM, GUNMETAL, RED } from './livery'
import { line, paint, unit } from './parts'
import { disc, mapPath, rotation } from './paths'

const SOOT = '#3d2c26'

/** Returns a ragged round outline, whose radius wanders between `min` and `max`. */
function blot(seed: string, min: number, max: number, corners: number, smooth = false): string {
  const random = seedRandom(seed)
  const points = range(0, corners - 1).map((index) => rotation((360 * index) / corners)(0, between(random, min, max)))
  const text = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)}`
  if (!smooth) return `M${points.map(([x, y]) => text(x, y)).join(' ')}z`
  const midway = (index: number): string => {
    const [from, to] = [points[index % corners]!, points[(index + 1) % corners]!]
    return text((from[0] + to[0]) / 2, (from[1] + to[1]) / 2)
  }
  return `M${midway(corners - 1)}${points.map(([x, y], index) => `Q${text(x, y)} ${midway(index)}`).join('')}z`
}

/** Scatters copies of a small shape between two distances from the centre. */
function scatter(seed: string, path: string, count: number, min: number, max: number): string {
  const random = seedRandom(seed)
  return range(1, count)
    .map(() => {
      const [turn, reach, size] = [
        rotation(between(random, 0, 359)),
        between(random, min, max),
        between(random, 6, 13) / 10,
      ]
      return mapPath(path, (x, y) => turn(x * size, y * size + reach))
    })
    .join('')
}

const SCRAP = 'M-2.4-1L1-2 2.6 1-1 1.8z'

const crater = (): Sprite =>
  unit(
    72,
    72,
    ['scorch', 'soot', 'ash'].map((seed) => paint(blot(seed, 14, 33, 46), SOOT, 0.1)),
    paint(blot('pit', 12, 20, 12, true), SOOT, 0.16),
    paint(scatter('cinders', SCRAP, 12, 4, 22), '#cdbba4', 0.5),
    paint(scatter('clods', SCRAP, 10, 16, 30), SOOT, 0.4),
    paint('M-13-6L-3-11 0-5-5-4-8 1zM5 5L14 3 12 11 7 10z', GUNMETAL, 0.85),
    line('M-13-6L-3-11M5 5L14 3M-9 12L-2 7 0 9M6-13L13-8', '#c4c0bc', 1.2, 0.8),
    paint(scatter('scrap', SCRAP, 4, 8, 22), RED, 0.6),
  )

const PLANKS = 'M-17-9L-2-14-1-11-16-6zM6-3L18 6 16 8.6 4-0.4zM-11 8L-1 14-2.6 16.4-12.6 10.6zM11-19L14-20 16-12 13-11z'

const slick = (): Sprite =>
  unit(
    80,
    80,
    paint(blot('film', 26, 40, 13, true), '#e4fbf6', 0.12),
    paint(blot('froth', 10, 28, 14, true), '#ffffff', 0.14),
    line('M-24 6Q-22-18 0-22M22-4Q24 16 4 22', '#d8c8f4', 3, 0.24),
    line('M-20 8Q-18-14 2-18M18-2Q19 13 2 18', '#f4f4c0', 2, 0.2),
    line(scatter('foam', 'M-5 0Q0 2 5 0', 20, 20, 35), '#ffffff', 1.3, 0.55),
    paint(scatter('bubbles', disc(0, 0, 0.9), 30, 3, 32), '#ffffff', 0.55),
    line(PLANKS, '#ffffff', 2.6, 0.35),
    paint(PLANKS, '#c49c66'),
    paint(scatter('trim', SCRAP, 3, 5, 22), CREAM, 0.7),
  )

/** Draws foam that starts at the stern, at the bottom, and spreads and thins toward the top. */
function wake(): Sprite {
  const random = seedRandom('wake')
  const foam = (path: string, opacity: number): string =>
    `<path d="${path}" fill="url(#wake-foam)" opacity="${opacity}"/>`
  const fade =
    '<stop stop-color="#fff" stop-opacity="0"/><stop offset=".85" stop-color="#fff"/><stop offset="1" stop-color="#fff" stop-opacity=".3"/>'
  /** Returns a ragged ribbon, whose middle runs from `start` at the stern to `end` at the top. */
  const ribbon = (start: number, end: number, width: number): string => {
    const edge = (side: number): string[] =>
      range(0, 29).map((step) => {
        const half = (width * between(random, 3, 10) * Math.min(1, step / 3)) / 10
        return `${(30 + start + (end - start) * (step / 29) ** 0.8 + side * half).toFixed(1)} ${118 - step * 4}`
      })
    return `M${[...edge(1), ...edge(-1).reverse()].join(' ')}z`
  }
  const bubbles = range(0, 110).map((y) =>
    oval(30 + between(random, -8 - (y >> 3), 8 + (y >> 3)), 114 - y, between(random, 4, 12) / 10),
  )
  return sprite(
    60,
    120,
    `<linearGradient id="wake-foam" x2="0" y2="1">${fade}</linearGradient>`,
    foam('M22 118Q6 70 2 2H58Q54 70 38 118z', 0.22),
    ...[-1, 1].map(
      (side) =>
        foam(ribbon(side * 8, side * 25, 3.6), 0.45) +
        foam(ribbon(side * 8, side * 26, 1.5), 0.9) +
        foam(ribbon(side * 3, side * 11, 2.4), 0.45),
    ),
    foam(bubbles.join(''), 0.8),
    glow(30, 92, 10, '#ffffff', 0.9, 28),
  )
}

/** Returns the marks that targets leave on the ground and the sea. */
export const traces = (): Art => ({ crater: crater(), slick: slick(), wake: wake() })
