import { fill, glow, oval, sprite, type Sprite } from '#engine/art/svg'
import { range } from '#engine/rules/numbers'
import { box } from '../frames'

/** Scenery is cropped to the window's shape, and the well hides its middle, so its subjects stand toward the sides. */
export const WIDTH = 1600
export const HEIGHT = 900

export const scenery = (...parts: string[]): Sprite => sprite(WIDTH, HEIGHT, ...parts)

/** This function gives a whole number below `limit`. It is seeded, so a place is always drawn alike. */
export type RandomBelow = (limit: number) => number

/** Fills the picture down to `bottom` with evenly spaced colours. */
export function sky(bottom: number, ...colours: string[]): string {
  const stops = colours.map((colour, at) => `<stop offset="${at / (colours.length - 1)}" stop-color="${colour}"/>`)
  const gradient = `<linearGradient id="sky" x2="0" y2="1">${stops.join('')}</linearGradient>`
  return gradient + fill(box(0, 0, WIDTH, bottom), 'url(#sky)')
}

/** Scatters stars, which thin out toward `bottom`. */
export function stars(random: RandomBelow, count: number, bottom: number): string {
  const layer = (radius: number, share: number): string =>
    range(1, Math.round(count * share))
      .map(() => oval(random(WIDTH), Math.min(random(bottom), random(1.5 * bottom)), radius))
      .join('')
  return (
    fill(layer(1, 0.65), '#ffffff', 0.45) +
    fill(layer(1.5, 0.27), '#dfe6ff', 0.7) +
    fill(layer(2.2, 0.08), '#fff4dc', 0.9)
  )
}

export function moon(x: number, y: number, radius: number, colour: string): string {
  const craters =
    oval(x - 0.35 * radius, y - 0.25 * radius, 0.2 * radius) +
    oval(x + 0.3 * radius, y + 0.35 * radius, 0.26 * radius) +
    oval(x + 0.35 * radius, y - 0.45 * radius, 0.11 * radius)
  return glow(x, y, 4 * radius, colour, 0.4) + fill(oval(x, y, radius), colour) + fill(craters, '#3a2a5a', 0.12)
}

export const sun = (x: number, y: number, radius: number): string =>
  glow(x, y, 6 * radius, '#fff6d8', 0.85) + fill(oval(x, y, radius), '#fffdf0')

/** Draws fair-weather clouds, with flat bases. */
export function cumulus(...places: (readonly [x: number, y: number, size: number])[]): string {
  const outline = 'M0 0a26 26 0 0 1 30-34 44 44 0 0 1 82-18 32 32 0 0 1 52 18 20 20 0 0 1 14 34z'
  return places
    .map(([x, y, size]) => `<g transform="translate(${x} ${y}) scale(${size})">${fill(outline, '#ffffff', 0.8)}</g>`)
    .join('')
}

/** Returns the outline of a range of hills, whose tops are up to `height` above `foot`. */
export function ridge(random: RandomBelow, foot: number, height: number, step: number): string {
  const points = range(0, Math.ceil(WIDTH / step) + 1).map(
    (at) => `${at * step - random(step / 2)} ${foot - (at % 2 ? height / 2 + random(height / 2) : random(height / 3))}`,
  )
  return `M0 ${foot}L${points.join('L')}V${foot}z`
}

/** Returns short level strokes, which widen toward the viewer as a light's reflection does. */
export const ripples = (random: RandomBelow, x: number, top: number, spread: number): string =>
  range(0, 15)
    .map((row) => {
      const length = 20 + random(40 + 7 * row)
      return `M${x - length / 2 + random(spread) - spread / 2} ${top + 8 + (row * (HEIGHT - top)) / 16}h${length}`
    })
    .join('')
