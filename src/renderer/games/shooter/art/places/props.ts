import { darker, fill, glow, lighter, stroke, type Sprite } from '#engine/art/svg'
import type { Point } from '#engine/rules/grid'
import { centred, coats, line, moved, wash } from './paint'
import { atEach, between, box, patch, points, polygon, ring, shifted, swept } from './paths'
import { rolls, wrap } from './strip'

/** These are a material's colours in shade, in half light and in full light. */
export type Tones = readonly [dark: string, mid: string, light: string]

/** Shadows are this colour in every place, at some opacity. */
export const SHADE = '#16203f'

const CROWNS = [
  [0.5, 0.15, -0.35, 0.4],
  [0.45, -0.25, 0, 0.55],
  [-0.2, 0.5, 0.55, -0.1],
] as const

/** Draws trees or bushes, each as three lobes that are `size` across. */
export function trees(list: readonly Point[], size: number, [dark, mid, light]: Tones, shadow = 0.4): string {
  const crowns = CROWNS.map((crown) => crown.map((share) => Math.round(share * size * 1.1))).map(
    ([a, b, c, d]) => `h.1m${a} ${b}h.1m${c} ${d}h.1`,
  )
  // The crown is chosen by a remainder that is the same in every tile.
  const path = list.map((tree) => atEach([tree], crowns[wrap(Math.round(tree.x), 3)]!)).join('')
  return coats(
    path,
    line(SHADE, size, 0.26, size * shadow, size * shadow * 0.8),
    line(dark, size),
    line(mid, size * 0.76, 1, -size * 0.09, -size * 0.11),
    line(light, size * 0.4, 0.8, -size * 0.18, -size * 0.22),
  )
}

const FRONDS =
  'q5-8 12-4q-7 0-12 4q10-1 11 7q-5-5-11-7q6 7 0 13q1-7 0-13q-3 9-11 7q6-2 11-7q-9 2-12-6q6 4 12 6q-5-8 1-13q-2 7-1 13'

export const palms = (list: readonly Point[]): string =>
  coats(atEach(list, FRONDS), line(SHADE, 2, 0.2, 7, 6), line('#23804f', 2.6), line('#6cc35c', 1, 1, -0.6, -0.6))

/** Draws faceted boulders. */
export function rocks(list: readonly Point[], size: number, [dark, mid, light]: Tones, shadow = 0.5): string {
  const shapes = list.map(({ x, y }) => {
    const seed = wrap(Math.round(x), 40) + 1
    const radius = size * rolls(seed * 811)(0.55, 1)
    const outline = ring(x, y, radius, radius * 0.9, 6, 0.3, seed)
    const peak = { x: x - radius * 0.5, y: y - radius * 0.6 }
    const inner = (share: number): string => polygon(outline.map((point) => between(point, peak, share)))
    return [swept(outline, radius * shadow, radius * shadow * 0.6), polygon(outline), inner(0.25), inner(0.55)]
  })
  return [SHADE, dark, mid, light]
    .map((colour, part) => fill(shapes.map((shape) => shape[part]).join(''), colour, part === 0 ? 0.26 : 1))
    .join('')
}

/** Draws a hipped roof with a chimney. */
export function house(x: number, y: number, width: number, depth: number, degrees: number, colour: string): string {
  const [w, d] = [width / 2, depth / 2]
  const ridge = w - d * 0.6
  return moved(
    x,
    y,
    degrees,
    fill(swept(points(-w, -d, w, -d, w, d, -w, d), 7, 6), SHADE, 0.3),
    fill(box(-w, -d, width, depth), darker(colour, 0.2)),
    fill(polygon(points(-w, -d, w, -d, ridge, 0, -ridge, 0)), lighter(colour, 0.22)),
    fill(polygon(points(-w, -d, -ridge, 0, -w, d)) + box(ridge - 5, 2, 3, 3), colour),
  )
}

export const hull = (length: number, beam: number): string =>
  `M0 ${-length / 2}q${beam * 0.62} ${length * 0.22} ${beam / 2} ${length * 0.6}l${-beam * 0.1} ${length * 0.4}h${-beam * 0.8}l${-beam * 0.1} ${-length * 0.4}q${-beam * 0.12} ${-length * 0.38} ${beam / 2} ${-length * 0.6}z`

export const dinghy = (x: number, y: number, degrees: number, colour: string): string =>
  moved(
    x,
    y,
    degrees,
    coats(hull(25, 10), wash(SHADE, 0.25, 3, 3), wash('#e6dfc9'), line(colour, 1.8)),
    fill(box(-2, 0, 4, 7), colour),
  )

/** Draws a translucent cloud out of soft lights, over its own shaded side. */
export function mist(
  width: number,
  height: number,
  light: string,
  shade: string,
  opacity: number,
  seed: number,
): Sprite {
  const puffs = patch(0, 0, width * 0.3, height * 0.22, 11, seed)
  return centred(
    width,
    height,
    glow(width * 0.04, height * 0.1, width * 0.45, shade, opacity * 0.7, height * 0.39),
    ...puffs.map(({ x, y, roll }) =>
      glow(x, y, Math.round(width * roll(0.12, 0.2)), light, opacity, Math.round(height * roll(0.16, 0.27))),
    ),
  )
}

/** Draws birds flying in a V. */
export function flock(colour: string): Sprite {
  const birds = shifted(points(0, 0, -16, 13, 17, 15, -30, 29, 32, 27, 45, 44), -14, -20)
  return centred(110, 70, stroke(atEach(birds, 'q3-4 6 0v2v-2q3-4 6 0'), colour, 1.6, 0.75))
}
