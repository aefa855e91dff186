import { fill } from '#engine/art/svg'
import type { Point } from '#engine/rules/grid'
import { arch } from './canyon-arch'
import { butte, canyonLandmarks, DUSK, ROCK, SAGE } from './canyon-landmarks'
import { grit, gully, plateau, SAND, SHADOW_OPACITY, wall } from './canyon-walls'
import { copies, tiled, type Scenery } from './layers'
import { centred, coats, line, wash } from './paint'
import { blob, patch, points, polyline, ribbon, sideOf } from './paths'
import { flock, mist, rocks, trees } from './props'
import { along, contour, drawStrip, scatter, swing, whole, type Strip, type Tile } from './strip'
import { ripples } from './water'

// The strips differ in length, so that the same stretches of floor and wall seldom meet again.
const FLOOR: Strip = { name: 'floor', left: 60, width: 360, height: 540, count: 4 }
const WEST: Strip = { name: 'west', left: -160, width: 220, height: 600, count: 3 }
const EAST: Strip = { name: 'east', left: 420, width: 220, height: 360, count: 3 }
const PLATEAU: Strip = { name: 'plateau', left: -640, height: 480, count: 1 }

const current = ripples('#bfe6d8', '#27677a')

const riverAt = (at: number): number => 250 + 62 * swing(at, 2) + 30 * swing(at, 5, 0.2)

function floor(tile: Tile): string[] {
  const band = (reach: number, roughness: number, seed: number): string => {
    const bank = (side: number): Point[] =>
      contour(
        tile,
        30,
        seed + side,
        (at, roll) => riverAt(at) + side * (reach + 7 * swing(at, 7, side / 5) + roll(0, roughness)),
      )
    return ribbon(bank(-1), bank(1))
  }
  const fromRiver = ({ x, y }: Point): number => Math.abs(x - riverAt(along(tile, 0, y)))
  const dry = (list: Point[]): Point[] => list.filter((spot) => spot.x > 80 && spot.x < 366 && fromRiver(spot) > 48)
  const skyline = contour(
    tile,
    30,
    9,
    (at, roll) => 118 + 26 * swing(at, 6) + 14 * swing(at, 13) + (roll() < 0.18 ? roll(50, 90) : roll(-10, 10)),
  )
  return [
    fill(whole(tile), SAND),
    fill(
      dry(scatter(tile, 80, 90, 50, 2))
        .filter(({ x }) => x > 100 && x < 380)
        .map(({ x, y }) => blob(x, y, 38, 50, x, 7))
        .join(''),
      '#b85f42',
      0.4,
    ),
    coats(band(50, 14, 2), wash('#a5533c', 1, -4, -1), wash('#e09a66')),
    grit(whole(tile)),
    fill(band(31, 9, 5), '#a9a05e', 0.8),
    coats(band(22, 4, 8), line('#efc48c', 5), wash('#5ba8a2')),
    fill(band(11, 5, 11), '#3f8f9b'),
    current(band(20, 4, 8), 0.55),
    trees(
      scatter(tile, 30, 36, 20, 4).filter((spot) => Math.abs(fromRiver(spot) - 44) < 7),
      9,
      SAGE,
      0.9,
    ),
    trees(dry(scatter(tile, 80, 108, 20, 5)), 5, SAGE, 1.2),
    rocks(dry(scatter(tile, 120, 108, 60, 6)), 17, ROCK, 2.2),
    rocks(
      dry(scatter(tile, 120, 180, 50, 8)).flatMap(({ x, y }) => patch(x, y, 20, 14, 3, x)),
      6,
      ROCK,
      2,
    ),
    fill(
      sideOf(polyline(skyline.flatMap(({ x, y }) => points(x, y + x * 0.4 - 50, x - 3, y + x * 0.4 - 31))), 50),
      DUSK,
      SHADOW_OPACITY,
    ),
  ]
}

export const canyon: Scenery = {
  draw: () => ({
    ...drawStrip(FLOOR, floor),
    ...drawStrip(WEST, (tile) => wall(tile, -1)),
    ...drawStrip(EAST, (tile) => wall(tile, 1)),
    ...drawStrip(PLATEAU, plateau),
    ...canyonLandmarks(),
    butte: centred(270, 200, butte(-50, -20, 74, 3, 4)),
    arch: arch(),
    gully: gully(),
    dust: mist(340, 170, '#f9cf98', '#d98a57', 0.24, 7),
    vultures: flock('#57302c'),
  }),
  ground: [
    {
      speed: 1,
      period: 480,
      opaque: true,
      pieces: copies('plateau-0', [-880, 240], [-400, 240], [880, 30], [1360, 30]),
    },
    tiled(WEST),
    tiled(EAST),
    tiled(FLOOR),
    {
      speed: 1,
      period: 3700,
      pieces: [
        ...copies('gully', [-230, 620], [720, 1150], [-480, 1700], [960, 2300], [-260, 2900], [760, 3500]),
        ...copies(
          'butte',
          [-300, 200],
          [810, 480],
          [-440, 1000],
          [960, 1450],
          [780, 1900],
          [-290, 2150],
          [830, 2800],
          [-420, 3300],
        ),
      ],
    },
  ],
  air: [
    { speed: 1.25, period: 3300, pieces: copies('vultures', [30, 500], [520, 2100, true]) },
    { speed: 1.5, period: 2900, pieces: copies('dust', [380, 200], [-200, 800, true], [120, 1500, true], [760, 2200]) },
  ],
  postcard: {
    x: 240,
    y: 300,
    landmarks: [
      ['bridge', -480, 110],
      ['bridge', 0, 110],
      ['bridge', 480, 110],
      ['mesa', 70, -90],
    ],
  },
}
