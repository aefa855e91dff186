import { at, repeat } from '#engine/art/illustration'
import { fill, glow, oval, stroke } from '#engine/art/svg'
import { mix } from '#shared/palette'
import { shadow } from '../shapes'
import { boulder, crystals, pebbles } from './props'
import type { Prop, World } from './world'

const GLOWS = ['#6fe3f5', '#ff8fd8', '#b79bff']

const stalagmites = (): Prop =>
  shadow(20) +
  fill('M-20 0-13-28-6-8 2-52 11-12 15-22 21 0q-20 5-41 0z', '#33265e') +
  fill('M-6-8 2-52 2 2H-8zM-20 0-13-28-12 2z', '#4b3a86')

const geode = (): Prop =>
  fill(oval(0, -17, 28, 18), '#3b2c70') +
  fill(oval(0, -20, 27, 16), '#a996e6') +
  fill(oval(0, -19, 22, 12), '#1e6e9c') +
  glow(0, -19, 22, GLOWS[0]!, 0.9, 12) +
  at(0, -17, crystals(GLOWS[0]!), 0.72)

const greatCrystal = (): Prop =>
  at(-17, -6, crystals(GLOWS[2]!), 0.5) + at(17, -6, crystals(GLOWS[0]!), 0.5) + at(0, -4, crystals(GLOWS[1]!))

/** The crystal cave has violet rock over a chasm, and is lit by what grows in it. */
export const crystalCave: World = {
  colours: {
    ground: '#2b2152',
    paving: '#382c66',
    wall: '#6b55b0',
    face: '#43337f',
    outside: '#120b28',
    shore: '#1f1444',
    kerb: '#7a65c0',
    trail: '#ffb070',
    light: '#a05cff',
  },
  cornerRadius: 14,
  wallTop: ({ sides, kind, dice }) =>
    repeat(sides.down ? 6 : 4, (index) =>
      at(
        17 + 30 * (index % 2) + dice(-2, 2),
        12 + 21 * (index >> 1),
        fill('M-15-3-7-11 8-11 15-2 10 10-9 11z', '#59459b') +
          fill('M-15-3-7-11 8-11 15-2 8 6-8 7z', mix('#7d66c6', '#9a83dc', dice(0, 100) / 100)),
        dice(88, 104) / 100,
        dice(-14, 14),
      ),
    ) + (kind > 1 ? at(dice(26, 38), 38, crystals(GLOWS[kind - 2]!), 0.25 * kind - 0.05) : ''),
  wallFace: stroke('M8 46l3 14M24 46l-3 11M38 46l4 14M55 46l-2 12', '#2f2361', 2.5),
  ground: (kind, dice) => pebbles(3, '#372b66', dice) + (kind === 3 ? pebbles(1, '#5a6fb5', dice) : ''),
  speck: fill(oval(0, 0, 1.3) + oval(16, 9, 0.9), '#7a65c0'),
  density: 0.6,
  isAfloat: true,
  isNight: true,
  props: () => [stalagmites(), crystals(GLOWS[0]!), boulder('#3f3075'), crystals(GLOWS[1]!), crystals(GLOWS[2]!)],
  landmarks: () => [crystals(GLOWS[2]!), geode(), greatCrystal()],
}
