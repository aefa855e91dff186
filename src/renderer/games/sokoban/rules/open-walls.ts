import { distancesFrom } from '#engine/rules/grid'

/**
 * Hexoban draws a space between squares and shifts every other row, so its marks keep to one colour of a chessboard.
 */
export function isHexagonal(rows: readonly string[]): boolean {
  const colours = new Set(rows.flatMap((row, y) => Array.from(row.matchAll(/\S/g), ({ index }) => (index + y) % 2)))
  return colours.size === 1 && rows.length > 2 && rows.some((row) => row.includes('# #'))
}

/**
 * Returns the rows with a margin, and with wall wherever the keeper could step out of the drawing. A square is in the
 * drawing if it lies between two marks, in its row or in its column.
 */
export function closeWalls(rows: readonly string[]): string[] {
  const width = rows.reduce((max, row) => Math.max(max, row.length), 0) + 2
  const padded = ['', ...rows, ''].map((row) => ` ${row}`.padEnd(width))
  const columns = Array.from({ length: width }, (_, x) => padded.map((row) => row[x]).join(''))
  const [across, down] = [padded, columns].map((lines) =>
    lines.map((line) => ({ start: line.length - line.trimStart().length, end: line.trimEnd().length })),
  )
  function isDrawn(square: number): boolean {
    const [x, y] = [square % width, Math.floor(square / width)]
    const [row, column] = [across![y]!, down![x]!]
    return (x >= row.start && x < row.end) || (y >= column.start && y < column.end)
  }

  const marks = padded.join('')
  const size = { width, height: padded.length }
  const steps = distancesFrom(size, marks.search(/[@+]/), (square) => marks[square] !== '#' && isDrawn(square))
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1]
  const touchesFloor = (square: number): boolean => around.some((offset) => (steps[square + offset] ?? -1) !== -1)
  return padded.map((row, y) =>
    row.replaceAll(' ', (blank, x: number) => (!isDrawn(y * width + x) && touchesFloor(y * width + x) ? '#' : blank)),
  )
}
