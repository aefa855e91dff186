import { at, repeat } from '#engine/art/illustration'
import { fill, mirrored, oval, rounded, stroke } from '#engine/art/svg'
import { mix } from '#shared/palette'
import { clump, shadow } from '../shapes'
import { pebbles, ripple } from './props'
import type { Prop, World } from './world'

const [SNOW, ICE] = ['#f4f9ff', '#a6d4f0']

const floe = (): Prop =>
  fill(oval(0, -3, 30, 10), '#5fb6dc', 0.35) +
  fill('M-24-9v5l12 7 24-1 12-7v-5z', '#7fb7de') +
  fill('M-24-9-10-17 14-16 24-10 12-3-12-2z', SNOW)

const peak = (): Prop =>
  fill('M-29-3-19-28-12-22-1-55 12-30 18-36 29-3 4 2z', '#6ea6d8') +
  fill('M-29-3-19-28-12-22-1-55 3-30-3-16 4 2z', ICE) +
  fill('M-1-55 9-36 3-39-1-31-4-38-8-34zM-19-28l5 5-5 4-4-1zM18-36l3 9-4-2-3 3-2-4z', SNOW)

const penguin = (): Prop =>
  fill(oval(-5, 0, 5, 2) + oval(5, 0, 5, 2), '#ffa23e') +
  fill(oval(0, -16, 12, 16) + oval(0, -32, 9), '#232c4c') +
  mirrored(
    0,
    fill('M-10-26q-9 9-7 17l7-6z', '#232c4c') +
      fill(oval(-3.4, -32, 3.6, 4), SNOW) +
      fill(oval(-3.2, -33, 1.2), '#232c4c'),
  ) +
  fill(oval(0, -14, 8.5, 13), SNOW) +
  fill('M-3-30h6l-3 5z', '#ffa23e')

const igloo = (): Prop =>
  shadow(27) +
  clump(0, -22, 22, '#e4f1fc') +
  fill('M-22-22q-5 10-4 16q26 10 52 0q1-6-4-16z', '#dcebf9') +
  stroke(
    'M-17-34q17 7 34 0M-23-22q23 9 46 0M-25-12q25 9 50 0M-6-41l-2 10M8-31l2 12M-13-19l-1 10M17-10v7',
    '#94b8dc',
    1,
  ) +
  fill(rounded(-11, -19, 22, 20, [11, 11, 0, 0]), SNOW) +
  fill(rounded(-7, -14, 14, 15, [7, 7, 0, 0]), '#ffc768')

/** The glacier has blue crags and snow, on a polar sea. */
export const glacier: World = {
  colours: {
    ground: '#edf4fc',
    paving: '#dfeaf8',
    wall: '#4a73b4',
    face: '#27407c',
    outside: '#1c5485',
    shore: '#3183b0',
    kerb: '#8fbde2',
    trail: '#5f7db4',
    light: '#9ff5e0',
  },
  cornerRadius: 13,
  wallTop: ({ kind, dice }) => {
    const [x, y] = [dice(20, 44), dice(16, 32)]
    const facet = (edge: string, light: number): string =>
      fill(`M${x} ${y}L${edge}z`, mix('#3f65a8', '#77a8dc', light + dice(0, 20) / 100))
    return (
      facet('0 0H64', 0.5) +
      facet('0 0V64', 0.3) +
      facet('64 0V64', 0.05) +
      facet('0 64H64', 0.15) +
      (kind === 0 ? '' : at(x, y, fill('M0-7 11 4 5 3 1 9-4 3-11 5z', '#d9ebfb'), 0.5 + 0.25 * kind))
    )
  },
  wallFace: fill(
    repeat(5, (index) => `M${2 + 13 * index} 45h8l-4 ${8 + ((index * 5) % 8)}z`),
    '#8fc2ea',
  ),
  ground: (kind, dice) =>
    pebbles(2, '#d6e4f5', dice) + (kind > 1 ? stroke(`M${dice(8, 28)} ${dice(16, 50)}q12-6 26 0`, '#d6e4f5', 2.5) : ''),
  speck: ripple('#3a7cab'),
  density: 0.35,
  isAfloat: true,
  props: () => [floe(), floe() + at(0, -6, peak(), 0.85), at(0, 0, floe(), 0.5), floe() + at(0, -8, penguin(), 0.5)],
  landmarks: () => [shadow(16) + at(0, -2, penguin(), 1.25), igloo(), peak()],
}
