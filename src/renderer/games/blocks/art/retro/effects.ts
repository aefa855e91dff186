import { fill, sprite, type Art, type Sprite } from '#engine/art/svg'
import { range } from '#engine/rules/numbers'
import type { Palette } from '#shared/palette'
import { COLUMNS } from '../../rules/well'
import { CELL } from '../../view/layout'
import { box } from '../frames'
import { CREAM } from './palettes'
import { crisp, PIXEL, pixelArt } from './pixel-art'

const WIDTH = COLUMNS * CELL

const twinkle = (colour: string): Sprite => sprite(24, 24, pixelArt(['.w.', 'www', '.w.'], { w: colour }, PIXEL))

function ring(): Sprite {
  const dots = range(0, 15).map((at) => {
    const angle = (at * Math.PI) / 8
    return box(124 + 116 * Math.cos(angle), 124 + 116 * Math.sin(angle), PIXEL, PIXEL)
  })
  return sprite(4 * CELL, 4 * CELL, crisp(fill(dots.join(''), CREAM)))
}

const repeated = (rows: readonly string[]): string =>
  pixelArt(
    rows.map((row) => row.repeat(COLUMNS)),
    { w: CREAM },
    PIXEL,
  )

/** Draws the effects in pixels, with no soft light. */
export const retroEffects = ({ gold }: Palette): Art => ({
  shine: sprite(CELL, CELL, crisp(fill(box(0, 0, 7 * PIXEL, 7 * PIXEL), CREAM))),
  flash: sprite(WIDTH, CELL, crisp(fill(box(0, 0, WIDTH, CELL), CREAM))),
  spark: twinkle(CREAM),
  'spark-gold': twinkle(gold),
  'ring-cyan': ring(),
  'ring-gold': ring(),
  'beam-cyan': sprite(WIDTH, 2 * PIXEL, repeated(['wwwww.w.', 'wwwww.w.'])),
  'sweep-cyan': sprite(WIDTH, 3 * PIXEL, repeated(['...ww...', '..w..w..', '.w....w.'])),
})
