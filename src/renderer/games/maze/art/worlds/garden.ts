import { at, repeat } from '#engine/art/illustration'
import { fill, oval, stroke } from '#engine/art/svg'
import { mix } from '#shared/palette'
import { box, clump, shadow } from '../shapes'
import { flower, fountain, pebbles, tree, tuft } from './props'
import type { Prop, World } from './world'

const [HEDGE, SUNLIT] = ['#35924a', '#6cbf52']
const PETALS = ['#ff9ccb', '#ffffff', '#c9a6ff']

const bush = (petals: string): Prop =>
  shadow(18) +
  clump(-9, -8, 9, HEDGE) +
  clump(9, -8, 9, HEDGE) +
  clump(0, -13, 11, '#4aa64c') +
  [at(-9, -10, flower(petals), 0.55), at(2, -18, flower(petals), 0.55), at(8, -7, flower(petals), 0.55)].join('')

const topiary = (): Prop =>
  shadow(16) +
  fill('M-12-15h24L9 0H-9z', '#c8643c') +
  fill(box(-14, -18, 28, 5), '#e58554') +
  clump(0, -28, 15, '#3da04d') +
  clump(0, -46, 9, SUNLIT)

/** The garden has hedges and gravel on a summer afternoon. */
export const garden: World = {
  colours: {
    ground: '#ecd7a2',
    paving: '#f3e6c4',
    wall: '#2f8445',
    face: '#1b5636',
    outside: '#86bd5a',
    shore: '#6ea84e',
    kerb: '#b08a58',
    trail: '#b4602a',
    light: '#fff3b0',
  },
  cornerRadius: 20,
  wallTop: ({ sides, kind, dice }) =>
    repeat(sides.down ? 12 : 9, (index) => {
      const [x, y] = [11 + 21 * (index % 3), 9 + 15.5 * Math.floor(index / 3)]
      return clump(x + dice(-1, 1), y + dice(-2, 1), dice(9, 11), mix(HEDGE, SUNLIT, dice(0, 55) / 100))
    }) +
    repeat([0, 0, 1, 3][kind]!, (index) =>
      at(14 + 17 * index + dice(0, 4), dice(12, 34), flower(PETALS[dice(0, 2)]!), 0.9),
    ),
  wallFace: fill(
    repeat(4, (index) => oval(8 + 16 * index, 49, 8, 7)),
    '#246b3e',
  ),
  ground: (kind, dice) =>
    pebbles(3 + kind, '#d8bd84', dice) +
    pebbles(2, '#f8ebc6', dice) +
    (kind === 3 ? at(dice(14, 50), 54, tuft('#a9b765')) : ''),
  speck: tuft('#6aa648') + stroke('M14 6v-3', '#f6ffd9', 3),
  density: 0.8,
  props: () => [
    tree('#4aa64c'),
    bush(PETALS[0]!),
    tree('#f5a3c7', '#fff0f6'),
    bush(PETALS[1]!),
    tree('#6cb545', '#ee5545'),
  ],
  landmarks: () => [topiary(), fountain('#e9e4d8'), tree('#f59cc3', '#fff0f6')],
}
