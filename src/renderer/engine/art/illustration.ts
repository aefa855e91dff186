import { place, sprite, type Sprite } from './svg'

/** A cover's subject lies in this square. Most screens show no more of it. */
const COVER_SIZE = 320
/** Home shows a cover as a poster, which goes on above the square and below it. The card's text covers the bottom of it. */
export const POSTER = { top: -60, width: COVER_SIZE, height: 540 }

export const coverOf = (...parts: string[]): Sprite => sprite(COVER_SIZE, COVER_SIZE, ...parts)

/** A motion lists evenly spaced keyframes. It begins and ends as its part is drawn. */
export interface Motion {
  readonly transform?: readonly string[]
  readonly opacity?: readonly number[]
  readonly transformOrigin?: readonly [string, string]
}

/** Marks a part of a cover that moves when its card on Home gains the focus or the pointer. */
export const moving = (motion: Motion, ...parts: string[]): string =>
  `<g opacity="${motion.opacity?.[0] ?? 1}" data-motion='${JSON.stringify(motion)}'>${parts.join('')}</g>`

/** Returns a motion that turns about a point through each of these angles. */
export const swing = (x: number, y: number, ...degrees: number[]): Motion => ({
  transform: [0, ...degrees, 0].map((angle) => `rotate(${angle}deg)`),
  transformOrigin: [`${x}px ${y}px`, `${x}px ${y}px`],
})

/** Returns a motion that goes through each of these offsets. */
export const drift = (...offsets: (readonly [x: number, y: number])[]): Motion => ({
  transform: [[0, 0], ...offsets, [0, 0]].map(([x, y]) => `translate(${x}px,${y}px)`),
})

/** Fills the whole width from `top` to `bottom` with evenly spaced colours. */
export function band(top: number, bottom: number, ...colours: string[]): string {
  const id = `band${colours.join('').replaceAll('#', '')}`
  const stops = colours.map(
    (colour, index) => `<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`,
  )
  return `<linearGradient id="${id}" x2="0" y2="1">${stops.join('')}</linearGradient><path d="M0 ${top}h${COVER_SIZE}V${bottom}H0z" fill="url(#${id})"/>`
}

export const repeat = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('')

/** Repeats a small shape over the whole width from `top` to `bottom`, evenly but in no visible order. */
export const strewn = (count: number, top: number, bottom: number, shape: (x: number, y: number) => string): string =>
  repeat(count, (index) =>
    shape(
      Math.round(((index * index * 0.137 + index * 0.31 + 0.07) % 1) * COVER_SIZE),
      Math.round(top + ((index * 0.618 + 0.2) % 1) * (bottom - top)),
    ),
  )

/** Returns the path of a point, which a round stroke makes into a dot. */
export const dot = (x: number, y: number): string => `M${x} ${y}h.1`

/** Places a part that is drawn about the origin. */
export const at = (x: number, y: number, part: string, scale = 1, degrees = 0): string =>
  `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${part}</g>`

/** Returns a drawing with its centre at the origin. */
export const centred = (drawing: Sprite): string => place(drawing, -drawing.width / 2, -drawing.height / 2)
