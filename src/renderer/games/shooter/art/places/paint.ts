import { sprite, type Sprite } from '#engine/art/svg'
import { idOf } from '../markup'

const DEFINITION = /<(linearGradient|radialGradient|pattern) id="([^"]+)".*?<\/\1>/g

/** Makes a sprite of one region of a picture, keeping only the first copy of each gradient and pattern. */
export function framed(left: number, top: number, width: number, height: number, parts: readonly string[]): Sprite {
  const seen = new Set<string>()
  const body = parts
    .join('')
    .replace(DEFINITION, (definition, _, id: string) => (seen.has(id) ? '' : (seen.add(id), definition)))
    .replaceAll(' opacity="1"', '')
  return sprite(width, height, `<g transform="translate(${-left} ${-top})">${body}</g>`)
}

/** Makes a sprite of parts that are drawn around 0, 0. */
export const centred = (width: number, height: number, ...parts: string[]): Sprite =>
  framed(-width / 2, -height / 2, width, height, parts)

/** Makes a sprite that runs from x = -240 to 240 and joins its own copies on either side. */
export const crossing = (height: number, ...parts: string[]): Sprite => centred(482, height, ...parts)

export const moved = (x: number, y: number, degrees: number, ...parts: string[]): string =>
  `<g transform="translate(${x} ${y})rotate(${Math.round(degrees)})">${parts.join('')}</g>`

export const faded = (opacity: number, ...parts: string[]): string => `<g opacity="${opacity}">${parts.join('')}</g>`

const offset = (x: number, y: number): string => (x || y ? ` x="${+x.toFixed(1)}" y="${+y.toFixed(1)}"` : '')

/** A coat is the attributes of one layer of paint. This one fills a path. */
export const wash = (colour: string, opacity = 1, x = 0, y = 0): string =>
  `fill="${colour}" opacity="${opacity}"${offset(x, y)}`

/** This is a coat that follows a path. */
export const line = (colour: string, width: number, opacity = 1, x = 0, y = 0): string =>
  `fill="none" stroke="${colour}" stroke-width="${+width.toFixed(1)}" opacity="${opacity}"${offset(x, y)}`

export const dashed = (coat: string, dashes: string, cap: 'butt' | 'round' = 'butt'): string =>
  `${coat} stroke-dasharray="${dashes}" stroke-linecap="${cap}"`

/** Paints several coats on a path that is written only once. */
export function coats(path: string, ...list: string[]): string {
  if (!path) return ''
  const id = idOf(path)
  return `<defs><path id="${id}" d="${path}"/></defs>${list.map((coat) => `<use href="#${id}" ${coat}/>`).join('')}`
}

export const dashes = (path: string, colour: string, width: number, pattern: string, opacity = 1): string =>
  `<path d="${path}" ${dashed(line(colour, width, opacity), pattern)}/>`

/** Returns a function that fills a path with a repeating drawing. */
export function texture(width: number, height: number, ...parts: string[]): (path: string, opacity?: number) => string {
  const body = parts.join('')
  const id = idOf(body)
  const pattern = `<pattern id="${id}" width="${width}" height="${height}" patternUnits="userSpaceOnUse">${body}</pattern>`
  return (path, opacity = 1) => (path ? `${pattern}<path d="${path}" fill="url(#${id})" opacity="${opacity}"/>` : '')
}

type Stop = readonly [offset: number, colour: string, opacity?: number]

function gradient(kind: 'linear' | 'radial', geometry: string, path: string, stops: readonly Stop[]): string {
  const body = stops
    .map(([at, colour, opacity = 1]) => `<stop offset="${at}" stop-color="${colour}" stop-opacity="${opacity}"/>`)
    .join('')
  const id = idOf(geometry + body)
  return `<${kind}Gradient id="${id}" ${geometry}>${body}</${kind}Gradient><path d="${path}" fill="url(#${id})"/>`
}

/** Fills a path with a gradient that runs down it, leaning to the right by `lean`. */
export const blended = (path: string, lean: number, ...stops: Stop[]): string =>
  gradient('linear', `x2="${lean}" y2="1"`, path, stops)

/** Fills a path with a gradient that spreads from 0, 0 to an ellipse. */
export const radiant = (path: string, rx: number, ry: number, ...stops: Stop[]): string =>
  gradient(
    'radial',
    `gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1" gradientTransform="scale(${rx} ${ry})"`,
    path,
    stops,
  )

export type Copy = readonly [drawing: string, x: number, y: number, scale: number, degrees?: number]

/** Places copies of a few drawings, each of which is written only once. */
export function stamped(copies: readonly Copy[]): string {
  const ids = new Map<string, string>()
  const uses = copies.map(([drawing, x, y, scale, degrees]) => {
    if (!ids.has(drawing)) ids.set(drawing, idOf(drawing))
    const turn = degrees ? `rotate(${Math.round(degrees)})` : ''
    return `<use href="#${ids.get(drawing)}" transform="translate(${x} ${y})scale(${scale.toFixed(2)})${turn}"/>`
  })
  return `<defs>${[...ids].map(([drawing, id]) => `<g id="${id}">${drawing}</g>`).join('')}</defs>${uses.join('')}`
}
