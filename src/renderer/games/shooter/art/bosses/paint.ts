import { darker, lighter, sprite, type Sprite } from '#engine/art/svg'
import { idOf } from '../markup'
import { flipped } from './paths'

export const INK = '#141a2b'
export const IRON = '#2c3446'
export const GUNMETAL = '#566178'
export const STEEL = '#a3b0c2'
export const CREAM = '#eadfc4'
export const RED = '#d43d2c'
export const ORANGE = '#f2681f'
export const GOLD = '#e6ae35'
export const CYAN = '#3fe0f5'
export const GLASS = '#2c8fb8'

/** A surface is flat, curved from side to side, curved from top to bottom, or curved both ways. */
type Form = 'flat' | 'tube' | 'roll' | 'dome'

function gradient(colour: string, form: Form): { id: string; markup: string } {
  const id = form + colour.slice(1)
  const stop = (offset: number, tone: string): string => `<stop offset="${offset}" stop-color="${tone}"/>`
  const falling = (from: number, light: number, dark: number): string =>
    stop(from, lighter(colour, light)) + stop(0.5, colour) + stop(1, darker(colour, dark))
  if (form === 'dome') {
    const stops = falling(0, 0.45, 0.6)
    return { id, markup: `<radialGradient id="${id}" cx=".36" cy=".3" r=".75">${stops}</radialGradient>` }
  }
  const direction = { flat: ' x2=".5" y2="1"', tube: '', roll: ' x2="0" y2="1"' }[form]
  const stops = form === 'flat' ? falling(0, 0.2, 0.3) : stop(0, darker(colour, 0.2)) + falling(0.26, 0.38, 0.6)
  return { id, markup: `<linearGradient id="${id}"${direction}>${stops}</linearGradient>` }
}

/** Draws a shaded shape with an outline. */
export function panel(path: string, colour: string, form: Form = 'flat'): string {
  const { id, markup } = gradient(colour, form)
  return `${markup}<path d="${path}" fill="url(#${id})" stroke="${INK}"/>`
}

/** Draws a shape and its mirror image, each with shading of its own. */
export const panels = (path: string, colour: string, form: Form = 'tube'): string =>
  panel(path, colour, form) + panel(flipped(path), colour, form)

interface Finish {
  readonly form?: Form
  /** The plate stands this far above what is under it, and shades it. */
  readonly lift?: number
  /** These markings are cut off at the plate's edge. */
  readonly marks?: readonly string[]
}

/** Draws a thick piece of armour, whose edges catch the light at the top left and fall into shade opposite. */
export function plate(path: string, colour: string, { form = 'flat', lift = 0, marks = [] }: Finish = {}): string {
  const id = idOf(path)
  const shading = gradient(colour, form)
  const use = (attributes: string): string => `<use href="#${id}" ${attributes}/>`
  return [
    shading.markup,
    `<clipPath id="c${id}"><path id="${id}" d="${path}"/></clipPath>`,
    lift ? use(`x="${lift}" y="${lift}" opacity=".36"`) : '',
    use(`fill="url(#${shading.id})"`),
    `<g clip-path="url(#c${id})">${marks.join('')}<g fill="none" stroke-width="2.4">`,
    use('x="1" y="1" stroke="#fff" opacity=".42"'),
    use('x="-1.2" y="-1.2" stroke="#000" opacity=".28"'),
    `</g></g>${use(`fill="none" stroke="${INK}"`)}`,
  ].join('')
}

/** Draws a broken line, which is a cheap row of slats, windows, rivets or track links. */
export const dashes = (path: string, colour: string, width: number, pattern: string, opacity = 1): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${pattern}" stroke-linecap="butt" opacity="${opacity}"/>`

/** Draws one outline several times, each with a colour, a width and an opacity. */
export function strokes(path: string, ...layers: (readonly [string, number, number?])[]): string {
  const id = `s${idOf(path)}`
  const uses = layers.map(
    ([colour, width, opacity]) =>
      `<use href="#${id}" stroke="${colour}" stroke-width="${width}"${opacity ? ` opacity="${opacity}"` : ''}/>`,
  )
  return `<defs><path id="${id}" d="${path}" fill="none"/></defs>${uses.join('')}`
}

export const at = (x: number, y: number, ...parts: string[]): string =>
  `<g transform="translate(${x} ${y})">${parts.join('')}</g>`

/** Draws something once as it is, and again under each transform. */
export function copies(transforms: readonly string[], ...parts: string[]): string {
  const markup = parts.join('')
  const id = `g${idOf(markup)}`
  const uses = transforms.map((transform) => `<use href="#${id}" transform="${transform}"/>`)
  return `<g id="${id}">${markup}</g>${uses.join('')}`
}

/** Draws details on the right and mirrors them, shading included, to the left. */
export const pair = (...parts: string[]): string => copies(['scale(-1 1)'], ...parts)

export function around(count: number, ...parts: string[]): string {
  const turns = Array.from({ length: count - 1 }, (_, index) => `rotate(${((index + 1) * 360) / count})`)
  return copies(turns, ...parts)
}

/** Makes a sprite from parts drawn around the origin, and drops the markup that says nothing new. */
export function centred(width: number, height: number, ...parts: string[]): Sprite {
  const gradients = new Set<string>()
  const body = parts
    .join('')
    .replace(/<(linear|radial)Gradient.*?Gradient>/g, (markup) => {
      gradients.add(markup)
      return ''
    })
    .replaceAll(' opacity="1"', '')
    .replace(/(\d) -/g, '$1-')
  const group = `<g transform="translate(${width / 2} ${height / 2})" stroke-width="1.3">${body}</g>`
  return sprite(width, height, ...gradients, group)
}
