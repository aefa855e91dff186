import { fill, stroke, type Art, type Sprite } from '#engine/art/svg'
import type { Point } from '#engine/rules/grid'
import { CORAL, JUNGLE, STONE } from './coast-landmarks'
import { centred, coats, dashed, faded, line, moved, wash } from './paint'
import { atEach, blob, curve, dots, loop, patch, points, ring, shifted } from './paths'
import { dinghy, house, palms, rocks, SHADE, trees } from './props'
import { beach } from './water'

/** Draws a wooded island, with a grove at each of the given points. */
function isle(outline: readonly Point[], groves: readonly Point[]): string {
  const shore = loop(outline)
  return [
    coats(shore, line('#86ecd6', 78, 0.14), line('#86ecd6', 56, 0.25, 2, 3), line('#86ecd6', 34, 0.4, -1, 1)),
    beach(outline),
    coats(dots(groves), line(SHADE, 50, 0.14, 3, 3), line('#7cbd57', 50)),
    trees(
      groves.flatMap(({ x, y }, at) => patch(x - 4, y - 4, 15, 15, 3, at + 1)),
      16,
      JUNGLE,
    ),
    rocks(
      outline.slice(0, 2).flatMap(({ x, y }) => patch(x * 0.86, y * 0.86, 12, 12, 3, 2)),
      10,
      STONE,
    ),
    palms(groves.map(({ x, y }, at) => ({ x: x + (at % 2 ? 20 : -22), y: y + 17 }))),
  ].join('')
}

const island = (): Sprite =>
  centred(
    290,
    350,
    isle(
      points(
        -30,
        -140,
        40,
        -128,
        98,
        -70,
        84,
        -6,
        108,
        56,
        60,
        128,
        -10,
        138,
        -72,
        104,
        -60,
        66,
        -4,
        62,
        8,
        8,
        -40,
        -14,
        -104,
        -20,
        -96,
        -92,
      ),
      points(-52, -66, -22, -92, 18, -86, 46, -56, 0, -54, 46, -14, 54, 26, 56, 62, 26, 92),
    ),
    house(-22, 100, 24, 16, 14, '#d9784a'),
    dinghy(-34, 30, -50, '#3f77a3'),
  )

const cay = (): Sprite =>
  centred(212, 170, isle(points(50, 34, 0, 46, -30, 24, -68, 20, -48, -30, 6, -48, 62, -26), points(-10, -8, 18, -2)))

/** Draws a broken ring of coral and sand around a lagoon. */
function reef(): Sprite {
  const rim = points(36, -74, 0, -100, -40, -78, -56, -34, -40, 6, -54, 50, -24, 92, 20, 96, 50, 62, 54, 22)
  const arc = curve(rim)
  const corals = rim.flatMap(({ x, y }, at) => patch(x * 0.9, y * 0.9, 15, 17, 4, at + 1))
  return centred(
    190,
    270,
    coats(loop(rim), line('#86ecd6', 72, 0.13), wash('#5fdcd2', 0.55), line('#86ecd6', 44, 0.22)),
    coats(arc, line('#a6f0d2', 30, 0.5)),
    faded(
      0.55,
      trees(corals, 9, CORAL),
      trees(
        corals.filter((_, at) => at % 4 === 0),
        6,
        ['#8f9a5c', '#c2c07c', '#e6e0a4'],
      ),
    ),
    coats(curve(shifted(rim, -3, 0, 1.24)), dashed(line('#eafcf5', 2.6, 0.6), '44 10 12 26', 'round')),
    beach(points(-34, -84, -8, -100, 26, -88, -6, -84, -30, -62, -50, -40)),
    palms(points(-24, -80)),
  )
}

/** Draws rippled sand that lies deep enough for ships to pass over. */
function shoal(): Sprite {
  const outline = loop(
    points(-90, -170, -10, -150, 20, -70, 100, -10, 110, 110, 50, 180, 10, 90, -60, 40, -50, -50, -116, -100),
  )
  return centred(
    280,
    400,
    coats(outline, line('#6fe2d4', 56, 0.1), line('#6fe2d4', 26, 0.13), wash('#7fe8d2', 0.26)),
    stroke(
      atEach(points(-76, -122, -60, -98, -36, -56, -28, -24, -20, 6, 14, 30, 34, 62, 42, 96), 'q12-10 24-6t24-6'),
      '#b5f5de',
      3,
      0.22,
    ),
    fill(
      patch(40, 30, 60, 70, 6, 4)
        .map(({ x, y }, at) => blob(x, y, 15, 10, at + 2, 7))
        .join(''),
      '#1288a4',
      0.28,
    ),
  )
}

const RAY = 'q5 0 7 4q7 5 13 10q-10-1-16 6l-3 3-1 18-1-18-3-3q-6-7-16-6q6-5 13-10q2-4 7-4z'

const rays = (): Sprite =>
  centred(130, 130, moved(0, 0, 28, fill(atEach(points(0, -50, -30, -12, 26, 2), RAY), '#0c6f98', 0.26)))

function hill(): Sprite {
  const foot = ring(0, 0, 84, 92, 17, 0.3, 3)
  const terrace = (scale: number, grass: string): string =>
    coats(
      loop(shifted(foot, (scale - 1) * 22, (scale - 1) * 28, scale)),
      wash(SHADE, 0.25, 13, 16),
      wash('#7d7358', 1, 4, 12),
      wash('#b5a67c', 1, 1, 6),
      wash(grass),
    )
  return centred(
    200,
    236,
    terrace(1, '#82c25a'),
    trees(ring(-6, -4, 62, 70, 9, 0.12, 5), 13, JUNGLE),
    terrace(0.64, '#9bd066'),
    rocks(patch(-10, -14, 22, 24, 5, 2), 20, STONE),
    trees(ring(0, 8, 78, 88, 12, 0.1, 2).slice(0, 6), 17, JUNGLE),
  )
}

export const coastIslands = (): Art => ({
  island: island(),
  cay: cay(),
  reef: reef(),
  shoal: shoal(),
  rays: rays(),
  hill: hill(),
})
