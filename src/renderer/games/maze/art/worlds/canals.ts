import { at, repeat } from '#engine/art/illustration'
import { darker, fill, oval, rounded, stroke } from '#engine/art/svg'
import { mix } from '#shared/palette'
import { box, shadow } from '../shapes'
import { fountain, ripple, slab, spine, tree } from './props'
import type { Prop, World } from './world'

const [ROOF, PLASTER, FOAM] = ['#cf6040', '#f6e2bd', '#8fdde0']

const wake = (): string => stroke(oval(0, -2, 29, 6), FOAM, 1.5, 0.6)

const gondola = (): Prop =>
  wake() +
  fill('M-29-18q5 11 16 11h26q11 0 16-13q1 20-16 20h-26q-16 0-16-18z', '#26233d') +
  fill(rounded(-9, -12, 14, 6, 2), '#d8434f') +
  stroke('M-22-7q6 3 12 3h22q7 0 11-4', '#f0c05a', 1)

const sailingBoat = (): Prop =>
  wake() +
  fill('M-22-10h44q-3 10-12 10h-22q-8 0-10-10z', '#8a4f30') +
  fill('M1-52q17 16 19 39H1z', '#fff6e2') +
  fill('M-2-44v31h-17z', '#f2a444')

const moorings = (): Prop =>
  repeat(2, (index) =>
    at(
      -7 + 14 * index,
      -4 * index,
      stroke(oval(0, 0, 7, 2.5), FOAM, 1.2, 0.7) +
        stroke('M0 0v-26', '#fff6e2', 4.5) +
        stroke('M-1-4l2-2M-1-12l2-2M-1-20l2-2', '#d8434f', 3),
    ),
  )

const arches = (count: number, x: number, y: number): string =>
  fill(
    repeat(count, (index) => rounded(x + 7 * index, y, 4, 8, [2, 2, 0, 0])),
    '#3f5a78',
  )

const basilica = (): Prop =>
  shadow(28) +
  fill(box(15, -44, 11, 43), '#c9744e') +
  fill('M14-44l6.5-12 6.5 12z', '#4fa898') +
  arches(1, 18.5, -41) +
  fill('M-21-28a15 17 0 0 1 30 0z', '#4fa898') +
  fill('M-6-45a15 17 0 0 1 15 17H0q0-11-6-17z', '#3a8880') +
  stroke('M-6-45v-6', '#f0c05a', 2) +
  fill(box(-20, -29, 28, 8), darker(PLASTER, 0.12)) +
  fill(box(-27, -20, 42, 19), PLASTER) +
  fill('M-29-18l4-6h38l4 6z', ROOF) +
  arches(5, -22, -11)

const house = (x: number, height: number, colour: string): string =>
  fill(box(x, -height, 18, height - 4), colour) +
  fill(`M${x - 1.5} ${-height}l3-7h15l3 7z`, ROOF) +
  arches(2, x + 3.5, 4 - height) +
  arches(1, x + 7, -12)

const houses = (first: string, second: string): Prop =>
  wake() + house(-26, 30, first) + house(8, 33, PLASTER) + house(-9, 42, second) + fill(box(-28, -5, 56, 5), '#b8a488')

const lemonTree = (): Prop => at(0, -7, tree('#4c9c4e', '#ffe04d'), 0.85) + fill('M-10-12h20L7 0H-7z', '#3f73b8')

/** The canals have tiled roofs and pale quays, on a lagoon in the morning. */
export const canals: World = {
  colours: {
    ground: '#e9dfc9',
    paving: '#f3ebda',
    wall: '#a8452f',
    face: '#d9a866',
    outside: '#2497ad',
    shore: '#4dbcc4',
    kerb: '#a8967c',
    trail: '#a5562c',
    light: '#e2fff4',
  },
  cornerRadius: 5,
  wallTop: ({ sides, kind, dice }) =>
    repeat(sides.down ? 5 : 4, (row) =>
      repeat(4, (column) =>
        fill(
          rounded(16 * column + 0.7, 12.8 * row, 14.6, 11.6, [0, 0, 5, 5]),
          mix(ROOF, '#e88553', dice(0, 100) / 100),
        ),
      ),
    ) +
    stroke(spine(sides), '#93392a', 8) +
    stroke(spine(sides), '#f09a66', 4.5) +
    (kind === 3 ? slab(42, 8, 13, 22, PLASTER) + slab(40, 5, 17, 9, '#6b4038') : ''),
  wallFace:
    fill(rounded(11, 50, 9, 11, [4, 4, 0, 0]) + rounded(43, 50, 9, 11, [4, 4, 0, 0]), '#35607a') +
    fill(box(0, 46, 64, 3), '#7a3a2c', 0.6),
  ground: (kind, dice) => repeat(2 + kind, () => slab(4 + 14 * dice(0, 3), 4 + 12 * dice(0, 4), 13, 9, '#ddd0b5')),
  speck: ripple('#55bfca'),
  density: 0.3,
  isAfloat: true,
  props: () => [
    houses('#f2b45a', '#e98f80'),
    at(0, 0, gondola(), 0.8),
    sailingBoat(),
    houses('#9cc7b0', '#f2c879'),
    at(0, 0, moorings(), 0.7),
  ],
  landmarks: () => [lemonTree(), fountain('#fbf3e2'), basilica()],
}
