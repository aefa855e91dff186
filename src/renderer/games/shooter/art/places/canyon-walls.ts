import { fill, type Sprite } from '#engine/art/svg'
import type { Point } from '#engine/rules/grid'
import { DUSK, ROCK, SAGE } from './canyon-landmarks'
import { centred, coats, line, texture, wash } from './paint'
import { atEach, patch, points, polygon, polyline, ribbon, shifted, sideOf } from './paths'
import { rocks, trees } from './props'
import { contour, scatter, swing, whole, type Tile } from './strip'

export const SAND = '#cf7850'
const TOP = '#e39459'
export const SHADOW_OPACITY = 0.4

export const grit = texture(
  160,
  120,
  coats(
    atEach(patch(75, 58, 72, 54, 14, 3), 'l7-1 6 2'),
    line('#8f4630', 1.2, 0.3),
    line('#ffd9a0', 1.2, 0.35, 0, -1.5),
  ),
)

/** Each step of a wall has a cliff and a ledge, from the foot up. */
const STEPS = [
  { back: 0, cliff: '#963f33', ledge: '#b95c40' },
  { back: 30, cliff: '#ad4c36', ledge: '#cb6e46' },
  { back: 66, cliff: '#bd7350', ledge: '#d98250' },
  { back: 108, cliff: '#b04f37', ledge: TOP },
] as const

/** The west wall faces away from the sun, so each of its cliffs shades the ledge below. */
export function wall(tile: Tile, side: -1 | 1): string[] {
  const far = 240 + side * 420
  const steps = STEPS.map(({ back, cliff, ledge }, step) => {
    const foot = contour(tile, 20, step + side + 2, (at, roll) => {
      // A sine with its sign dropped gives round buttresses between sharp gullies.
      const gullies = (1 - Math.abs(swing(at, 4, step * 0.05))) * (18 + step * 4)
      return 240 + side * (182 + back + gullies + (1 + swing(at, 3, step * 0.3)) * (3 + step * 3) + roll(0, 13))
    })
    const rim = shifted(foot, side * (17 + step * 2), -7)
    const facets = foot
      .slice(1)
      .flatMap((to, at) => (to.x < foot[at]!.x ? [polygon([foot[at]!, to, rim[at + 1]!, rim[at]!])] : []))
    const outline = sideOf(polyline(foot), far)
    const shadow = side < 0 ? wash(DUSK, 0.32, 17, 9) : line(DUSK, 7, 0.16)
    return [
      step > 0 ? coats(outline, shadow) : '',
      coats(
        outline,
        wash(cliff),
        side < 0 ? wash(DUSK, 0.42) : wash('#ff9c50', 0.14),
        line('#5c2a2c', 1.2, 0.4, side * 5, -2),
        line('#f3b27c', 2, 0.28, side * 11, -5),
      ),
      fill(facets.join(''), DUSK, 0.34),
      coats(sideOf(polyline(rim), far), wash(ledge), line('#fbc080', 1.6, 0.8)),
      trees(
        shifted(
          rim.filter((_, at) => at % 7 === step + 1 && at > 4 && at < rim.length - 5),
          side * 8,
          0,
        ),
        5,
        SAGE,
        1,
      ),
    ].join('')
  })
  return [fill(whole(tile), SAND), side < 0 ? fill(whole(tile), DUSK, SHADOW_OPACITY) : '', ...steps, grit(whole(tile))]
}

/** The plateau meets a wall on either side, so its features keep clear of its left and right edges. */
export function plateau(tile: Tile): string[] {
  const middle = tile.left + tile.width / 2
  const inner = (list: Point[], margin: number): Point[] => list.filter(({ x }) => Math.abs(x - middle) < 240 - margin)
  const bed = (seed: number, reach: number): string => {
    const edge = (side: number): Point[] =>
      contour(
        tile,
        40,
        seed + side,
        (at, roll) => middle + 46 * swing(at, 1, seed / 40) + side * (reach + roll(-24, 24)),
      )
    return ribbon(edge(-1), edge(1))
  }
  return [
    fill(whole(tile), TOP),
    coats(bed(2, 150), wash('#b85f42', 0.5, 6), wash('#e79d60')),
    coats(bed(5, 70), wash('#b85f42', 0.5, 6), wash('#eba868')),
    grit(whole(tile)),
    trees(inner(scatter(tile, 80, 80, 20, 3), 16), 6, SAGE, 1.2),
    rocks(inner(scatter(tile, 160, 160, 50, 4), 44), 14, ROCK, 2),
  ]
}

/** Draws a dry stream bed that branches as it climbs. */
export function gully(): Sprite {
  const bed = (path: string, width: number): string =>
    coats(
      path,
      line('#f5c286', width + 2, 1, 1, 1),
      line('#c46c46', width),
      line('#94503f', width * 0.55, 1, -width * 0.22),
    )
  return centred(
    130,
    250,
    bed(
      'M-30-114l8 22-8 18 8 26M44-80l-8 24-16 12 2 20-22 26M-54-10l18 10 6 20 22 10M48 30l-16 12-4 22-16 6M14 84l10 14-4 18',
      3.5,
    ),
    bed('M-22-48l12 16-2 20 12 14-8 28 14 20 6 20 2 14', 8),
    trees(points(-34, -30, 14, 22, -8, 66, 32, -30), 7, SAGE, 1.2),
  )
}
