import { at, repeat } from '#engine/art/illustration'
import { darker, fill, glow, lighter, oval, shaded, sprite, type Sprite } from '#engine/art/svg'
import type { Point } from '#engine/rules/grid'
import type { Theme } from '#engine/theme'
import { mix } from '#shared/palette'
import { box, diceOf, SHADE, stamps } from '../shapes'
import { worldOf } from '../worlds'
import type { World } from '../worlds/world'
import { HORIZON, HORIZONS } from './horizons'

const [WIDTH, HEIGHT] = [800, 450]

/** Each list has the x and y of a world's eight stops in turn. */
const STOPS = [
  [66, 350, 150, 240, 262, 170, 322, 300, 432, 376, 534, 290, 620, 186, 736, 262],
  [64, 200, 140, 320, 262, 376, 340, 264, 432, 168, 530, 268, 622, 372, 736, 280],
  [64, 372, 200, 380, 226, 246, 342, 176, 430, 290, 542, 372, 640, 280, 734, 184],
  [66, 230, 160, 340, 268, 250, 372, 170, 440, 296, 540, 380, 628, 270, 736, 196],
  [64, 190, 196, 196, 214, 330, 342, 380, 430, 276, 530, 186, 620, 296, 736, 366],
  [64, 300, 164, 204, 262, 300, 366, 380, 456, 280, 540, 176, 630, 280, 736, 362],
  [64, 372, 120, 250, 240, 184, 316, 300, 420, 380, 520, 296, 604, 192, 736, 224],
  [64, 220, 150, 330, 272, 378, 318, 250, 432, 180, 510, 292, 622, 372, 736, 290],
]

export const MAP_STOPS: readonly (readonly Point[])[] = STOPS.map((numbers) =>
  Array.from({ length: numbers.length / 2 }, (_, stop) => ({ x: numbers[2 * stop]!, y: numbers[2 * stop + 1]! })),
)

/** Returns points close together along the straight lines from the left edge, through the stops, to the right. */
function wayThrough(stops: readonly Point[]): Point[] {
  const corners = [{ x: 0, y: stops[0]!.y }, ...stops, { x: WIDTH, y: stops.at(-1)!.y }]
  return corners.slice(1).flatMap((to, index) => {
    const from = corners[index]!
    return [0, 0.25, 0.5, 0.75, 1].map((along) => ({
      x: from.x + (to.x - from.x) * along,
      y: from.y + (to.y - from.y) * along,
    }))
  })
}

const distanceTo = (points: readonly Point[], x: number, y: number): number =>
  Math.min(...points.map((point) => Math.hypot(point.x - x, point.y - y)))

/** Draws the land under the way: a chain of glades, or of islands where the outside cannot be walked on. */
function land({ colours, isAfloat }: World, stops: readonly Point[]): string {
  const dice = diceOf(stops[0]!.y)
  const spots = [
    ...wayThrough(stops).map((point) => ({ ...point, radius: dice(40, 52) })),
    ...stops.map((point) => ({ ...point, radius: dice(60, 70) })),
  ]
  const shape = (spread: number): string =>
    spots.map(({ x, y, radius }) => oval(x, y + 6, radius + spread, (radius + spread) * 0.7)).join('')
  if (!isAfloat) return fill(shape(16), colours.light, 0.1) + fill(shape(0), mix(colours.outside, colours.light, 0.2))
  return (
    at(0, 10, fill(shape(22), colours.shore, 0.45) + fill(shape(9), colours.shore)) +
    at(0, 12, fill(shape(0), darker(colours.kerb, 0.4))) +
    fill(shape(0), colours.kerb) +
    fill(shape(-4), colours.paving) +
    fill(
      spots.map(({ x, y }) => oval(x + dice(-30, 30), y + dice(-12, 26), dice(3, 8), 2.4)).join(''),
      colours.kerb,
      0.3,
    )
  )
}

/** Finds room for the three landmarks, the largest first, as far from the way and from each other as can be. */
function landmarkSites(way: readonly Point[]): (Point & { readonly side: number })[] {
  const places = Array.from({ length: 31 * 13 }, (_, index) => ({
    x: 100 + 20 * (index % 31),
    y: 170 + 20 * Math.floor(index / 31),
  }))
  const sites: (Point & { side: number })[] = []
  for (const side of [3, 2, 1]) {
    const room = ({ x, y }: Point): number =>
      Math.min(distanceTo(way, x, y), distanceTo(way, x, y - 30 * side), distanceTo(sites, x, y) / 2.5)
    sites.push({ ...places.reduce((best, place) => (room(place) > room(best) ? place : best)), side })
  }
  return sites
}

/** Draws a world as a landscape, with open ground at its stops and between them. High contrast dims it. */
export function worldMap(world: number, theme: Theme): Sprite {
  const [style, stops, dice] = [worldOf(world), MAP_STOPS[world]!, diceOf(world)]
  const { outside, light, kerb, paving } = style.colours
  const way = wayThrough(stops)
  const sites = landmarkSites(way)
  const [props, specks] = [stamps('prop', style.props()), stamps('speck', [style.speck])]
  const islet = style.isAfloat
    ? fill(oval(0, -2, 35, 14), darker(kerb, 0.4)) +
      fill(oval(0, -6, 35, 14), kerb) +
      fill(oval(0, -6, 33, 12.5), paving)
    : ''
  const standing = sites.map(({ x, y, side }) => ({
    x,
    y,
    part: at(x, y, islet + style.landmarks()[side - 1]!, 0.45 + 0.55 * side),
  }))
  for (let tries = 0; tries < 520 * style.density; tries++) {
    const [x, y] = [dice(0, WIDTH), dice(HORIZON + 10, HEIGHT + 30)]
    const scale = 0.35 + y / 520
    const hasRoom =
      distanceTo(way, x, y - 22 * scale) > (style.isAfloat ? 54 : 34) + 18 * scale &&
      distanceTo(stops, x, y - 22 * scale) > 68 &&
      distanceTo(sites, x, y - 10) > 72 &&
      distanceTo(standing, x, y) > (17 * scale) / Math.sqrt(style.density)
    if (hasRoom)
      standing.push({
        x,
        y,
        part: props.at(Math.min(dice(0, props.count), dice(0, props.count)) % props.count, x, y, scale),
      })
  }
  const ground = style.isAfloat ? box(0, HORIZON, WIDTH, HEIGHT) : `M0 ${HORIZON + 4}q200-22 400-2t400-6V${HEIGHT}H0z`
  return sprite(
    WIDTH,
    HEIGHT,
    props.definitions + specks.definitions,
    HORIZONS[world]!(),
    shaded(ground, mix(outside, light, 0.2), darker(outside, 0.1)),
    repeat(8, () => glow(dice(0, WIDTH), dice(200, HEIGHT), 160, lighter(outside, 0.15), 0.5, 50)),
    repeat(70, () => specks.at(0, dice(0, WIDTH), dice(HORIZON + 14, HEIGHT), dice(5, 9) / 10)),
    land(style, stops),
    ...standing.sort((a, b) => a.y - b.y).map(({ part }) => part),
    theme.highContrast ? fill(box(0, 0, WIDTH, HEIGHT), SHADE, 0.7) : '',
  )
}
