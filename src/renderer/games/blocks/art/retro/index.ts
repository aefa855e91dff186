import { darker, fill, lighter, sprite, stroke, type Art, type Sprite } from '#engine/art/svg'
import type { Theme } from '#engine/theme'
import { GARBAGE } from '../../rules/garbage'
import { PIECE_TYPES, type PieceType } from '../../rules/pieces'
import { COLUMNS } from '../../rules/well'
import { CELL, DRAWN_ROWS, RIM, ROWS_ABOVE_WELL, TRAY_WIDTH, trayHeight } from '../../view/layout'
import { GREYED, retroStyle, tileName } from '../../view/tiles'
import { box, traysOf } from '../frames'
import { PATTERNS } from '../patterns'
import { retroEffects } from './effects'
import { BLACK, CREAM, RETRO_PALETTES, type RetroPalette } from './palettes'
import { crisp, PIXEL, pixelArt } from './pixel-art'

/** In these, `w` is a highlight, `l` is lit and `d` is in shade. The rest has the cell's own colour. */
const STUD = ['wllllll', 'l.....d', 'l.www.d', 'l.www.d', 'l.www.d', 'l.....d', 'ldddddd']
const GLOSS = ['wllllll', 'lww...d', 'lw....d', 'l.....d', 'l.....d', 'l.....d', 'ldddddd']
const DITHER = ['wllllll', 'l.....d', 'l....dd', 'l...d.d', 'l..d.dd', 'l.d.d.d', 'ldddddd']

/** A piece and its mirror image never share a face or a colour. */
const FACES: Readonly<Record<PieceType, readonly [face: readonly string[], colour: 0 | 1]>> = {
  I: [STUD, 1],
  O: [STUD, 0],
  T: [STUD, 1],
  S: [GLOSS, 0],
  J: [GLOSS, 0],
  Z: [DITHER, 1],
  L: [DITHER, 1],
}

const cell = (face: readonly string[], colour: string): string =>
  crisp(fill(box(0, 0, 7 * PIXEL, 7 * PIXEL), colour)) +
  pixelArt(face, { w: CREAM, l: lighter(colour, 0.4), d: darker(colour, 0.38) }, PIXEL)

function pieceCell(type: PieceType, palette: RetroPalette, { patterns }: Theme): Sprite {
  const [face, colour] = FACES[type]
  const mark = patterns ? `<g transform="translate(-4 -1)">${stroke(PATTERNS[type], BLACK, 6.5, 0.85)}</g>` : ''
  return sprite(CELL, CELL, cell(face, palette[colour]), mark)
}

function well(): Sprite {
  const [rim, width, height] = [RIM * CELL, (COLUMNS + 2 * RIM) * CELL, (DRAWN_ROWS + RIM) * CELL]
  const walls = `M${rim / 2} 0V${height - rim / 2}H${width - rim / 2}V0`
  return sprite(
    width,
    height,
    crisp(
      fill(box(0, 0, width, height), BLACK),
      stroke(walls, CREAM, rim),
      fill(box(0, 0, width, PIXEL), CREAM),
      `<g stroke-dasharray="${PIXEL} ${7 * PIXEL}">${stroke(walls, '#8d80a8', rim)}</g>`,
      `<g stroke-dasharray="${PIXEL}">${stroke(`M${rim} ${ROWS_ABOVE_WELL * CELL - PIXEL / 2}H${width - rim}`, '#8d80a8', PIXEL)}</g>`,
    ),
  )
}

function tray(slots: number): Sprite {
  const [width, height] = [TRAY_WIDTH * CELL, trayHeight(slots) * CELL]
  /** Returns a box that lacks the pixel at each corner. */
  const notched = (inset: number): string =>
    box(inset + PIXEL, inset, width - 2 * (inset + PIXEL), height - 2 * inset) +
    box(inset, inset + PIXEL, width - 2 * inset, height - 2 * (inset + PIXEL))
  return sprite(width, height, crisp(fill(notched(0), CREAM), fill(notched(PIXEL), BLACK)))
}

/** Draws the retro appearance. Whatever has the name of one of the usual drawings takes its place. */
export function retroArt(theme: Theme): Art {
  const cells = RETRO_PALETTES.flatMap((palette, level) =>
    PIECE_TYPES.map((type): [string, Sprite] => [tileName(retroStyle(level), type), pieceCell(type, palette, theme)]),
  )
  const ghost = sprite(CELL, CELL, crisp(stroke(box(4, 4, 48, 48), CREAM, PIXEL, 0.4)))
  return {
    ...Object.fromEntries(cells),
    ...Object.fromEntries(PIECE_TYPES.map((type) => [`ghost-${type}`, ghost])),
    ...traysOf(tray),
    ...retroEffects(theme),
    [tileName(retroStyle(0), GARBAGE)]: sprite(CELL, CELL, cell(DITHER, theme.stone)),
    [tileName(retroStyle(0), GREYED)]: sprite(CELL, CELL, cell(GLOSS, theme.stone)),
    'well-retro': well(),
  }
}
