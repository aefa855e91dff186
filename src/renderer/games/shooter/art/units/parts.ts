import { darker, fill, sprite, stroke, type Sprite } from '#engine/art/svg'
import { idOf } from '../markup'
import { disc, flip, mapPath, type Mapping } from './paths'

export const INK = '#141a2b'
const [LIT, SHADE] = ['#fffdf2', '#101048']

/** A stop is an offset, and how much light falls there. Shade is negative light. */
const stops = (...list: [offset: number, light: number][]): string =>
  list
    .map(
      ([at, light]) =>
        `<stop offset="${at}" stop-color="${light > 0 ? LIT : SHADE}" stop-opacity="${Math.abs(light)}"/>`,
    )
    .join('')
const linear = (direction: string, list: string) => (id: string) =>
  `<linearGradient id="${id}" ${direction}>${list}</linearGradient>`
const radial = (centre: string, list: string) => (id: string) =>
  `<radialGradient id="${id}" ${centre}>${list}</radialGradient>`
const CYLINDER = stops([0, 0.01], [0.19, 0.13], [0.27, 0.56], [0.36, 0.08], [0.54, -0.01], [0.84, -0.36], [1, -0.3])

/** Each form of solid has its own fall of light, which is laid over its colour and its markings. */
const LIGHTING = {
  plate: linear('x2=".7" y2="1"', stops([0, 0.16], [0.4, 0.01], [0.5, -0.01], [1, -0.26])),
  tube: linear('', CYLINDER),
  drum: linear('x2="0" y2="1"', CYLINDER),
  dome: radial('cx=".36" cy=".32" r=".74"', stops([0, 0.6], [0.36, 0.04], [0.46, -0.01], [1, -0.58])),
  glass: linear(
    'y2=".55"',
    stops([0, 0.05], [0.26, 0.3], [0.28, 0.9], [0.38, 0.7], [0.4, 0.15], [0.5, -0.1], [0.75, -0.55], [1, 0.2]),
  ),
}
type Form = keyof typeof LIGHTING

/** A part is data, not markup, so that it can be mirrored, turned or rolled and still be lit from the top left. */
export interface Part {
  readonly form: Form | 'paint' | 'line' | 'light'
  readonly path: string
  readonly colour: string
  /** Marks are clipped to the solid that bears them. */
  readonly marks?: readonly Part[]
  readonly opacity?: number
  readonly width?: number
}
export type Parts = (Part | Part[])[]

const solid =
  (form: Form) =>
  (path: string, colour: string, ...marks: Parts): Part => ({ form, path, colour, marks: marks.flat() })

/** A plate is flat, with a bevelled edge. */
export const plate = solid('plate')
/** A tube is a cylinder that runs down the screen, and a drum is one that runs across it. */
export const tube = solid('tube')
export const drum = solid('drum')
export const dome = solid('dome')
export const glass = solid('glass')

export const paint = (path: string, colour: string, opacity = 1): Part => ({ form: 'paint', path, colour, opacity })
export const line = (path: string, colour: string, width: number, opacity = 1): Part => ({
  form: 'line',
  path,
  colour,
  width,
  opacity,
})
export const seams = (path: string): Part => line(path, INK, 0.5, 0.38)
export const light = (x: number, y: number, radius: number, colour: string, height = radius): Part => ({
  form: 'light',
  path: disc(x, y, radius, height),
  colour,
})

export const mapped = (mapping: Mapping, ...parts: Parts): Part[] =>
  parts
    .flat()
    .map((part) => ({ ...part, path: mapPath(part.path, mapping), marks: mapped(mapping, ...(part.marks ?? [])) }))
export const moved = (dx: number, dy: number, ...parts: Parts): Part[] => mapped((x, y) => [x + dx, y + dy], ...parts)

/** Returns the parts of a right-hand side, together with those of the left. */
export const both = (...parts: Parts): Part[] => parts.flat().flatMap((part) => [part, ...mapped(flip, part)])

export const isSolid = ({ form }: Part): boolean => form in LIGHTING
const shifted = (dx: number, dy: number, body: string): string => `<g transform="translate(${dx} ${dy})">${body}</g>`

/** Draws parts from the lowest up, around the centre of a sprite, inside one dark outline. */
export function unit(width: number, height: number, ...list: Parts): Sprite {
  const definitions = new Set<string>()
  const define = (markup: (id: string) => string): string => {
    const id = idOf(markup(''))
    definitions.add(markup(id))
    return `url(#${id})`
  }
  const clipped = (path: string, body: string): string =>
    `<g clip-path="${define((id) => `<clipPath id="${id}"><path d="${path}"/></clipPath>`)}">${body}</g>`

  function draw({ form, path, colour, marks = [], opacity, width: thickness = 1 }: Part): string {
    if (form === 'paint') return fill(path, colour, opacity)
    if (form === 'line') return stroke(path, colour, thickness, opacity)
    if (form === 'light') {
      const fade = `<stop offset=".15" stop-color="${colour}"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/>`
      return fill(path, define(radial('', fade)))
    }
    const bevel =
      form === 'plate'
        ? shifted(0.5, 0.7, stroke(path, LIT, 0.9, 0.55)) + shifted(-0.5, -0.6, stroke(path, SHADE, 1.2, 0.3))
        : ''
    const inside = marks.map(draw).join('') + bevel
    return [
      shifted(0.7, 1, fill(path, SHADE, 0.24)),
      fill(path, colour),
      inside && clipped(path, inside),
      fill(path, define(LIGHTING[form])),
      stroke(path, darker(colour, 0.7), 0.5, 0.8),
    ].join('')
  }

  const parts = list.flat()
  const first = parts.findIndex(isSolid)
  const outline = stroke(
    parts
      .filter(isSolid)
      .map(({ path }) => path)
      .join(''),
    INK,
    2.5,
  )
  // Whatever comes before the first solid, such as a shadow on the ground, lies under the outline too.
  const body = parts.map((part, index) => (index === first ? outline : '') + draw(part)).join('')
  return sprite(width, height, ...definitions, shifted(width / 2, height / 2, body))
}
