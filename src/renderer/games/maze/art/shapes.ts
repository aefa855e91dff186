// These shapes are shared by Maze's drawings. A square is 64 units on a side.
import { at, repeat } from '#engine/art/illustration'
import { darker, fill, lighter, oval } from '#engine/art/svg'

export const SQUARE = 'M0 0h64v64H0z'
/** Outlines and shadows have this colour in every world. */
export const SHADE = '#140f24'

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`

export const faded = (part: string, opacity: number): string => `<g opacity="${opacity}">${part}</g>`

export const dashed = (part: string, pattern: string): string => `<g stroke-dasharray="${pattern}">${part}</g>`

/** Draws a line round the filled shapes of a part, so that it shows on any ground. */
export const outlined = (part: string, width = 4, colour = SHADE): string =>
  `<g stroke="${colour}" stroke-width="${width}">${part}</g>${part}`

/** Repeats a part evenly round the origin. */
export const around = (count: number, part: string): string =>
  repeat(count, (index) => at(0, 0, part, 1, (360 * index) / count))

/** Draws the shadow of something that stands at the origin. */
export const shadow = (radius: number): string => fill(oval(2, -1, radius, radius * 0.32), SHADE, 0.26)

/** Draws a ball of leaves or of stone, lit from the top left. */
export const clump = (x: number, y: number, radius: number, colour: string): string =>
  fill(oval(x, y, radius), darker(colour, 0.2)) +
  fill(oval(x - radius * 0.08, y - radius * 0.14, radius * 0.86), colour) +
  fill(oval(x - radius * 0.28, y - radius * 0.38, radius * 0.42, radius * 0.32), lighter(colour, 0.16))

/** Returns a number that looks random and depends only on the square, so that what it scatters never moves. */
export function hashOf(square: number): number {
  const mixed = Math.imul(square + 1, 0x9e3779b1)
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16
}

/** Each call returns a whole number from `min` to `max`. */
export type Dice = (min: number, max: number) => number

export function diceOf(seed: number): Dice {
  let count = seed * 7919
  return (min, max) => min + (hashOf(count++) % (max - min + 1))
}

interface Stamps {
  readonly count: number
  /** This must be somewhere in the same picture. */
  readonly definitions: string
  at(index: number, x: number, y: number, scale: number): string
}

/** Defines each part once, for a picture that uses it many times. */
export const stamps = (name: string, parts: readonly string[]): Stamps => ({
  count: parts.length,
  definitions: `<defs>${parts.map((part, index) => `<g id="${name}${index}">${part}</g>`).join('')}</defs>`,
  at: (index, x, y, scale) =>
    `<use href="#${name}${index}" transform="translate(${x} ${y}) scale(${scale.toFixed(2)})"/>`,
})

export const diamond = (x: number, y: number, reach: number): string =>
  `M${x} ${y - reach}l${reach} ${reach} ${-reach} ${reach} ${-reach} ${-reach}z`
