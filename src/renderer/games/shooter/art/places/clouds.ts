import { fill, glow, oval, stroke, type Sprite } from '#engine/art/svg'
import type { Point } from '#engine/rules/grid'
import { cloudLandmarks } from './clouds-landmarks'
import { CLOUD_SHADOW, cumulus, HIGH_CLOUD, LOW_CLOUD } from './cumulus'
import { ALL_COLUMNS, copies, tiled, type Scenery } from './layers'
import { centred, coats, line, moved, radiant, stamped, wash, type Copy } from './paint'
import { atEach, between, blob, curve, loop, patch, points, ring } from './paths'
import { flock, mist } from './props'
import { along, drawStrip, oneOf, scatter, swing, whole, wrap, type Strip, type Tile } from './strip'

const DECK: Strip = { name: 'deck', left: 0, height: 600, count: 4, shift: 1 }

const SEA = '#364492'

/** These are the gaps in the deck, as x, distance along the strip, and radii. */
const GAPS = [
  [150, 300, 200, 190],
  [380, 1080, 170, 230],
  [200, 1850, 220, 170],
] as const

/** This haze lies under each heap, so that land shows only in the gaps. */
const UNDERSIDE = radiant(oval(0, 0, 110), 110, 110, [0.5, LOW_CLOUD[0]], [1, LOW_CLOUD[0], 0])

/** Draws the hazy coast that is seen through a gap. */
function land(seed: number): string {
  const shore = ring(-36, -20, 140, 130, 56, 0.16, seed).map((point, at) =>
    between(point, { x: -36, y: -20 }, 0.16 + 0.16 * swing(at / 56, 3, seed / 3)),
  )
  const isles = patch(84, 66, 46, 56, 7, seed).map((isle, at) => blob(isle.x, isle.y, 17 - at * 2, 12 - at, at + 1, 8))
  return [
    coats(loop(shore) + isles.join(''), line('#4658a4', 16, 0.45), line('#6a74b4', 2), wash('#44549c')),
    coats(
      atEach(patch(-36, -16, 66, 56, 40, seed), 'l10 2-2 7-10-2z'),
      wash('#5a68a0', 0.5),
      wash('#344680', 0.5, 9, -6),
    ),
    stroke(curve(points(-50, -30, -24, -10, -30, 14, 0, 20, -4, 44, 24, 54, 30, 90)), '#b8948c', 1.6, 0.7),
  ].join('')
}

function deck(tile: Tile, heaps: readonly string[]): string[] {
  const length = tile.count * tile.height
  const nearest = (distance: number): number => wrap(distance + length / 2, length) - length / 2
  const gaps = [-1, 0, 1].flatMap((column) =>
    GAPS.map(([x, y, rx, ry], seed) => ({
      x: x + column * 480,
      y: 300 + Math.round(nearest(y - along(tile, column * 480, 300) * length)),
      rx,
      ry,
      seed: seed + 1,
    })),
  )
  const openness = (spot: Point): number =>
    Math.min(...gaps.map(({ x, y, rx, ry }) => Math.hypot((spot.x - x) / rx, (spot.y - y) / ry)))
  const shown = gaps.filter(({ x, y }) => Math.abs(x - 240) < 530 && Math.abs(y - 300) < 600)
  const spots = scatter(tile, 120, 120, 230, 1).filter((spot) => openness(spot) > 0.92)
  return [
    fill(whole(tile), LOW_CLOUD[0]),
    ...shown.map(({ x, y, rx, ry, seed }) =>
      moved(x, y, 0, radiant(oval(0, 0, rx * 1.3, ry * 1.3), rx * 1.3, ry * 1.3, [0.6, SEA], [1, SEA, 0]), land(seed)),
    ),
    stamped(spots.map(({ x, y }): Copy => [UNDERSIDE, x, y, Math.min(1.5, openness({ x, y }) - 0.2)])),
    stamped(
      spots.map(({ x, y, roll }): Copy => [
        oneOf(roll, heaps),
        x,
        y,
        Math.min(roll(1, 1.7), openness({ x, y }) - 0.45),
      ]),
    ),
    // Broad pools of the first sunlight lie across the deck.
    ...scatter(tile, 240, 300, 280, 4)
      .filter((spot) => openness(spot) > 1.6)
      .map(({ x, y }) => glow(x, y, 270, '#ffa254', 0.26)),
  ]
}

/** Draws a bank of high cloud from heaps that are given as x, y and scale. */
const bank = (
  width: number,
  height: number,
  heaps: readonly string[],
  layout: readonly (readonly [number, number, number])[],
): Sprite =>
  centred(
    width,
    height,
    glow(width * 0.06, height * 0.12, width * 0.44, CLOUD_SHADOW, 0.4, height * 0.38),
    stamped(layout.map(([x, y, scale], at): Copy => [heaps[at % heaps.length]!, x, y, scale])),
  )

export const clouds: Scenery = {
  draw: () => {
    const [low, high] = [
      [1, 2, 3, 4].map((seed) => cumulus(seed, LOW_CLOUD)),
      [5, 6, 7].map((seed) => cumulus(seed, HIGH_CLOUD)),
    ]
    return {
      ...drawStrip(DECK, (tile) => deck(tile, low)),
      ...cloudLandmarks(),
      bank: bank(520, 460, high, [
        [110, -70, 0.9],
        [-20, -70, 1.25],
        [-130, 40, 1],
        [60, 30, 1.2],
        [-50, 80, 1],
      ]),
      heap: bank(380, 330, high.toReversed(), [
        [20, -36, 1.05],
        [-74, 14, 0.85],
        [60, 40, 0.9],
      ]),
      veil: mist(420, 190, '#ffc878', '#d8907c', 0.14, 3),
      cranes: flock('#d8b8a8'),
    }
  },
  ground: [
    tiled(DECK, ALL_COLUMNS, 0.55),
    {
      speed: 0.85,
      period: 3300,
      pieces: [
        ...copies('bank', [-70, 150], [880, 560], [540, 1000], [-420, 1400], [-10, 1850], [570, 2600]),
        ...copies('heap', [520, 380], [-400, 720], [20, 1150], [480, 1600], [900, 1850], [-300, 2600], [70, 2800]),
      ],
    },
  ],
  air: [
    { speed: 1.3, period: 3100, pieces: copies('cranes', [400, 700], [-60, 2200, true]) },
    { speed: 1.9, period: 2700, pieces: copies('veil', [100, 100], [760, 700, true], [400, 1400, true], [-260, 2000]) },
  ],
  postcard: {
    x: 240,
    y: 300,
    landmarks: [
      ['observatory', 130, 40],
      ['balloons', -150, -50],
    ],
  },
}
