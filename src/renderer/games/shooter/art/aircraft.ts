import { type Sprite } from '#engine/art/svg'
import { SHAPES, type Shape } from '../rules/shapes'
import { bank, type Bank } from './units/bank'
import {
  badge,
  barrel,
  canopy,
  CREAM,
  CYAN,
  ENEMY_GLASS,
  engine,
  GUNMETAL,
  IRON,
  NAVY,
  nozzle,
  ORANGE,
  propellerBlur,
  RED,
  STEEL,
  WHITE,
  WINE,
} from './units/livery'
import {
  both,
  dome,
  glass,
  INK,
  light,
  line,
  paint,
  plate,
  seams,
  tube,
  unit,
  type Part,
  type Parts,
} from './units/parts'
import { box, disc, row, symmetric } from './units/paths'

const aircraft = ({ width, height }: Shape, ...parts: Parts): Sprite => unit(width + 6, height + 6, ...parts)

/** Draws the player's plane of Classic. */
export function delta({ flat, round, fin }: Bank): Sprite {
  return aircraft(
    SHAPES.player,
    flat(
      both(
        plate('M5 27L12 28 20 38 19 42 6 37z', CYAN),
        plate('M3-27L13-16 13-13 3-16z', CYAN),
        plate(
          'M4-15L13-8 36 20 36 27 22 24 4 27z',
          WHITE,
          paint('M10-13L40 21 40 34 12 1z', CYAN),
          line('M12 1L35 28', NAVY, 1.4),
          paint('M4 22L22 19.5 32 22 36 28 4 28z', CYAN, 0.35),
          seams('M4 22L22 19.5 32 22M22 19.5L22 24M14 2L14 20'),
          paint('M19 11L22.5 17 19 15.4 15.5 17z', NAVY),
        ),
      ),
    ),
    round(
      0,
      0,
      nozzle(0, 39, 10),
      tube(
        symmetric('M0-6L10-4Q12 18 6 37L0 37'),
        WHITE,
        paint(box(0, -4, 40, 5), INK),
        paint(box(0, 0, 40, 3), CYAN),
        seams('M-15 13L15 13M-15 27L15 27'),
      ),
    ),
    round(
      0,
      1,
      tube(
        symmetric('M0-44C4-36 6.6-22 6.6-8C6.6 8 4 24 2 35L0 36'),
        WHITE,
        paint(box(0, -40, 20, 11), NAVY),
        paint('M0-33L3-20-3-20zM-2.6 0L2.6 0 1 36-1 36z', CYAN),
        seams('M-9 8L9 8M-9 19L9 19'),
      ),
    ),
    round(0, 4, canopy(-11, 4.2, 11, '#1673e0')),
    [-1, 1].flatMap((side) => fin(side * 7, side * 0.45, plate('M0 19L10 31 10 37 0 33z', NAVY))),
  )
}

export const player = (): Sprite => delta(bank(0))

/** Draws the small enemy, a dart-shaped plane. */
export const small = (): Sprite =>
  aircraft(
    SHAPES.small,
    nozzle(0, -19, 7),
    both(
      plate('M3-12L5-19 11-23 10-14z', WINE),
      plate(
        'M3-12L28-14 28-5 8 12 3 13z',
        RED,
        paint('M30-11L30-4 6 16 6 9z', CREAM),
        seams('M4-8.5L28-10.5M20-13L20-2'),
        badge(14, -3, 3.2),
      ),
      tube(box(5.6, -2, 4.6, 18, 2), GUNMETAL, paint(box(5.6, 6.6, 6, 3), INK)),
    ),
    tube(
      symmetric('M0-17L4-17C6-2 5 12 0 23'),
      RED,
      paint(box(0, 21, 12, 9), IRON),
      paint(box(0, -10, 2.4, 16), CREAM),
    ),
    canopy(7, 3, 6.4),
  )

