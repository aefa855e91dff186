// Some courses store a cell as one hexadecimal digit with a bit for each wall, and then the two ends as x and y.
import { linesOf } from '#shared/lines'
import { MARKS } from '../../rules/maze'

const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8]
const ROW = /^[\da-f]{2,}$/i

/** Two neighbours both name the wall between them, which tells these digits from any others. */
const wallsAgree = (cells: readonly (readonly number[])[]): boolean =>
  cells.every(
    (row, y) =>
      row.length === cells[0]!.length &&
      row.every(
        (cell, x) =>
          (x === 0 || !(cell & WEST) === !(row[x - 1]! & EAST)) &&
          (y === 0 || !(cell & NORTH) === !(cells[y - 1]![x]! & SOUTH)),
      ),
  )

/** Returns such a maze as lines of tiles, or no lines if the text is something else. */
export function hexadecimalLines(text: string): string[] {
  const lines = linesOf(text.trim()).map((line) => line.trim())
  const end = lines.findIndex((line) => !ROW.test(line))
  const cells = (end === -1 ? lines : lines.slice(0, end)).map((line) =>
    Array.from(line, (digit) => parseInt(digit, 16)),
  )
  // A grid of 0 and 1 has no wall on its west side.
  if (cells.length < 2 || !(cells[0]![0]! & WEST) || !wallsAgree(cells)) return []
  const side = (cell: number, bit: number): string => (cell & bit ? MARKS.wall : ' ')
  const across = (row: readonly number[], bit: number): string[] => [
    MARKS.wall,
    ...row.flatMap((cell) => [side(cell, bit), MARKS.wall]),
  ]
  const tiles = [
    across(cells[0]!, NORTH),
    ...cells.flatMap((row) => [
      [side(row[0]!, WEST), ...row.flatMap((cell) => [cell === 0xf ? MARKS.wall : ' ', side(cell, EAST)])],
      across(row, SOUTH),
    ]),
  ]
  const numbers = lines.slice(cells.length).join(' ').match(/\d+/g)?.map(Number) ?? []
  for (const [at, mark] of [MARKS.start, MARKS.finish].entries()) {
    const [x = -1, y = -1] = numbers.slice(2 * at)
    if (cells[y]?.[x] !== undefined) tiles[2 * y + 1]![2 * x + 1] = mark
  }
  return tiles.map((row) => row.join(''))
}
