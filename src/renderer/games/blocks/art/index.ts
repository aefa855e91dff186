import { fill, lighter, rounded, shaded, spark, sprite, stroke, type Art, type Sprite } from '#engine/art/svg'
import type { Look } from '#engine/look'
import { mix, type Palette } from '#shared/palette'
import { KINDS } from '../rules/pieces'
import { COLUMNS, HIDDEN_ROWS, ROWS } from '../rules/well'
import { CELL, HOLD_TRAY, NEXT_TRAY, RIM, type Tray } from '../view/layout'
import { block, COLOURS, ghost, pieceBlock, wholePiece } from './pieces'

/** Open at the top, with its rim on the other three sides. */
function well(palette: Palette): Sprite {
  const [rim, width, height] = [RIM * CELL, COLUMNS * CELL, (ROWS - HIDDEN_ROWS) * CELL]
  const columns = Array.from({ length: COLUMNS - 1 }, (_, x) => `M${rim + (x + 1) * CELL} 0V${height}`)
  const rows = Array.from({ length: ROWS - HIDDEN_ROWS }, (_, y) => `M${rim} ${y * CELL + 1}h${width}`)
  const outer = rounded(0, 0, width + 2 * rim, height + rim, [8, 8, 26, 26])
  const inner = rounded(rim - 4, 0, width + 8, height + 4, [0, 0, 14, 14])
  return sprite(
    width + 2 * rim,
    height + rim,
    shaded(outer, palette.line, mix(palette.line, palette.violet, 0.55)),
    shaded(inner, palette.ink, mix(palette.deep, palette.violet, 0.06)),
    stroke([...columns, ...rows].join(''), palette.line, 2, 0.42),
  )
}

function tray({ width, height }: Tray, palette: Palette): Sprite {
  const shape = rounded(2, 2, width * CELL - 4, height * CELL - 4, 28)
  return sprite(width * CELL, height * CELL, fill(shape, palette.deep), stroke(shape, palette.line, 3, 0.7))
}

/** The streak that a hard drop leaves. */
function trail(colour: string): Sprite {
  const stops = `<stop stop-color="${colour}" stop-opacity="0"/><stop offset="1" stop-color="${colour}" stop-opacity=".45"/>`
  return sprite(
    CELL,
    CELL,
    `<linearGradient id="trail" x2="0" y2="1">${stops}</linearGradient>`,
    fill('M3 0h58v64H3z', 'url(#trail)'),
  )
}

export function art(palette: Look): Art {
  const pieces = KINDS.flatMap((kind): [string, Sprite][] => {
    const colour = palette[COLOURS[kind]]
    return [
      [kind, pieceBlock(kind, palette)],
      [`ghost-${kind}`, ghost(colour)],
      [`piece-${kind}`, wholePiece(kind, palette)],
      [`trail-${kind}`, trail(colour)],
    ]
  })
  return {
    ...Object.fromEntries(pieces),
    spent: block(palette.stone),
    well: well(palette),
    'hold-tray': tray(HOLD_TRAY, palette),
    'next-tray': tray(NEXT_TRAY, palette),
    shine: sprite(CELL, CELL, fill(rounded(1.5, 1.5, 61, 61, 10), palette.text)),
    flash: sprite(
      COLUMNS * CELL,
      CELL,
      shaded(rounded(0, 0, COLUMNS * CELL, CELL, 12), palette.text, lighter(palette.violet, 0.5)),
    ),
    spark: spark(lighter(palette.violet, 0.6)),
  }
}
