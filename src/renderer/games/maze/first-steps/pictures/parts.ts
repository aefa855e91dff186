// Every picture is drawn on a square of 200 units, and is seen through the circle that fits in it.
import { at } from '#engine/art/illustration'
import { fill, mirrored, oval, stroke } from '#engine/art/svg'
import { around } from '../../art/shapes'

export interface Friend {
  readonly backdrop: string
  /** The figure alone makes the silhouette. */
  readonly figure: string
}

export const [INK, WHITE, BLUSH] = ['#35263b', '#ffffff', '#ff8f9c']

export const blob = (x: number, y: number, rx: number, ry: number, colour: string): string =>
  fill(oval(x, y, rx, ry), colour)

export const disc = (x: number, y: number, radius: number, colour: string): string => blob(x, y, radius, radius, colour)

/** Draws a shape with its corners rounded off. */
export const soft = (path: string, colour: string, width = 5): string =>
  fill(path, colour) + stroke(path, colour, width)

/** Draws the left half of a figure, and its mirror image on the right. */
export const both = (...half: string[]): string => mirrored(100, half.join(''))

export const eye = (x: number, y: number, radius = 5): string =>
  blob(x, y, radius, radius * 1.15, INK) + disc(x + radius * 0.3, y - radius * 0.4, radius * 0.36, WHITE)

/** Draws two eyes that have the same light in them, on each side of the middle. */
export const eyes = (apart: number, y: number, radius = 5): string =>
  eye(100 - apart, y, radius) + eye(100 + apart, y, radius)

export const cheek = (x: number, y: number, radius = 7): string => fill(oval(x, y, radius, radius * 0.7), BLUSH, 0.75)

export const smile = (x: number, y: number, half: number, colour = INK): string =>
  stroke(`M${x - half} ${y}q${half} ${half} ${2 * half} 0`, colour, 2.6)

export const laugh = (x: number, y: number, half: number): string =>
  soft(`M${x - half} ${y}h${2 * half}a${half} ${half} 0 0 1 ${-2 * half} 0z`, '#7a2942', 2) +
  blob(x, y + half * 0.68, half * 0.55, half * 0.34, BLUSH)

/** Draws a nose, with the mouth of a cat or a rabbit under it. */
export const muzzle = (y: number, colour: string): string =>
  stroke(`M100 ${y}v6q-4 7-10 2M100 ${y + 6}q4 7 10 2`, INK, 2.4) + soft(`M96 ${y - 2}h8l-4 4z`, colour, 4)

export const daisy = (x: number, y: number, colour: string, scale = 1): string =>
  at(x, y, stroke('M0 0v18', '#3f9a55', 2.5) + around(5, disc(0, -5.5, 4, colour)) + disc(0, 0, 3.2, '#ffc93c'), scale)

export const cloud = (x: number, y: number, scale = 1): string =>
  at(x, y, fill('M-18 8a8 8 0 0 1 0-16a12 12 0 0 1 22-5a9 9 0 0 1 13 6a7.5 7.5 0 0 1 0 15z', WHITE, 0.9), scale)

export const twinkle = (x: number, y: number, scale = 1, colour = '#ffeaa0'): string =>
  at(x, y, fill('M0-6q1 5 6 6q-5 1-6 6q-1-5-6-6q5-1 6-6z', colour), scale)

export const bubble = (x: number, y: number, radius: number): string => stroke(oval(x, y, radius), WHITE, 1.8, 0.7)

export const sky = (colour: string): string => fill('M0 0h200v200H0z', colour)

export const hill = (y: number, colour: string, lean = 0): string =>
  fill(`M0 ${y + lean}Q100 ${y - 24} 200 ${y - lean}V200H0z`, colour)

export const waves = (y: number, colour: string): string => fill(`M-10 ${y}${'q14 10 28 0'.repeat(8)}V200H-10z`, colour)

export const meadow = (colour: string): string => sky(colour) + hill(140, '#b4e08a', 12) + hill(166, '#84c86a', -4)

export const night = (colour: string): string =>
  sky(colour) + twinkle(36, 60) + twinkle(68, 24, 0.7) + twinkle(166, 62, 0.8) + twinkle(140, 28, 0.6)

export const snow = (): string =>
  [disc(34, 62, 3, WHITE), disc(58, 30, 2.4, WHITE), disc(150, 38, 3, WHITE), disc(174, 80, 2.4, WHITE)].join('')

export const shade = (x: number, y: number, radius: number): string => fill(oval(x, y, radius, 6), INK, 0.14)
