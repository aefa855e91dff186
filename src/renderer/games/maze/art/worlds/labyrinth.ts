import { at, repeat } from '#engine/art/illustration'
import { darker, fill, mirrored, oval, stroke } from '#engine/art/svg'
import { mix } from '#shared/palette'
import { box, shadow } from '../shapes'
import { boulder, courses, cypress, flame, pebbles, slab, tree, tuft } from './props'
import type { Prop, World } from './world'

const [MARBLE, CLAY, BLUE] = ['#f3e6c8', '#d0703c', '#3f78a8']

const column = (height: number): string =>
  fill(box(-5, -height, 10, height), MARBLE) +
  fill(box(2, -height, 3, height), darker(MARBLE, 0.2)) +
  stroke(`M-2-3V${3 - height}`, darker(MARBLE, 0.15), 0.8) +
  fill(box(-7.5, -3, 15, 4) + box(-7.5, -height - 3, 15, 4), darker(MARBLE, 0.06))

const ruin = (): Prop => shadow(22) + at(-10, -2, column(38)) + at(11, 0, column(17))

const amphora = (): Prop =>
  shadow(14) +
  mirrored(0, stroke('M-6-45q-14-2-9 13', darker(CLAY, 0.2), 3)) +
  fill('M-9-52H9l-3 11q20 8 0 37l3 4H-9l3-4q-20-29 0-37z', CLAY) +
  fill('M-14-32h28l-1 11h-26z', '#38222a') +
  stroke('M-10-24v-5h5v5h5v-5h5v5h5v-5', MARBLE, 1.2)

const altar = (): Prop =>
  shadow(26) +
  fill(box(-25, -9, 50, 9), darker(MARBLE, 0.2)) +
  fill(box(-20, -17, 40, 10), MARBLE) +
  stroke('M-18-12h36', BLUE, 2) +
  mirrored(0, fill('M0-17h-14q-12-12-6-34q1 22 20 24z', '#e8b84f')) +
  flame(0, -27, 1.1)

const temple = (): Prop =>
  fill(box(-28, -6, 56, 5), darker(MARBLE, 0.2)) +
  fill(box(-23, -34, 46, 26), '#44262c') +
  flame(0, -11, 0.6) +
  fill(box(-26, -10, 52, 4), MARBLE) +
  [-20, -9, 9, 20].map((x) => at(x, -10, column(38), 0.55)).join('') +
  fill('M-27-32v-5L0-52l27 15v5z', MARBLE) +
  fill('M-19-38.5 0-48.5l19 10z', BLUE) +
  stroke('M-25-35h50', CLAY, 1.6) +
  fill(oval(0, -42.5, 2.6), '#e8b84f')

/** The labyrinth has marble walls and a red floor, among ruins in the evening sun. */
export const labyrinth: World = {
  colours: {
    ground: '#6a3030',
    paving: '#7c3c36',
    wall: '#dcc9a2',
    face: '#a9855f',
    outside: '#cf9459',
    shore: '#b47646',
    kerb: '#ead9b4',
    trail: '#ffc58a',
    light: '#ffe0a0',
  },
  cornerRadius: 3,
  wallTop: ({ sides, kind, dice }) =>
    slab(1, 1, 62, sides.down ? 62 : 44, mix(MARBLE, '#e6d3ac', dice(0, 100) / 100)) +
    [
      pebbles(3, '#dcc79e', dice) + (dice(0, 2) ? '' : stroke(`M${dice(12, 50)} 1l4 9-5 6 3 7`, '#cdb78c', 1.4)),
      stroke(`M${dice(24, 40)} 1v22M1 23h62`, '#d3bd92', 1.6),
      fill(oval(dice(18, 46), 30, 7, 3.5) + oval(dice(18, 46), 35, 4, 2.5), '#a9ab66'),
      stroke('M18 36V11h28v25H26V19h12v9h-5', BLUE, 3.5),
    ][kind]!,
  wallFace:
    courses(46, 1, 18, '#8a694c') +
    stroke(
      repeat(4, (index) => `M${16 * index} 57h4v-6h8v6h4`),
      '#f0dfba',
      1.6,
    ),
  ground: (kind, dice) => stroke('M0 0h64v64H0z', '#5b282b', 2.5) + pebbles(kind, '#7a3c38', dice),
  speck: stroke('M-14 0q12-6 26 0', '#dfa96e', 2) + at(20, 12, tuft('#9c8a45'), 0.7),
  density: 0.45,
  props: () => [cypress('#42683f'), ruin(), tree('#879a5a'), boulder('#dcb98a'), at(0, 0, amphora(), 0.5)],
  landmarks: () => [amphora(), altar(), temple()],
}
