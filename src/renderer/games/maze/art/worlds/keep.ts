import { at, repeat } from '#engine/art/illustration'
import { darker, fill, lighter, oval, rounded, stroke } from '#engine/art/svg'
import { mix } from '#shared/palette'
import { box, shadow } from '../shapes'
import { boulder, courses, flame, slab, tree, tuft } from './props'
import type { Prop, World } from './world'

const [STONE, ROOF, FLAG] = ['#d6b995', '#4f64a8', '#d8434f']

const pennant = (x: number, y: number): string =>
  stroke(`M${x} ${y}v-9`, '#4a3630', 1) + fill(`M${x} ${y - 9}l9 2.5-9 2.5z`, FLAG)

const tower = (): Prop =>
  shadow(14) +
  fill('M-11-1v-28h22v28q-11 4-22 0z', STONE) +
  fill('M4 1v-30h7v28z', darker(STONE, 0.22)) +
  fill(rounded(-4, -21, 5, 9, [2.5, 2.5, 0, 0]), '#ffd877') +
  fill('M0-49 15-28Q0-23-15-28z', darker(ROOF, 0.25)) +
  fill('M0-49 3-25.5Q-7-25-15-28z', ROOF) +
  pennant(0, -48)

const castle = (): Prop =>
  at(0, -12, tower(), 0.8) +
  fill(box(-18, -22, 36, 20) + repeat(5, (index) => box(-14 + 6 * index, -25, 4, 4)), darker(STONE, 0.08)) +
  fill(rounded(-6, -16, 12, 14, [6, 6, 0, 0]), '#38262c') +
  stroke('M-3-14v11M0-15v12M3-14v11M-5-9H5', '#a3805c', 0.8) +
  at(-20, 0, tower(), 0.7) +
  at(20, 0, tower(), 0.7)

const well = (): Prop =>
  shadow(20) +
  fill('M-18-16v11q18 10 36 0v-11z', darker(STONE, 0.25)) +
  fill(oval(0, -16, 18, 8), STONE) +
  fill(oval(0, -16, 12, 4.5), '#27406b') +
  stroke('M-15-17v-22M15-17v-22M0-36v13', '#6d452b', 3) +
  fill('M-14-52h28l8 16h-44z', ROOF)

const tent = (): Prop =>
  shadow(22) +
  fill('M0-36 18-18 20 0H-20l2-18z', '#f0dfc2') +
  fill('M0-36-10-18-11 0h-9l2-18zM0-36 10-18 11 0h9l-2-18z', FLAG) +
  fill('M0-17 6 0H-6z', '#4a2c30') +
  pennant(0, -35)

/** The keep has ramparts and flagstones at an autumn sunset. */
export const keep: World = {
  colours: {
    ground: '#40364e',
    paving: '#524460',
    wall: '#a98a70',
    face: '#74584f',
    outside: '#8a7a42',
    shore: '#6c6140',
    kerb: '#a98a70',
    trail: '#ffb070',
    light: '#ffab66',
  },
  cornerRadius: 5,
  wallTop: ({ sides, kind, dice }) =>
    repeat(sides.down ? 4 : 3, (row) => {
      const joint = row % 2 ? dice(18, 26) : dice(36, 46)
      const stone = (x: number, width: number): string => {
        const colour = mix(STONE, '#bfa08a', dice(0, 100) / 100)
        return (
          slab(x + 1, 16 * row + 1, width - 2, 14, colour) +
          stroke(`M${x + 4} ${16 * row + 2.5}h${width - 8}`, lighter(colour, 0.3), 1.5)
        )
      }
      return stone(0, joint) + stone(joint, 64 - joint)
    }) +
    (kind === 2 ? fill(oval(20, 31, 8, 4) + oval(28, 34, 5, 3), '#8b9450') : '') +
    (kind === 3 ? fill(oval(32, 30, 8, 5), '#4a3630') + flame(32, 28) : ''),
  wallFace: courses(46, 2, 8.5, '#54403f'),
  ground: (kind, dice) =>
    stroke(`M0 0h64M0 32h64M${dice(14, 30)} 0v32M${dice(34, 52)} 32v32`, '#372e45', 2) +
    (kind > 1 ? slab(dice(6, 30), kind === 2 ? 6 : 38, 22, 18, '#463b55') : ''),
  speck: tuft('#a3914c'),
  density: 0.55,
  props: () => [tree('#dd8236'), tree('#c4532f'), boulder('#a8968a'), tree('#e3ac3f'), tent()],
  landmarks: () => [well(), tower(), castle()],
}
