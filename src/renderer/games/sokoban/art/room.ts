import { darker, fill, glow, lighter, oval, rounded, shaded, sprite, stroke, type Sprite } from '#engine/art/svg'
import { joinsAt, openCorners, sidesOf } from '#engine/art/tiling'
import { DIRECTIONS, pointOf } from '#engine/rules/grid'
import { mix, type Palette } from '#shared/palette'
import type { Board } from '../rules/board'

const SQUARE = 'M0 0h64v64H0z'

/** Draws a wall from above and a little in front, so a wall with floor before it shows its face. */
export function wall(joins: number, { stone, ink }: Palette): Sprite {
  const { up, down } = sidesOf(joins)
  const corners = openCorners(joins, 10)
  const top = down ? 64 : 47
  const mortar = darker(stone, 0.3)
  const courses = down ? 'M4 22h56M4 43h56' : 'M4 23h56'
  const joints = down ? 'M22 4v18M44 22v21M22 43v17' : 'M22 4v19M44 23v20'
  return sprite(
    64,
    64,
    fill(rounded(0, 0, 64, 64, corners), mix(stone, ink, 0.52)),
    fill(rounded(0, 0, 64, top, corners), stone),
    stroke(courses + joints, mortar, 2, 0.7),
    fill(rounded(26, 6, 32, 12, 3), lighter(stone, 0.07)),
    fill(rounded(6, 27, 33, 12, 3), darker(stone, 0.08)),
    up ? '' : stroke(`M${corners[0] ? 9 : 0} 1.5H${corners[1] ? 55 : 64}`, lighter(stone, 0.3), 3),
    down ? '' : stroke('M14 50v11M46 50v11', ink, 2, 0.35),
  )
}

export function floor(palette: Palette, dark: boolean): Sprite {
  const colour = mix(palette.deep, palette.line, dark ? 0.3 : 0.42)
  return sprite(64, 64, fill(SQUARE, palette.deep), fill(rounded(1, 1, 62, 62, 5), colour))
}

export function goal(palette: Palette): Sprite {
  const { green } = palette
  return sprite(
    64,
    64,
    floor(palette, true).body,
    glow(32, 32, 31, green, 0.35),
    stroke('M13 22v-9h9M42 13h9v9M51 42v9h-9M22 51h-9v-9', green, 3.5),
    fill(oval(32, 32, 6), green),
  )
}

export function crate({ wood, ink }: Palette): Sprite {
  const frame = lighter(wood, 0.16)
  return sprite(
    64,
    64,
    fill(rounded(3, 9, 58, 54, 8), ink, 0.45),
    fill(rounded(5, 5, 54, 55, 6), darker(wood, 0.42)),
    shaded(rounded(5, 3, 54, 50, 6), lighter(wood, 0.28), frame),
    fill(rounded(12, 10, 40, 36, 2), darker(wood, 0.16)),
    stroke('M22 10v36M32 10v36M42 10v36', darker(wood, 0.36), 1.5),
    stroke('M14 46 50 14M14 14l36 32', darker(wood, 0.4), 7, 0.5),
    stroke('M14 44 50 12M14 12l36 32', frame, 7),
    fill(
      [oval(9.5, 7.5, 1.4), oval(54.5, 7.5, 1.4), oval(9.5, 48.5, 1.4), oval(54.5, 48.5, 1.4)].join(''),
      darker(wood, 0.5),
    ),
  )
}

/** Draws a sealed crate, which differs from an ordinary one in its shape and its tick, not in colour alone. */
export function crateOnGoal({ green, ink, text }: Palette): Sprite {
  return sprite(
    64,
    64,
    fill(rounded(3, 9, 58, 54, 17), ink, 0.45),
    fill(rounded(5, 5, 54, 55, 16), darker(green, 0.55)),
    shaded(rounded(5, 3, 54, 50, 16), lighter(green, 0.25), darker(green, 0.1)),
    fill(oval(32, 28, 17.5), darker(green, 0.45)),
    stroke('m23.5 28.5 6 6 11-12.5', text, 5),
  )
}

/** Draws the markers that the view lays over squares. */
export function markers({ text, gold, red, ink }: Palette): Record<string, Sprite> {
  const chevron = 'M32 48V18M19 30l13-13 13 13'
  const hints = DIRECTIONS.map(
    (way, turns) =>
      [
        `hint-${way}`,
        sprite(
          64,
          64,
          `<g transform="rotate(${90 * turns} 32 32)">${stroke(chevron, ink, 13, 0.7)}${stroke(chevron, gold, 7)}</g>`,
        ),
      ] as const,
  )
  return {
    ...Object.fromEntries(hints),
    reach: sprite(64, 64, fill(rounded(4, 4, 56, 56, 9), gold, 0.12), stroke(rounded(22, 22, 20, 20, 4), gold, 3.5)),
    picked: sprite(64, 64, stroke(rounded(3, 3, 58, 58, 10), text, 5)),
    stuck: sprite(64, 64, fill(oval(32, 29, 17), ink), fill(oval(32, 29, 14), red), stroke('M32 21v9m0 7v.1', ink, 5)),
  }
}

/** Returns the name of the drawing for a square, or undefined if the square is outside the level. */
export function tileAt(board: Board, square: number, withBox = false): string | undefined {
  const ground = board.ground[square]
  if (withBox || ground === 'ornament') return ground === 'floor' ? 'floor+crate' : 'goal+crate'
  const { x, y } = pointOf(board, square)
  if (ground === 'wall') return `wall-${joinsAt(board, square, (other) => board.ground[other] === 'wall')}`
  if (ground === 'floor') return (x + y) % 2 ? 'floor-dark' : 'floor'
  return ground === 'goal' ? 'goal' : undefined
}
