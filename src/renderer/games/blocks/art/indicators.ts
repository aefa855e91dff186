import { fill, glow, lighter, rounded, sprite, stroke, type Art, type Sprite } from '#engine/art/svg'
import { range } from '#engine/rules/numbers'
import type { Palette } from '#shared/palette'
import { COLUMNS, VISIBLE_ROWS } from '../rules/well'
import { CELL, RIM } from '../view/layout'
import { box, faded } from './frames'

const [WALL, WIDTH, HEIGHT] = [RIM * CELL, COLUMNS * CELL, VISIBLE_ROWS * CELL]

/** Draws the warning over the top of the well. */
const danger = ({ red }: Palette): Sprite =>
  sprite(
    WIDTH,
    7 * CELL,
    faded(box(0, 0, WIDTH, 7 * CELL), red, 0.5, 0),
    `<g stroke-dasharray="30 22">${stroke(`M8 4h${WIDTH - 16}`, red, 8)}</g>`,
  )

/** A wall's stripes mean that danger is not told by colour alone. */
function dangerWall({ red, ink }: Palette): Sprite {
  const stripes = range(0, 2 * VISIBLE_ROWS).map((at) => `M0 ${(at * CELL) / 2}l${WALL} -12v14l${-WALL} 12z`)
  return sprite(WALL, HEIGHT, fill(box(0, 0, WALL, HEIGHT), red), fill(stripes.join(''), ink, 0.8))
}

/** A combo lights the walls from the floor up. The scene crops this to the combo's length. */
function comboWall({ cyan, gold, orange, pink, text }: Palette): Sprite {
  const colours = [pink, pink, orange, orange, gold, gold, lighter(gold, 0.4), lighter(cyan, 0.4), cyan, cyan]
  const step = HEIGHT / colours.length
  const lights = colours.map(
    (colour, at) =>
      glow(CELL / 2, (at + 0.5) * step, CELL / 2, colour, 0.8, 0.7 * step) +
      fill(rounded((CELL - WALL) / 2 - 2, at * step + 4, WALL + 4, step - 8, 8), colour) +
      stroke(`M${CELL / 2} ${at * step + 16}v${step - 32}`, text, 5),
  )
  return sprite(CELL, HEIGHT, ...lights)
}

/** Draws a notch for each row of garbage that could be incoming. The scene crops it to the actual number. */
function meter(paint: (notches: string) => string): Sprite {
  const notches = range(0, VISIBLE_ROWS - 1).map((row) => rounded(2, row * CELL + 4, 18, CELL - 8, 6))
  return sprite(22, HEIGHT, paint(notches.join('')))
}

/** Draws one cell of the placement that a hint or a finesse lesson suggests. */
const target = ({ text }: Palette): Sprite =>
  sprite(
    CELL,
    CELL,
    fill(rounded(5, 5, 54, 54, 9), text, 0.16),
    stroke('M6 22V6h16M42 6h16v16M58 42v16H42M22 58H6V42', text, 5),
  )

/** The cross has a dark and a light edge, so that it shows on a cell of any colour. */
function topOutMark({ red, ink, text }: Palette): Sprite {
  const cross = 'M17 17l30 30M47 17 17 47'
  return sprite(CELL, CELL, stroke(cross, ink, 21), stroke(cross, red, 13), stroke(cross, text, 4))
}

/** Draws the warnings, meters and marks that are shown on a well. */
export const indicators = (palette: Palette): Art => ({
  danger: danger(palette),
  'danger-wall': dangerWall(palette),
  'combo-wall': comboWall(palette),
  'meter-track': sprite(30, HEIGHT, fill(rounded(0, 0, 30, HEIGHT, 10), palette.ink, 0.9)),
  meter: meter((notches) => fill(notches, palette.red)),
  'meter-delayed': meter((notches) => stroke(notches, palette.gold, 5)),
  target: target(palette),
  'top-out-mark': topOutMark(palette),
})
