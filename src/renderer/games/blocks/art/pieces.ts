import { darker, fill, lighter, place, rounded, shaded, sprite, stroke, type Sprite } from '#engine/art/svg'
import type { Theme } from '#engine/theme'
import type { ColourName } from '#shared/palette'
import { shapeOf, type PieceType } from '../rules/pieces'
import { CELL } from '../view/layout'
import { PATTERNS } from './patterns'

/** Players of the genre know each piece by these colours. */
export const COLOURS: Readonly<Record<PieceType, ColourName>> = {
  I: 'cyan',
  O: 'gold',
  T: 'violet',
  S: 'green',
  Z: 'red',
  J: 'blue',
  L: 'orange',
}

export const block = (colour: string): Sprite =>
  sprite(
    CELL,
    CELL,
    fill(rounded(1.5, 1.5, 61, 61, 10), darker(colour, 0.38)),
    shaded(rounded(1.5, 1.5, 61, 55, 10), lighter(colour, 0.22), darker(colour, 0.06)),
    shaded(rounded(12, 11, 40, 36, 6), darker(colour, 0.1), lighter(colour, 0.1)),
    stroke('M11 6.5h24', lighter(colour, 0.75), 3, 0.8),
  )

export function pieceBlock(type: PieceType, theme: Theme): Sprite {
  const plain = block(theme[COLOURS[type]])
  return theme.patterns ? sprite(CELL, CELL, plain.body, stroke(PATTERNS[type], theme.ink, 6.5, 0.85)) : plain
}

export const ghost = (colour: string): Sprite =>
  sprite(CELL, CELL, fill(rounded(4, 4, 56, 56, 9), colour, 0.14), stroke(rounded(4, 4, 56, 56, 9), colour, 4, 0.75))

/** Draws a whole piece in its spawn rotation, cropped to its cells. */
export function wholePiece(type: PieceType, theme: Theme): Sprite {
  const cells = shapeOf(type, 0)
  const top = Math.min(...cells.map(({ y }) => y))
  const width = Math.max(...cells.map(({ x }) => x)) + 1
  const height = Math.max(...cells.map(({ y }) => y)) + 1 - top
  const cell = pieceBlock(type, theme)
  return sprite(width * CELL, height * CELL, ...cells.map(({ x, y }) => place(cell, x * CELL, (y - top) * CELL)))
}
