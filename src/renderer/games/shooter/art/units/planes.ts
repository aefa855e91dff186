import type { Art, Sprite } from '#engine/art/svg'
import { PLANE_IDS, type PlaneId } from '../../campaign/roster'
import { paintedBank } from '../paint-jobs'
import type { Bank } from './bank'
import { CYAN, GUNMETAL, IRON, NAVY, nozzle, STEEL, WHITE } from './livery'
import { both, glass, INK, line, paint, plate, seams, tube, unit, type Part } from './parts'
import { box, disc, row, symmetric } from './paths'

const [LIME, PINE, GOLD, BRONZE] = ['#9be62a', '#1c6b55', '#ffc22e', '#a8621c']
const SIDES = [-1, 1]

interface Livery {
  readonly body: string
  readonly trim: string
}

const LIVERIES: Readonly<Record<PlaneId, Livery>> = {
  kestrel: { body: WHITE, trim: CYAN },
  swift: { body: WHITE, trim: LIME },
  condor: { body: WHITE, trim: GOLD },
}

const cockpit = (width: number, colour: string): Part =>
  glass(symmetric(`M0-11C${width} -9 ${width} 5 2 8.5L0 9`), colour, line('M-6-3Q0-7 6-3M-6 5L6 5', WHITE, 0.7, 0.8))

const missile = (y: number, length: number, colour: string): Part =>
  tube(disc(0, y, 1.8, length / 2), WHITE, paint(box(0, y - length / 2, 16, length * 0.6), colour))

function kestrel({ flat, round, fin }: Bank, { body, trim }: Livery): Sprite {
  const tail = plate('M0 15L10 27 10 33 0 29z', trim, paint('M7 10L12 10 12 40 7 40z', NAVY))
  return unit(
    72,
    76,
    SIDES.flatMap((side) => round(side * 20, -2, missile(2, 18, trim))),
    flat(
      both(
        plate('M6 21L14 22 22 31 21 35 8 31z', body, paint('M17 22L26 30 22 38 16 36z', trim)),
        plate('M3-25L13-17 13-14 3-16z', trim),
        plate(
          'M4-15Q10-9 13-3L32 9 33 18 22 17 13 21 4 21z',
          body,
          paint('M10-8L36 8 36 16 13 4z', trim),
          paint('M25 0L28 0 28 22 25 22z', NAVY),
          paint('M13 17L22 13.5 33 15 33 22 13 24z', trim, 0.35),
          seams('M13 17L22 13.5 33 15M22 13.5L22 17M16 3L16 16'),
          paint('M20 7L23 12 20 10.6 17 12z', NAVY),
        ),
      ),
    ),
    SIDES.flatMap((side) => round(side * 32.5, 0, missile(11, 21, NAVY))),
    SIDES.flatMap((side) => round(side * 4.2, 0, nozzle(0, 32.5, 7))),
    SIDES.flatMap((side) =>
      round(
        side * 6.4,
        0,
        tube(
          'M-4.4-7L4.4-7 4.6 12 2.6 30-2.6 30-4.6 12z',
          body,
          paint(box(0, -6.5, 20, 4), INK),
          paint(box(0, -3, 20, 3), trim),
          seams('M-9 8L9 8M-9 20L9 20'),
        ),
      ),
    ),
    round(
      0,
      1,
      tube(
        symmetric('M0-36.4C3.5-31 6.2-18 6.2-3C6.2 10 4 22 2 31L0 33'),
        body,
        paint(box(0, -34, 20, 11), NAVY),
        paint('M0-26L3-12-3-12zM-2.4 8L2.4 8 1 32-1 32z', trim),
        seams('M-9-20L9-20M-9 14L9 14M-9 22L9 22'),
      ),
    ),
    round(0, 4, cockpit(5.6, '#1673e0')),
    SIDES.flatMap((side) => fin(side * 7, side * 0.45, tail)),
  )
}

