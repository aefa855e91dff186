import { fill, glow, stroke, type Sprite } from '#engine/art/svg'
import type { Point } from '#engine/rules/grid'
import { ALL_COLUMNS, copies, tiled, type Scenery } from './layers'
import { centred, faded, moved, radiant, stamped, type Copy } from './paint'
import { atEach, between, curve, dots, loop, patch, ring, times } from './paths'
import { FOAM, stormLandmarks } from './storm-landmarks'
import { drawStrip, oneOf, rolls, scatter, whole, type Strip, type Tile } from './strip'
import { lace, ripples } from './water'

const SEA: Strip = { name: 'sea', left: 0, height: 600, count: 5, shift: 2 }

/** The wind and the waves run this many degrees off the vertical. */
const WIND = -16

const oldFoam = lace(FOAM)
const chop = ripples('#7fb0a6', '#1c3840')

/** Draws a wave that runs down the screen, with a pale back, a dark trough and, if it breaks, a foaming crest. */
function wave(seed: number, breaks: boolean): string {
  const roll = rolls(seed * 4409)
  const bulge = (x: number): number => Math.max(0, 1 - (x / 150) ** 2)
  const crest = times(21, (at): Point => {
    const x = at * 15 - 150
    return { x, y: 16 * bulge(x) + 7 * Math.sin(x / 34 + seed) + roll(-3, 3) }
  })
  const band = (list: readonly Point[], depth: (x: number, at: number) => number): string =>
    loop([...list, ...list.map(({ x, y }, at) => ({ x, y: y + depth(x, at) })).reverse()])
  const head = crest.slice(3, 18)
  const froth = (x: number): number => Math.max(0, 1 - (x / 108) ** 2)
  const streaks = times(9, () => {
    const { x, y } = oneOf(roll, head)
    const length = 12 + roll(10, 50) * froth(x)
    return curve(times(5, (step) => ({ x: x + roll(-7, 7), y: y - (step * length) / 4 })))
  })
  const tumble = times(34, (at) =>
    between(head[Math.floor(at / 3) + 1]!, head[Math.floor(at / 3) + 2]!, (at % 3) / 3),
  ).map(({ x, y }) => ({ x, y: y - roll(1, 6) * froth(x) - 1 }))
  return [
    radiant(
      band(crest, (x) => 90 * bulge(x)),
      148,
      80,
      [0.2, '#132a36', 0.7],
      [1, '#132a36', 0],
    ),
    radiant(
      band(crest, (x) => -100 * bulge(x)),
      148,
      62,
      [0.1, '#62a098', 0.8],
      [1, '#4a8280', 0],
    ),
    radiant(
      band(crest, (x) => -3 * bulge(x)),
      130,
      130,
      [0.3, '#9cc8be', 0.6],
      [1, '#9cc8be', 0],
    ),
    ...(breaks
      ? [
          oldFoam(
            band(head, (x) => -froth(x) * roll(34, 62)),
            0.22,
          ),
          stroke(streaks.join(''), FOAM, 1.6, 0.24),
          fill(
            band(head, (x) => -froth(x) * roll(6, 30)),
            FOAM,
            0.26,
          ),
          faded(
            0.55,
            fill(
              band(head, (x) => -froth(x) * roll(4, 15)),
              FOAM,
            ),
            stroke(dots(tumble), FOAM, 7),
          ),
        ]
      : []),
  ].join('')
}

function sea(tile: Tile, swells: readonly string[], breakers: readonly string[]): string[] {
  const small = scatter(tile, 120, 120, 90, 2).map(({ x, y, roll }): Copy => [
    oneOf(roll, swells),
    x,
    y,
    roll(0.4, 0.6),
    WIND + roll(-12, 12),
  ])
  const large = scatter(tile, 240, 150, 220, 3).map(({ x, y, roll }): Copy => [
    oneOf(roll, roll() < 0.62 ? breakers : swells),
    x,
    y,
    roll(0.9, 1.45),
    WIND + roll(-7, 7),
  ])
  return [
    fill(whole(tile), '#32555d'),
    ...scatter(tile, 240, 300, 200, 1).map(({ x, y, roll }) =>
      glow(x, y, 200, roll() < 0.5 ? '#1d3944' : '#487676', 0.6),
    ),
    oldFoam(whole(tile), 0.06),
    chop(whole(tile), 0.4),
    stamped([...small, ...large]),
  ]
}

const rain = (): Sprite =>
  centred(300, 420, stroke(atEach(patch(-4, -16, 140, 190, 60, 3), 'l8 28'), '#c2dad8', 1, 0.22))

/** Draws a torn cloud as thin sheets that lie one over another, above their shadow on the sea. */
function scud(): Sprite {
  const sheets = times(7, (at) => {
    const scale = 1 - at * 0.11
    return fill(
      loop(ring(-at * 3, -at * 3 - 8, 200 * scale, 84 * scale, 24, 0.45, at + 2)),
      at < 3 ? '#6f868e' : '#a3b5b8',
      0.05 + at * 0.014,
    )
  })
  return centred(420, 240, glow(24, 34, 180, '#10222e', 0.45, 84), moved(0, 0, -12, ...sheets))
}

export const storm: Scenery = {
  draw: () => {
    const [swells, breakers] = [
      [wave(1, false), wave(5, false)],
      [wave(2, true), wave(3, true)],
    ]
    return { ...drawStrip(SEA, (tile) => sea(tile, swells, breakers)), ...stormLandmarks(), scud: scud(), rain: rain() }
  },
  ground: [tiled(SEA, ALL_COLUMNS)],
  air: [
    {
      speed: 2.1,
      period: 2300,
      pieces: copies(
        'scud',
        [20, 100],
        [820, 400, true],
        [460, 800, true],
        [-380, 1100],
        [170, 1500, true],
        [680, 1900],
      ),
    },
    {
      speed: 7,
      period: 1500,
      pieces: copies('rain', [110, 0], [640, 200], [-440, 350], [370, 520], [930, 800], [-160, 900], [230, 1050]),
    },
  ],
  postcard: {
    x: 240,
    y: 300,
    landmarks: [
      ['rig', 130, -50],
      ['whirlpool', -130, 40],
    ],
  },
}
