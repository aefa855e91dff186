// These props are found in more than one world.
import { at, repeat } from '#engine/art/illustration'
import { darker, fill, glow, lighter, oval, rounded, stroke } from '#engine/art/svg'
import { around, box, clump, shadow, type Dice } from '../shapes'
import type { Prop, WallPiece } from './world'

export const flower = (colour: string): string =>
  around(5, fill(oval(0, -3.6, 2.7), colour)) + fill(oval(0, 0, 2), '#ffd451')

export const tuft = (colour: string): string => stroke('M-4 0l-2-6M0 0v-8M4 0l2-6', colour, 2)

export const ripple = (colour: string): string => stroke('M-12 0q4 4 8 0q4 4 8 0q4 4 8 0', colour, 2)

export const pebbles = (count: number, colour: string, dice: Dice): string =>
  fill(
    repeat(count, () => oval(dice(6, 58), dice(6, 58), dice(14, 28) / 10, 1.4)),
    colour,
  )

export const tree = (leaves: string, fruit?: string): Prop =>
  shadow(22) +
  fill('M-6 0q3-6 2-20h8q-1 14 2 20z', '#6d452b') +
  clump(-14, -26, 13, darker(leaves, 0.1)) +
  clump(14, -26, 13, darker(leaves, 0.16)) +
  clump(0, -42, 15, lighter(leaves, 0.06)) +
  clump(-1, -28, 14, leaves) +
  (fruit
    ? fill(oval(-15, -27, 2) + oval(4, -46, 2) + oval(15, -29, 2) + oval(1, -24, 2) + oval(-7, -39, 2), fruit)
    : '')

export const pine = (leaves: string): Prop =>
  shadow(17) +
  fill(box(-3, -10, 6, 10), '#3b2b2c') +
  repeat(3, (tier) =>
    at(
      0,
      -7 - 14 * tier,
      fill('M0-30 21-2Q0 5-21-2z', darker(leaves, 0.3 - 0.08 * tier)) +
        fill('M0-30 3 1Q-10 2-21-2z', lighter(leaves, 0.07 * tier)),
      1 - 0.14 * tier,
    ),
  )

export const cypress = (leaves: string): Prop =>
  shadow(10) +
  fill(box(-2, -6, 4, 6), '#54382a') +
  fill('M0-58Q20-12 0-4Q-20-12 0-58z', darker(leaves, 0.25)) +
  fill('M0-58Q5-20 0-4Q-20-12 0-58z', leaves)

export const boulder = (colour: string): Prop =>
  shadow(19) +
  fill('M-18-1-14-15-3-22 11-18 18-4 8 2z', darker(colour, 0.28)) +
  fill('M-18-1-14-15-3-22 11-18 4-9-2 1z', colour) +
  fill('M-14-15-3-22 11-18 4-9z', lighter(colour, 0.22))

const shard = (colour: string): string =>
  fill('M0-40 8-30 5 0H-5L-8-30z', darker(colour, 0.25)) +
  fill('M0-40 1-28 0 0H-5L-8-30z', colour) +
  fill('M0-40 1-28-8-30z', lighter(colour, 0.65))

export const crystals = (colour: string): Prop =>
  glow(0, -20, 30, colour, 0.5) +
  at(-6, -1, shard(colour), 0.8, -28) +
  at(7, -1, shard(colour), 0.9, 24) +
  at(0, 0, shard(lighter(colour, 0.15)), 1.25, -2) +
  at(-12, 1, shard(colour), 0.4, -50) +
  at(10, 2, shard(colour), 0.45, 40)

export const flame = (x: number, y: number, scale = 1): string =>
  at(
    x,
    y,
    glow(0, -6, 20, '#ffb347', 0.6) +
      fill('M0-19q2 6 6 9a7 7 0 1 1-12 1q3 0 6-10z', '#ff7b39') +
      fill('M0-10q7 8 0 10q-7-2 0-10z', '#ffe9a0'),
    scale,
  )

export const fountain = (stone: string): Prop =>
  fill(oval(0, -13, 28, 16), darker(stone, 0.35)) +
  fill(oval(0, -18, 28, 16), stone) +
  fill(oval(0, -18, 24, 13), '#2d93bd') +
  fill(oval(0, -16.5, 22.5, 11.5), '#55c3e3') +
  stroke(oval(0, -16, 15, 7), '#d9f7ff', 0.8, 0.8) +
  fill('M-5-15q4-4 3-16h4q-1 12 3 16q-5 3-10 0zM-12-34q12 12 24 0z', darker(stone, 0.16)) +
  fill(oval(0, -34, 12, 4.5), stone) +
  fill(oval(0, -34, 9.5, 3), '#55c3e3') +
  stroke('M0-35v-16M0-46q-9-12-16 26M0-46q9-12 16 26', '#e9fbff', 1.5, 0.9)

/** Draws courses of bricks over a band of a tile. */
export const courses = (top: number, rows: number, height: number, colour: string): string =>
  stroke(
    repeat(
      rows,
      (row) =>
        `M0 ${top + row * height}h64` +
        repeat(2, (joint) => `M${8 + 32 * joint + 16 * (row % 2)} ${top + row * height}v${height}`),
    ),
    colour,
    1.6,
  )

export const slab = (x: number, y: number, width: number, height: number, colour: string): string =>
  fill(rounded(x, y, width, height, 3), colour)

/** Returns a path along the middle of a wall, out to each side that joins another. */
export const spine = ({ up, right, down, left }: WallPiece['sides']): string =>
  `M32 23h0${up ? 'M32 23V-8' : ''}${right ? 'M32 23H72' : ''}${down ? 'M32 23V72' : ''}${left ? 'M32 23H-8' : ''}`