function swift({ flat, round, fin }: Bank, { body, trim }: Livery): Sprite {
  const rail = tube(
    'M0-17L1.7-9 1.9 20-1.9 20-1.7-9z',
    STEEL,
    paint(box(0, -14, 12, 10), trim),
    line(row('M-5-5L5-5', 4, 0, 2.4), PINE, 1),
  )
  return unit(
    58,
    80,
    flat(
      both(
        plate('M2-22L9.5-13 9.5-10.5 2-13z', trim),
        plate(
          'M3-9Q7 6 13 12L25 26 27 35 17 28 8 30 3 28z',
          body,
          paint('M3-12L15 10 31 28 30 42 23 29 10 15z', trim),
          line('M4 2L10 15 23 29 26 37', PINE, 1.2),
          seams('M7 26L16 24 21 28M16 24L17 28'),
        ),
      ),
    ),
    SIDES.flatMap((side) => round(side * 13, 1, rail)),
    round(0, 0, nozzle(0, 35, 8.5)),
    round(
      0,
      0,
      tube(
        symmetric('M0 3L6.5 5Q9 18 5 33L0 33'),
        body,
        paint(box(0, 5, 30, 5.5), INK),
        paint(box(0, 9, 30, 2.5), trim),
        seams('M-12 19L12 19M-12 28L12 28'),
      ),
    ),
    round(
      0,
      1,
      tube(
        symmetric('M0-38.5L1-30C3-22 5-12 5 0C5 10 3.4 22 2 30L0 31'),
        body,
        paint(box(0, -34, 20, 11), PINE),
        paint('M0-27L2.6-11-2.6-11zM-2 8L2 8 1 32-1 32z', trim),
        seams('M-9-19L9-19M-9 14L9 14'),
      ),
    ),
    round(0, 4, cockpit(4.4, '#12967e')),
    fin(0, 0.1, plate('M0 14L13 29 13 34 0 30z', trim, paint('M9 10L15 10 15 40 9 40z', PINE))),
  )
}

function condor({ flat, round, fin }: Bank, { body, trim }: Livery): Sprite {
  const nacelle = tube(
    symmetric('M0-21L4-21Q6.2-20 6.2-12L5.6 4 4 12 0 12'),
    body,
    paint(box(0, -17, 30, 9), trim),
    paint(disc(0, -20.5, 5, 2.4), INK),
    line(row('M-2.5 0L2.5 0', 4, 0, 2), IRON, 0.9),
    seams('M-12-12.5L12-12.5M-12-4L12-4M-12 10L12 10'),
  )
  return unit(
    88,
    72,
    SIDES.flatMap((side) => round(side * 33, -2, missile(-8, 22, BRONZE))),
    flat(
      plate(
        symmetric('M0 22L15 26 15 32 0 32'),
        body,
        both(paint(box(10, 28, 4, 14), trim)),
        seams('M-19 29.5L19 29.5'),
      ),
      both(
        plate(
          'M4-13L22-11 38.6-5Q41.8-3 41.8 2L41.4 9 36 7 24 12 4 13z',
          body,
          paint('M34-12L46-12 46 14 34 14z', trim),
          paint('M30.5-12L32.5-12 32.5 14 30.5 14z', NAVY),
          paint('M4 9L24 8 36 3.5 36 14 4 16z', trim, 0.5),
          seams('M4 9L24 8 36 3.5 42 5M4-8L22-7 40-1M27-5L27 11'),
        ),
      ),
    ),
    SIDES.flatMap((side) => round(side * 19.5, 1, nozzle(0, 14, 7.6), nacelle)),
    round(0, 0, nozzle(0, 31.4, 7), both(tube(box(3, -30, 1.8, 9, 0.4), GUNMETAL))),
    round(
      0,
      1,
      tube(
        symmetric('M0-33C5-32 8.4-20 8.4-6C8.4 8 5 18 3.6 30L0 30'),
        body,
        paint(box(0, -29, 30, 9), NAVY),
        paint('M0-23L9-15 9-11 0-19-9-11-9-15zM-3 9L3 9 1.6 32-1.6 32z', trim),
        seams('M-12 13L12 13M-12 21L12 21M-6.4-10L-6 12M6.4-10L6 12'),
      ),
    ),
    round(0, 5, cockpit(6.8, '#1d62c4')),
    SIDES.flatMap((side) =>
      fin(side * 14, side * 0.35, plate('M-1 23L8 26 8 32 -1 33z', trim, paint(box(8, 28, 4, 20), NAVY))),
    ),
  )
}

const PLANES = { kestrel, swift, condor }

export const planePicture = (id: PlaneId, look?: number): Sprite => PLANES[id](paintedBank(0, look), LIVERIES[id])

/** Draws each plane level and banking, in its own livery unless it is given another or the player has chosen a `look`. */
export const paintedPlanes = ({ livery, look }: { livery?: Livery; look?: number }): Art =>
  Object.fromEntries(
    PLANE_IDS.flatMap((id) =>
      [0, 1, 2].map((step) => [
        step === 0 ? id : `${id}-bank-${step}`,
        PLANES[id](paintedBank(step, look), livery ?? LIVERIES[id]),
      ]),
    ),
  )
