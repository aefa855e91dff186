import { fill, mirrored, place, rounded, shaded, sprite, stroke, type Sprite } from '#engine/art/svg'
import { range } from '#engine/rules/numbers'
import type { Theme } from '#engine/theme'
import { mix } from '#shared/palette'
import { COLOURS } from '../../art/piece-colours'
import { pieceCell } from '../../art/skins'
import { block } from '../../art/skins/classic'
import { GARBAGE } from '../../rules/garbage'
import type { PieceType } from '../../rules/pieces'
import { COLUMNS, EMPTY, HIDDEN_ROWS, type Well } from '../../rules/well'
import { CELL } from '../../view/layout'

/** A crop is the first row that is shown, and the one after the last. */
export type Crop = readonly [top: number, bottom: number]

const MARGIN = 16
const WIDTH = COLUMNS * CELL
/** The stack's colours fade by this much where marks must stand out from it, and by less in a row that will clear. */
export const FADE = { stack: 0.6, clearing: 0.3, none: 0 }

/** Draws some rows of the stack, faded toward the colour of garbage. Each kind of cell is drawn once, and then reused. */
export function stackRows(well: Well, rows: readonly number[], theme: Theme, fade: number): string {
  const faded = {
    ...theme,
    ...Object.fromEntries(Object.values(COLOURS).map((name) => [name, mix(theme[name], theme.stone, fade)])),
  }
  const draw = (letter: string): Sprite =>
    letter === GARBAGE ? block(theme.stone) : pieceCell('classic', letter as PieceType, 0, faded)
  const idOf = (letter: string): string => `cell${letter}${Math.round(100 * fade)}`
  const letters = new Set(rows.flatMap((y) => well[y]!.replaceAll(EMPTY, '').split('')))
  const cells = rows.flatMap((y) =>
    Array.from(well[y]!, (letter, x) =>
      letter === EMPTY ? '' : `<use href="#${idOf(letter)}" x="${x * CELL}" y="${y * CELL}"/>`,
    ),
  )
  const definitions = Array.from(letters, (letter) => `<g id="${idOf(letter)}">${draw(letter).body}</g>`)
  return `<defs>${definitions.join('')}</defs><g opacity="${fade === FADE.stack ? 0.7 : 1}">${cells.join('')}</g>`
}

/** Puts an arrowhead on each wall, beside the rows that are about to clear. */
export const arrowheads = (rows: readonly number[], colour: string): string =>
  mirrored(WIDTH / 2, fill(rows.map((y) => `M-14 ${(y + 0.5) * CELL - 17}l22 17l-22 17z`).join(''), colour))

/** Draws a part of the well in a frame. `marks` are in the coordinates of the whole well. */
export function panel(well: Well, [top, bottom]: Crop, theme: Theme, accent: string, marks?: string): Sprite {
  const height = (bottom - top) * CELL
  const frame = rounded(3, 3, WIDTH + 2 * MARGIN - 6, height + 2 * MARGIN - 6, 22)
  const columns = range(1, COLUMNS - 1).map((x) => `M${x * CELL} ${top * CELL}v${height}`)
  const rows = range(top + 1, bottom - 1).map((y) => `M0 ${y * CELL}h${WIDTH}`)
  const contents = [
    stroke([...columns, ...rows].join(''), theme.line, 2, 0.45),
    top < HIDDEN_ROWS && bottom > HIDDEN_ROWS ? stroke(`M0 ${HIDDEN_ROWS * CELL}h${WIDTH}`, theme.muted, 4, 0.7) : '',
    stackRows(well, range(top, bottom - 1), theme, marks ? FADE.stack : FADE.none),
    marks ?? '',
  ]
  return sprite(
    WIDTH + 2 * MARGIN,
    height + 2 * MARGIN,
    shaded(frame, mix(theme.deep, accent, 0.12), theme.ink),
    stroke(frame, mix(theme.line, accent, 0.55), 5),
    place(sprite(WIDTH, height, ...contents), MARGIN, MARGIN - top * CELL),
  )
}