/** Returns the parts of a twin-boomed fighter, which both Classic and the campaign fly. */
export const twinBoom = (): Part[] =>
  [
    plate(box(0, -41, 36, 9, 2), CREAM, paint(box(0, -41, 10, 12), RED), seams('M-18-43L18-43')),
    both(
      plate(
        'M0-14L37-7Q42-6 42 1Q42 8 37 9L0 17z',
        RED,
        paint(box(40, 0, 8, 30), CREAM),
        line('M0 16L38 8', CREAM, 2.6),
        paint('M0-16L36-9 36-3 0-9z', WINE),
        seams('M25-9L25 11M0 8L36 4'),
        badge(30, 2, 4),
      ),
      tube('M15.4-46L18.6-46 21.4 4 12.6 4z', GUNMETAL, paint(box(17, -26, 12, 5), CREAM)),
      tube(disc(17, -40, 1.8, 8), RED),
      engine(17, 30, 6, 46, GUNMETAL, ORANGE),
      propellerBlur(17, 27, 10),
      barrel(3, 47, 14, 1.6),
    ),
    tube(
      symmetric('M0-22C8-14 9 14 7 28Q5 42 0 43'),
      CREAM,
      paint(box(0, 40, 20, 14) + box(0, -10, 4, 26), RED),
      seams('M-9-4L9-4M-9 28L9 28'),
    ),
    canopy(13, 4.6, 11),
  ].flat()

export const medium = (): Sprite => aircraft(SHAPES.medium, twinBoom())

/** The large enemy's propellers turn at these points, mirrored on each side of its middle. */
export const ENGINES = [
  { x: 36, y: 62 },
  { x: 68, y: 42 },
]

/** Draws the large enemy, a four-engined bomber. */
export const large = (): Sprite =>
  aircraft(
    SHAPES.large,
    both(
      plate(
        'M0-106L42-115Q48-115 48-109L48-97 0-70z',
        RED,
        paint(box(38, -100, 7, 40), CREAM),
        seams('M0-98L48-107M22-110L22-82'),
      ),
      plate(
        'M0-74L60-44 94-14Q100-9 100 0L100 10Q100 17 92 21L0 60z',
        GUNMETAL,
        paint('M0-78L62-48 100-14 90-6 56-34 0-60z', IRON, 0.6),
        paint(box(92, 0, 26, 90), RED),
        paint(box(79, 0, 4, 90), CREAM),
        line('M0 59L93 20', STEEL, 5),
        seams(`M0-60L56-34 96 0M0-30L78-4M0 4L78 8M0 38L78 18${row('M26-70L26 60', 4, 14, 0)}`),
        badge(90, 4, 7),
        paint(row(box(33, -36, 9, 16), 2, 14, 12), STEEL, 0.3),
        line(row('M48 8L56 8', 5, 0, 3), INK, 1.2, 0.6),
      ),
      ...ENGINES.map(({ x, y }) => engine(x, y + 4, 9.5, 64, RED, CREAM)),
      barrel(5, 115, 14, 2.6),
    ),
    tube(
      symmetric('M0-115C14-98 23-30 23 40C23 84 15 109 0 111'),
      RED,
      paint('M-5-115L5-115 10 64-10 64z', GUNMETAL),
      paint(box(0, -62, 60, 9) + box(0, -53, 60, 3), CREAM),
      both(paint(row(box(14, -30, 2.6, 5), 9, 0.4, 10), INK, 0.7)),
      seams(row('M-24-84Q0-79 24-84', 10, 0, 16)),
    ),
    tube(disc(0, -90, 2.6, 22), CREAM),
    ...[-26, 24].map((y) => [...both(barrel(3.4, y + 25, 20, 2.6)), dome(disc(0, y, 11), IRON), canopy(y, 7.4, 7.4)]),
    glass(
      symmetric('M0 72L14 70Q13 96 0 101'),
      ENEMY_GLASS,
      line('M-5 70L-3 102M5 70L3 102M-15 80Q0 85 15 80M-15 89Q0 94 15 89', CREAM, 1),
    ),
  )

export const propeller = (): Sprite => unit(34, 6, propellerBlur(0, 0, 16.5))

/** Returns the parts of a jet's flame, 20 wide and 44 long. */
export const exhaust = (): Part[] => [
  light(0, -5, 10, '#2f8cff', 17),
  paint(symmetric('M0-21L4.6-21Q8-8 0 22'), '#38b6ff', 0.7),
  paint(symmetric('M0-21L3.6-21Q5-10 0 12'), '#a6f2ff', 0.9),
  paint(symmetric('M0-21L2.6-21Q3-14 0-7') + row('M0-9L1.6-6 0-2-1.6-6z', 2, 0, 7), '#ffffff'),
]

export const flame = (): Sprite => unit(28, 44, exhaust())
