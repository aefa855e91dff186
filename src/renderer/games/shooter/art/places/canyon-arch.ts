import { fill, stroke, type Sprite } from '#engine/art/svg'
import type { Point } from '#engine/rules/grid'
import { DUSK, ROCK, SAGE } from './canyon-landmarks'
import { centred, coats, faded, line, moved, wash } from './paint'
import { patch, points, polygon, ring, shifted, swept, times } from './paths'
import { rocks, trees } from './props'

const STRATA = ['#9a4a38', '#b55c3e', '#8a4038', '#c46c46']

/** Each bed of the two legs has a half width and a half depth. The legs lean together as they rise. */
const LEGS = points(40, 38, 35, 33, 29, 29, 26, 26, 24, 24, 24, 22, 26, 21, 31, 21, 39, 20)

/** Returns the outlines of the beds of rock, from the ground up. */
const beds = (): Point[][][] => [
  ...LEGS.map(({ x, y }, level) =>
    [-1, 1].map((side) => ring(side * (68 - level * level * 0.3), side * -12, x, y, 11, 0.24, 4 + side + (level >> 1))),
  ),
  ...times(3, (level) => [
    shifted(
      points(
        -88,
        6,
        -72,
        -10,
        -44,
        -12,
        -22,
        -9,
        4,
        -14,
        26,
        -26,
        58,
        -33,
        84,
        -22,
        86,
        -4,
        62,
        8,
        34,
        5,
        10,
        9,
        -14,
        14,
        -38,
        28,
        -70,
        30,
      ),
      level % 2 ? 2 : 0,
      0,
      1 - level * 0.05,
    ),
  ]),
]

/** The arch is a stack of beds, so its shadow has the opening in it, which is what shows its height from above. */
export function arch(): Sprite {
  const stack = beds()
  const shadow = stack.flatMap((bed, level) => bed.map((edge) => swept(shifted(edge, level * 7, level * 9), 7, 9)))
  const rock = stack.map((bed, level) => {
    const raised = bed.map((edge) => shifted(edge, -level, -level * 5))
    return [
      coats(raised.map((edge) => swept(edge, 1, 6)).join(''), wash('#5e2f3a', 1, 3), wash(STRATA[level % 4]!, 1, -1)),
      coats(
        raised.map(polygon).join(''),
        wash(level > 9 ? '#eba868' : '#d67f4e'),
        line('#fbcb8c', 1, level > 9 ? 0.9 : 0.3),
      ),
    ].join('')
  })
  return centred(
    300,
    236,
    moved(
      -26,
      -24,
      0,
      faded(0.5, fill(shadow.join(''), DUSK)),
      ...rock,
      stroke('M-66-60l8 12-5 14M-20-62l5 8-3 9M22-76l7 11-4 11M52-80l-5 12 7 9', '#b8653f', 1.2),
      rocks(points(-64, -48, 44, -70), 15, ROCK, 1.2),
      rocks([...patch(-88, 48, 22, 9, 4, 2), ...patch(108, 4, 9, 18, 3, 5)], 9, ROCK, 1.6),
      trees(points(-46, 56, -108, 26), 7, SAGE, 1),
    ),
  )
}
