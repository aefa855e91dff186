import { at, dot, repeat } from '#engine/art/illustration'
import { fill, glow, oval, shaded, sprite, stroke, type Sprite } from '#engine/art/svg'
import type { Point, Size } from '#engine/rules/grid'
import { fastRandom } from '#engine/rules/random'
import { box, LAMPLIGHT, SHADE } from './places/parts'
import type { Place } from './places/place'

export type Rectangle = Point & Size

interface PropPoint extends Point {
  readonly size: number
}

/** A site says where things are in the window, in CSS pixels. */
export interface Site {
  readonly window: Size
  /** These cover the room. */
  readonly room: readonly Rectangle[]
  /** A room that scrolls has no fixed outline, and so casts no shadow. */
  readonly scrolls: boolean
  /** These cover the HUD and the buttons. */
  readonly text: readonly Rectangle[]
}

/** The picture is scaled so that the window is at least this large in its units. */
const MIN_SIZE = { width: 560, height: 800 }
const [BAY_WIDTH, HORIZON] = [320, 300]
const PROP = { width: 124, height: 144 }
const PROP_SIZES = [1, 0.75]
const PROP_GAP = 12
/** Props keep out of the haze that lies behind text. */
const HAZE_REACH = 20
const MAX_PROPS = 11
const PLACING_TRIES = 250

/** At night the room spills light on the ground, and what stands near it keeps more of its colour. */
const NIGHT = {
  indoors: { far: '#52406e', near: '#c0a4b4', spill: '#ff9a52' },
  outdoors: { far: '#34468c', near: '#9ca6d8', spill: '#6ab4ff' },
}

const overlap = (a: Rectangle, b: Rectangle): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

const widened = ({ x, y, width, height }: Rectangle, by: number): Rectangle => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
})

/** Finds clear ground for props, and returns their feet. Smaller ones fill the gaps that the first leave. */
export function propPoints({ width, height }: Size, obstacles: readonly Rectangle[]): PropPoint[] {
  const [draw, taken, points] = [fastRandom('props'), [...obstacles], [] as PropPoint[]]
  for (const size of PROP_SIZES)
    for (let tries = 0; tries < PLACING_TRIES && points.length < MAX_PROPS; tries++) {
      const [x, y] = [50 + draw(width - 100), HORIZON + 110 + draw(height - HORIZON - 122)]
      const [across, down] = [size * PROP.width, size * PROP.height]
      const space = { x: x - across / 2, y: y + 10 - down, width: across, height: down }
      if (taken.some((each) => overlap(each, space))) continue
      taken.push(widened(space, PROP_GAP))
      points.push({ x, y, size })
    }
  return points
}

/** Multiplies every colour but lamplight by the colour of the light, which darkens it without turning it grey. */
function litBy(light: string, body: string): string {
  const channel = (colour: string, start: number): number => parseInt(colour.slice(start, start + 2), 16)
  const multiplied = (colour: string): string =>
    `rgb(${[1, 3, 5].map((start) => Math.round((channel(colour, start) * channel(light, start)) / 255)).join()})`
  return body.replaceAll(/#[\da-f]{6}/g, (colour) => (colour === LAMPLIGHT ? colour : multiplied(colour)))
}

function sky(width: number, isDay: boolean): string {
  const [draw, whole] = [fastRandom('sky'), box(0, 0, width, HORIZON)]
  if (isDay) {
    const cloud = fill('M0 0a20 20 0 0 1 22-26 32 32 0 0 1 60-12 24 24 0 0 1 40 14 13 13 0 0 1 8 24z', '#ffffff', 0.85)
    const clouds = repeat(Math.ceil(width / 260), (index) =>
      at(260 * index + draw(90), 60 + draw(90), cloud, 0.6 + draw(5) / 10),
    )
    return shaded(whole, '#74bdf0', '#eaf6f4') + clouds
  }
  const stars = (count: number): string => repeat(Math.ceil(count), () => dot(draw(width), draw(HORIZON - 60)))
  const moon = glow(0, 0, 110, '#c9d6ff', 0.45) + fill('M8-27a28 28 0 1 0 19 36A24 24 0 0 1 8-27z', '#fff6dc')
  return (
    shaded(whole, '#0b1038', '#44428c') +
    stroke(stars(width / 12), '#dfe6ff', 1.8, 0.7) +
    stroke(stars(width / 50), '#fff6dc', 3.2) +
    at(0.22 * width, 62, moon)
  )
}

/** Draws a place's surroundings to fit a window, with props wherever the room and the text leave space. */
export function scenery(place: Place, site: Site, isDay: boolean): Sprite {
  const { bay, landmark = '', isIndoors, ground, paving, props } = place.scenery()
  const scale = Math.min(site.window.width / MIN_SIZE.width, site.window.height / MIN_SIZE.height)
  const toUnits = (length: number): number => Math.round(length / scale)
  const scaled = ({ x, y, width, height }: Rectangle): Rectangle => ({
    x: toUnits(x),
    y: toUnits(y),
    width: toUnits(width),
    height: toUnits(height),
  })
  const [width, height] = [toUnits(site.window.width), toUnits(site.window.height)]
  const room = site.room.map(scaled)

  const land = box(0, HORIZON, width, height - HORIZON)
  const standing = propPoints({ width, height }, [
    ...room,
    ...site.text.map((each) => widened(scaled(each), HAZE_REACH)),
  ])
    .map(({ x, y, size }, index) => ({
      y,
      body: at(x, y, fill(oval(4, 1, 52, 10), SHADE, 0.16) + props[index % props.length], size),
    }))
    .sort((a, b) => a.y - b.y)
  const roomLeft = Math.min(...room.map(({ x }) => x))
  const roomRight = Math.max(...room.map((each) => each.x + each.width))
  const background = [
    `<defs><g id="bay">${bay}</g><pattern id="paving" y="${HORIZON}" width="160" height="120" patternUnits="userSpaceOnUse">${paving}</pattern></defs>`,
    repeat(Math.ceil(width / BAY_WIDTH), (index) => `<use href="#bay" x="${index * BAY_WIDTH}"/>`),
    fill(land, ground),
    fill(land, 'url(#paving)'),
    fill(box(0, HORIZON, width, 8), SHADE, 0.1) + fill(box(0, HORIZON, width, 22), SHADE, 0.06),
  ].join('')

  const foreground = at(Math.max(110, 0.55 * roomLeft), HORIZON, landmark) + standing.map(({ body }) => body).join('')
  const night = isIndoors ? NIGHT.indoors : NIGHT.outdoors
  const spill = glow(
    (roomLeft + roomRight) / 2,
    0.7 * height,
    (roomRight - roomLeft) / 2 + 300,
    night.spill,
    0.3,
    height / 2,
  )
  const lit = isDay ? background + foreground : litBy(night.far, background) + spill + litBy(night.near, foreground)

  const outline = site.room.map((each) => box(each.x, each.y, each.width, each.height)).join('')
  const shadow = (spread: number): string =>
    `<path d="${outline}" fill="${SHADE}" stroke="${SHADE}" stroke-width="${spread * scale}" opacity="0.13"/>`
  return sprite(
    site.window.width,
    site.window.height,
    at(0, 0, sky(width, isDay) + lit, scale),
    // The gaps in a scrolling room must not show a busy picture that stands still behind them.
    site.scrolls ? fill(outline, SHADE, 0.6) : at(5 * scale, 8 * scale, shadow(4) + shadow(16)),
  )
}
