import { mix } from '#shared/palette'

/** A sprite is a drawing: SVG markup on a canvas of its own size. */
export interface Sprite {
  readonly width: number
  readonly height: number
  readonly body: string
}

/** A game's art is its drawings, by name. */
export type Art = Readonly<Record<string, Sprite>>

export const sprite = (width: number, height: number, ...parts: string[]): Sprite => ({
  width,
  height,
  body: parts.join(''),
})

export const toSvg = ({ width, height, body }: Sprite): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" preserveAspectRatio="none" stroke-linecap="round" stroke-linejoin="round">${body}</svg>`

export const toUrl = (drawing: Sprite): string => `data:image/svg+xml,${encodeURIComponent(toSvg(drawing))}`

/** Places one drawing inside another, with its top left corner at `x`, `y`. */
export const place = (drawing: Sprite, x: number, y: number, scale = 1): string =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${drawing.body}</g>`

/** Returns `half` together with its mirror image in the line `x = axis`. */
export const mirrored = (axis: number, half: string): string =>
  `${half}<g transform="translate(${2 * axis} 0) scale(-1 1)">${half}</g>`

export const lighter = (colour: string, ratio: number): string => mix(colour, '#ffffff', ratio)
export const darker = (colour: string, ratio: number): string => mix(colour, '#070915', ratio)

/** Fills a path with a gradient. Gradients are named for their colours, so drawings can be combined. */
export function shaded(path: string, top: string, bottom: string): string {
  const id = `shade${top.slice(1)}${bottom.slice(1)}`
  const stops = `<stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/>`
  return `<linearGradient id="${id}" x2="0" y2="1">${stops}</linearGradient><path d="${path}" fill="url(#${id})"/>`
}

/** Draws a soft light that fades to nothing at its rim. */
export function glow(x: number, y: number, radius: number, colour: string, opacity: number, height = radius): string {
  const id = `glow${colour.slice(1)}`
  const stop = (offset: number, alpha: number): string =>
    `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${alpha}"/>`
  const gradient = `<radialGradient id="${id}">${stop(0, 1)}${stop(0.5, 0.4)}${stop(1, 0)}</radialGradient>`
  return `${gradient}<ellipse cx="${x}" cy="${y}" rx="${radius}" ry="${height}" fill="url(#${id})" opacity="${opacity}"/>`
}

type Radii = readonly [topLeft: number, topRight: number, bottomRight: number, bottomLeft: number]

/** Returns the path of a rectangle with rounded corners. */
export function rounded(x: number, y: number, width: number, height: number, radius: number | Radii): string {
  const [a, b, c, d] = typeof radius === 'number' ? [radius, radius, radius, radius] : radius
  const corner = (r: number, dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`
  return [
    `M${x + a} ${y}H${x + width - b}${corner(b, 1, 1)}`,
    `V${y + height - c}${corner(c, -1, 1)}`,
    `H${x + d}${corner(d, -1, -1)}`,
    `V${y + a}${corner(a, 1, -1)}z`,
  ].join('')
}

export const fill = (path: string, colour: string, opacity = 1): string =>
  `<path d="${path}" fill="${colour}" opacity="${opacity}"/>`

export const stroke = (path: string, colour: string, width: number, opacity = 1): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${opacity}"/>`

/** Returns the path of an ellipse, or of a circle if it is given one radius. */
export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`

/** Draws a four-pointed glint, for particles. */
export const spark = (colour: string): Sprite =>
  sprite(24, 24, fill('M12 0q2 10 12 12q-10 2-12 12q-2-10-12-12q10-2 12-12z', colour))
