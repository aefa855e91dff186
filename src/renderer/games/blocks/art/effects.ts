import {
  fill,
  glow,
  lighter,
  oval,
  rounded,
  shaded,
  spark,
  sprite,
  stroke,
  type Art,
  type Sprite,
} from '#engine/art/svg'
import { range } from '#engine/rules/numbers'
import type { Palette } from '#shared/palette'
import { PIECE_TYPES } from '../rules/pieces'
import { COLUMNS } from '../rules/well'
import { CELL } from '../view/layout'
import { box, faded } from './frames'
import { COLOURS } from './piece-colours'

const WIDTH = COLUMNS * CELL

/** Draws the streak that a drop leaves. */
const trail = (colour: string): Sprite =>
  sprite(
    CELL,
    CELL,
    faded(box(2, 0, 60, CELL), colour, 0, 0.5),
    faded(box(12, 20, 3, 44) + box(31, 0, 3, CELL) + box(50, 30, 3, 34), lighter(colour, 0.7), 0, 0.55),
  )

const ring = (colour: string): Sprite =>
  sprite(
    4 * CELL,
    4 * CELL,
    stroke(oval(128, 128, 112), colour, 22, 0.25),
    stroke(oval(128, 128, 118), colour, 7),
    stroke(oval(128, 128, 120), lighter(colour, 0.8), 2.5),
  )

/** Draws the light that shoots out from both ends of a cleared row. */
const beam = (colour: string): Sprite =>
  sprite(
    WIDTH,
    CELL,
    glow(WIDTH / 2, 32, WIDTH / 2, colour, 1, 32),
    fill(`M0 32L${WIDTH / 2} 24L${WIDTH} 32L${WIDTH / 2} 40z`, lighter(colour, 0.8)),
  )

/** Draws a band of chevrons, which sweeps up the well. */
function sweep(colour: string): Sprite {
  const chevrons = range(0, COLUMNS - 1).map((x) => `M${x * CELL + 14} 52l18-18 18 18`)
  return sprite(
    WIDTH,
    3 * CELL,
    faded(box(0, 4, WIDTH, 3 * CELL - 4), colour, 0.22, 0),
    fill(box(0, 0, WIDTH, 6), lighter(colour, 0.6), 0.6),
    stroke(chevrons.join(''), lighter(colour, 0.4), 6, 0.8),
  )
}

function rays(colour: string): Sprite {
  const radius = 4 * CELL
  const stops = `<stop stop-color="${lighter(colour, 0.6)}"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/>`
  const wedges = range(0, 11).map(
    (turn) => `<path d="M0 0L${radius} -34v68z" transform="rotate(${30 * turn})" fill="url(#rays)"/>`,
  )
  return sprite(
    2 * radius,
    2 * radius,
    `<radialGradient id="rays" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="${radius}">${stops}</radialGradient>`,
    glow(radius, radius, 0.7 * radius, colour, 0.6),
    `<g transform="translate(${radius} ${radius})" opacity=".75">${wedges.join('')}</g>`,
  )
}

/** Draws the parts of the short animations: trails, flashes, sparks, rings and beams. */
export function effects(palette: Palette): Art {
  const { text, violet, gold, cyan, pink, green } = palette
  return {
    ...Object.fromEntries(PIECE_TYPES.map((type) => [`trail-${type}`, trail(palette[COLOURS[type]])])),
    shine: sprite(CELL, CELL, fill(rounded(1.5, 1.5, 61, 61, 10), text)),
    impact: sprite(3 * CELL, CELL / 2, glow(96, 16, 96, text, 0.9, 16)),
    flash: sprite(WIDTH, CELL, shaded(rounded(0, 0, WIDTH, CELL, 12), text, lighter(violet, 0.5))),
    spark: spark(lighter(violet, 0.6)),
    'spark-gold': sprite(
      40,
      40,
      glow(20, 20, 20, gold, 0.6),
      `<g transform="scale(1.66)">${spark(lighter(gold, 0.4)).body}</g>`,
    ),
    'ring-cyan': ring(cyan),
    'ring-pink': ring(pink),
    'ring-gold': ring(gold),
    'beam-cyan': beam(cyan),
    'beam-pink': beam(pink),
    'beam-gold': beam(gold),
    'sweep-cyan': sweep(cyan),
    'sweep-gold': sweep(gold),
    'sweep-green': sweep(green),
    rays: rays(gold),
  }
}
