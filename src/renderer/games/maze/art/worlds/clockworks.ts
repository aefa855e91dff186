import { at, repeat } from '#engine/art/illustration'
import { darker, fill, glow, lighter, oval, rounded, stroke } from '#engine/art/svg'
import { around, box, shadow } from '../shapes'
import { slab, spine } from './props'
import type { Prop, World } from './world'

const [BRASS, COPPER, STEEL, DIAL] = ['#d9a648', '#c06a3a', '#6d8790', '#fbf0d2']

/** Draws a cog about the origin, 26 units in radius. */
export function cog(colour: string): string {
  const wheel = (shade: string): string =>
    stroke(oval(0, 0, 17.5), shade, 7) +
    around(12, fill('M-4-20l1.5-6h5L4-20z', shade)) +
    stroke('M0-16V16M-14-8 14 8M-14 8 14-8', shade, 3.5) +
    fill(oval(0, 0, 6.5), shade)
  return (
    at(0.8, 2.4, wheel(darker(colour, 0.5))) +
    wheel(colour) +
    stroke(oval(0, 0, 17.5), lighter(colour, 0.25), 1) +
    fill(oval(0, 0, 2.6), darker(colour, 0.55))
  )
}

const dial = (): string =>
  fill(oval(0, 0, 20), darker(BRASS, 0.35)) +
  fill(oval(0, -0.6, 19), BRASS) +
  fill(oval(0, 0, 16), DIAL) +
  around(12, stroke('M0-14v2.4', '#54402c', 1)) +
  stroke('M-6-5 0 0 9-8', '#35261e', 1.8)

const boiler = (): Prop =>
  shadow(22) +
  stroke('M12-20h11v-26', STEEL, 5) +
  fill(rounded(-18, -46, 34, 46, [16, 16, 3, 3]), COPPER) +
  fill(rounded(-13, -40, 5, 36, 2.5), lighter(COPPER, 0.3)) +
  stroke('M-18-20h34', darker(COPPER, 0.4), 2) +
  glow(0, -9, 16, '#ffb347', 0.7) +
  slab(-8, -14, 16, 10, '#ffd877') +
  at(0, -31, dial(), 0.38)

const bell = (): Prop =>
  shadow(20) +
  stroke('M-22 0v-48h44V0', STEEL, 4) +
  fill(oval(0, -11, 4), darker(BRASS, 0.4)) +
  fill('M-17-13q5-5 5-18a12 13 0 0 1 24 0q0 13 5 18z', BRASS) +
  stroke('M-6-20v-12q0-5 4-7', lighter(BRASS, 0.55), 2.5)

const greatClock = (): Prop =>
  at(-16, -14, cog(COPPER), 0.5) +
  at(17, -42, cog(STEEL), 0.45) +
  at(18, -12, cog(BRASS), 0.4) +
  at(0, -28, dial(), 1.1)

/** The clockworks have brass and pipes over an iron floor, by lamplight. */
export const clockworks: World = {
  colours: {
    ground: '#213740',
    paving: '#2c4650',
    wall: '#b98838',
    face: '#6c4526',
    outside: '#2b1b1a',
    shore: '#1b1114',
    kerb: '#7d969c',
    trail: '#ffb070',
    light: '#ff9d45',
  },
  cornerRadius: 9,
  wallTop: ({ sides, kind, dice }) =>
    slab(2, 2, 60, sides.down ? 60 : 42, lighter('#c8963f', dice(0, 10) / 100)) +
    fill(oval(8, 8, 2) + oval(56, 8, 2) + oval(8, 38, 2) + oval(56, 38, 2), '#85592a') +
    stroke(spine(sides), '#6c4526', 15) +
    stroke(spine(sides), COPPER, 11) +
    at(-2, -2, stroke(spine(sides), '#eda36c', 2.5)) +
    [
      '',
      slab(23, 14, 18, 18, '#6c4526') + slab(25, 15, 14, 14, '#efc56c'),
      at(32, 22, cog('#f3d27f'), 0.68, dice(0, 30)),
      at(32, 23, dial(), 0.8),
    ][kind]!,
  wallFace: fill(
    repeat(8, (index) => box(3 + 8 * index, 50, 3, 8)),
    '#48291b',
  ),
  ground: (kind) =>
    stroke('M0 0h64v64H0z', '#1a2c35', 2.5) +
    (kind === 3
      ? stroke(
          repeat(4, (index) => `M20 ${20 + 8 * index}h24`),
          '#1a2c35',
          3,
        )
      : fill(oval(8, 8, 1.6) + oval(56, 8, 1.6) + oval(8, 56, 1.6) + oval(56, 56, 1.6), '#33505a')),
  speck: fill(oval(0, 0, 2) + oval(14, 0, 2), '#47302a'),
  density: 0.85,
  isAfloat: true,
  isNight: true,
  props: () => [
    at(0, -27, cog('#7a5430')),
    at(-9, -20, cog('#8c4c2e'), 0.75) + at(15, -40, cog('#a47c3a'), 0.5, 12),
    at(0, -27, cog('#465a62')),
    boiler(),
  ],
  landmarks: () => [bell(), boiler(), greatClock()],
}
