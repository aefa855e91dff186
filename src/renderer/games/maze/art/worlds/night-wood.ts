import { at, repeat } from '#engine/art/illustration'
import { fill, glow, oval, stroke } from '#engine/art/svg'
import { mix } from '#shared/palette'
import { shadow } from '../shapes'
import { boulder, flame, pebbles, pine, tree, tuft } from './props'
import type { Prop, World } from './world'

const [NEEDLES, MOONLIT] = ['#23726c', '#3f9d8f']

const toadstool = (cap: string): string =>
  fill('M-4 0l1-16h6l1 16z', '#e6e2d0') +
  fill('M-15-14a15 14 0 0 1 30 0q-15 5-30 0z', cap) +
  fill(oval(-6, -19, 2.4) + oval(4, -23, 2) + oval(8, -17, 1.6), '#f2fffb')

const toadstools = (cap: string): Prop =>
  glow(0, -16, 30, cap, 0.5) + at(-4, -3, toadstool(cap), 1.35) + at(15, 0, toadstool(cap), 0.7)

const camp = (): Prop =>
  shadow(26) +
  fill('M-8-44 12-47 28-18 12-12z', '#b9603c') +
  fill('M-8-44 12-12H-28z', '#eb9a55') +
  fill('M-8-34 0-12H-16z', '#43251f') +
  stroke('M8-1l14-4M8-5l14 4', '#7a4e30', 3) +
  flame(15, -3, 0.8)

const owlTree = (): Prop =>
  tree('#3a8f86', '#eaff9c') +
  fill(oval(0, -9, 3, 4), '#1b1420') +
  fill(oval(-1.2, -10, 0.9) + oval(1.2, -10, 0.9), '#ffe27a')

/** The night wood has pines and fireflies under the moon. */
export const nightWood: World = {
  colours: {
    ground: '#9a8868',
    paving: '#a5977c',
    wall: '#16474d',
    face: '#0c2a35',
    outside: '#14293f',
    shore: '#3d7287',
    kerb: '#4d4a44',
    trail: '#4d2a16',
    light: '#8fb8ff',
  },
  cornerRadius: 22,
  wallTop: ({ sides, kind, dice }) =>
    [
      [17, 30],
      [47, 32],
      [32, 48],
      ...(sides.down
        ? [
            [15, 66],
            [49, 66],
          ]
        : []),
    ]
      .map(([x, y]) => at(x! + dice(-2, 2), y!, pine(mix(NEEDLES, MOONLIT, dice(0, 100) / 100)), dice(56, 66) / 100))
      .join('') + (kind === 3 ? glow(48, 16, 11, '#eaff9c', 0.8) + fill(oval(48, 16, 2), '#f8ffd6') : ''),
  wallFace: stroke(
    repeat(4, (index) => `M${8 + 16 * index} 47v${9 + (index % 2) * 3}`),
    '#35303a',
    5,
  ),
  ground: (kind, dice) =>
    pebbles(3, '#86745a', dice) +
    (kind > 1 ? at(dice(14, 50), dice(20, 56), tuft('#6f7d55')) : pebbles(2, '#ad9c7b', dice)),
  speck: tuft('#1f4254') + glow(18, -12, 7, '#eaff9c', 0.55) + fill(oval(18, -12, 1.2), '#f8ffd6'),
  density: 1.3,
  isNight: true,
  props: () => [
    pine('#23626a'),
    pine('#1d5160'),
    at(0, 0, toadstools('#63d8e8'), 0.5),
    pine('#2c7a76'),
    boulder('#42567a'),
  ],
  landmarks: () => [toadstools('#63d8e8'), camp(), owlTree()],
}
