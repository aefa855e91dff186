import { fill, oval, rounded, sprite, type Sprite } from '#engine/art/svg'
import { mix, type Palette } from '#shared/palette'

/** Past this many squares a box or goal is under a pixel, so runs of them are drawn as one shape. */
const MAX_DETAILED_SQUARES = 2500

/** Draws any rows, playable or not, in plain shapes that are still clear at a few pixels a square. */
export function thumbnail(rows: readonly string[], palette: Palette): Sprite {
  const width = rows.reduce((max, row) => Math.max(max, row.length), 1)
  const runs = (
    pattern: RegExp,
    shape = (x: number, y: number, length: number): string => `M${x} ${y}h${length}v10H${x}z`,
  ): string =>
    rows
      .flatMap((row, y) =>
        Array.from(row.matchAll(pattern), ({ 0: run, index }) => shape(10 * index, 10 * y, 10 * run.length)),
      )
      .join('')
  const isDetailed = width * rows.length <= MAX_DETAILED_SQUARES
  return sprite(
    width * 10,
    Math.max(1, rows.length) * 10,
    fill(runs(/#.*#/g), mix(palette.deep, palette.line, 0.4)),
    fill(runs(/#+/g), palette.stone),
    fill(isDetailed ? runs(/[$*]/g, (x, y) => rounded(x + 1, y + 1, 8, 8, 1.5)) : runs(/[$*]+/g), palette.orange),
    fill(isDetailed ? runs(/[.*+]/g, (x, y) => oval(x + 5, y + 5, 2.4)) : runs(/\.+/g), palette.green),
    fill(
      runs(/[@+]/g, (x, y) => oval(x + 5, y + 5, 4)),
      palette.text,
    ),
  )
}
