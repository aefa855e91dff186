import { fill, glow } from '#engine/art/svg'
import type { Point } from '#engine/rules/grid'
import { farmlandLandmarks, OAK } from './farmland-landmarks'
import { surveyOf } from './farmland-plots'
import { ALL_COLUMNS, copies, tiled, type Scenery } from './layers'
import { coats, line, texture, wash } from './paint'
import { atEach, dots } from './paths'
import { flock, mist, SHADE, trees } from './props'
import { drawStrip, scatter, whole, type Strip, type Tile } from './strip'

const FIELDS: Strip = { name: 'fields', left: 0, height: 480, count: 7, shift: 2 }

const GRASS = '#9fba4e'

const furrow = (path: string): string => coats(path, line('#5c4a1c', 2.6, 0.5), line('#fff3bd', 1.6, 0.5, -2, -2))
const ROWS = [
  texture(30, 10, furrow('M-30-20l90 30M-30-10l90 30M-30 0l90 30')),
  texture(10, 30, furrow('M10-30l-30 90M20-30l-30 90M30-30l-30 90')),
] as const

function fields(tile: Tile): string[] {
  const survey = surveyOf(tile)
  const shown = (list: Point[]): Point[] => list.filter(({ x, y }) => Math.min(x, y) > -30 && Math.max(x, y) < 500)
  return [
    fill(whole(tile), GRASS),
    ...[...survey.crops].map(([crop, path]) => fill(path, crop)),
    ...ROWS.map((rows, direction) => rows(survey.rows[direction]!, 0.36)),
    ...scatter(tile, 240, 240, 150, 4).map(({ x, y, roll }) =>
      glow(x, y, 150, roll() < 0.6 ? '#ffe9a0' : '#8a7a22', 0.3),
    ),
    coats(survey.tracks, line('#b79c5c', 11), line('#e8d5a0', 8), line('#b9bd6a', 1.6)),
    coats(survey.ponds, line('#c9cc7c', 9), wash('#58a9b4'), line('#3f8c98', 2.5)),
    ...survey.buildings,
    coats(atEach(shown(survey.bales), 'l6 2-2 5-6-2z'), wash(SHADE, 0.25, 4, 3), wash('#c79a3f')),
    coats(
      dots(shown(survey.hedges)),
      line(SHADE, 13, 0.16, 6, 5),
      line('#5c8a3c', 12),
      line('#7ca644', 8, 1, -1.5, -1.5),
    ),
    trees(shown(survey.orchards), 9, ['#4c8339', '#6ea542', '#a6c856'], 0.6),
    trees(shown(survey.oaks), 17, OAK, 0.6),
  ]
}

export const farmland: Scenery = {
  draw: () => ({
    ...drawStrip(FIELDS, fields),
    ...farmlandLandmarks(),
    cloud: mist(380, 220, '#fff6dc', '#ecd9a8', 0.34, 5),
    rooks: flock('#5b4a3a'),
  }),
  ground: [tiled(FIELDS, ALL_COLUMNS)],
  air: [
    { speed: 1.25, period: 2900, pieces: copies('rooks', [400, 300], [-180, 1200, true], [110, 2000]) },
    {
      speed: 1.6,
      period: 3900,
      pieces: copies('cloud', [720, 200], [-20, 900, true], [470, 1800], [-380, 2400], [180, 3200, true]),
    },
  ],
  postcard: {
    x: 240,
    y: 300,
    landmarks: [
      ['river', -240, 130],
      ['river', 240, 130],
      ['village', -130, -60],
      ['windmill', 150, -50],
    ],
  },
}
