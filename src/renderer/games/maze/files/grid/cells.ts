// These functions split a maze's lines into cells. A cell holds one mark, which may be a number such as -1.
import { commonest, countsOf, shareOf, widthOf } from '../counts'
import { countsUp } from './labels'

export type Cells = readonly (readonly string[])[]

export const BLANK = ' '
const TAB_WIDTH = 8

/** Strips the quotes that a spreadsheet may put round a cell, and the decimals that a program may give a whole number. */
const markOf = (field: string): string =>
  field
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/^(-?\d)(?:\.0*)?(?:e\+?0+)?$/i, '$1')
    .trim() || BLANK

/** Removes the numbers that a table from a data frame has for its rows and its columns. */
function withoutIndexes(cells: Cells): Cells {
  const body = countsUp(cells[0]!.slice(1)) ? cells.slice(1) : cells
  return countsUp(body.map((row) => row[0])) ? body.map((row) => row.slice(1)) : body
}

function withoutBlankSides(cells: Cells): Cells {
  const isMark = (mark: string): boolean => mark !== BLANK
  const left = Math.min(...cells.map((row) => row.findIndex(isMark)).filter((at) => at !== -1))
  const right = Math.max(...cells.map((row) => row.findLastIndex(isMark)))
  return cells.map((row) => row.slice(left, right + 1))
}

/** Returns the cells of lines that part them with commas, semicolons, tabs, bars or spaces. */
export function partedCells(lines: readonly string[]): Cells | undefined {
  const hasBars = lines.every((line) => /^\s*\|?(?: ?[^|] ?\|){3}/.test(line) && !/[^|\s]{2}/.test(line))
  const delimiter = hasBars
    ? '|'
    : [',', ';', '\t'].find((each) => shareOf(lines, (line) => line.trim().includes(each)) >= 0.8)
  if (delimiter) {
    const cells = lines.map((line) => line.split(delimiter).map(markOf))
    const cut = withoutBlankSides(cells)
    // Empty columns are a margin beside a border, and otherwise floor.
    const hasBorder = shareOf(cut[0]!, (mark) => mark !== BLANK) > 0.6
    if (shareOf(cells.flat(), (mark) => mark.length <= 3) >= 0.95) return withoutIndexes(hasBorder ? cut : cells)
  }
  if (!lines.every((line) => /^\s*\S{1,24}\s/.test(line))) return undefined
  const cells = lines.map((line) => line.trim().split(/\s+/).map(markOf))
  const marks = [...countsOf(cells.flat())]
  const isParted = marks.every(([mark]) => /^(.|-?\d\d?)$/u.test(mark)) && (marks[1]?.[1] ?? 0) > 1
  // Where the floor is blank, spaces are cells too, and the rows have different numbers of marks.
  const [usual] = commonest(cells.map((row) => row.length))
  const isEven =
    shareOf(cells, (row) => row.length === usual) >= 0.8 || !lines.some((line) => /\S {2}/.test(line.trim()))
  return isParted && isEven ? cells : undefined
}

const expandTabs = (line: string): string =>
  line.split('\t').reduce((done, part) => done + BLANK.repeat(TAB_WIDTH - (done.length % TAB_WIDTH)) + part)

/**
 * Returns a cell for each character. Beside a border, a blank margin would be a way round the maze, and is cut off. In a
 * maze without a border it is floor.
 */
export function characterCells(lines: readonly string[]): { cells: Cells; indent: number } {
  const whole = lines.map((line) => Array.from(expandTabs(line).replaceAll('[]', '██')))
  const cut = withoutBlankSides(whole)
  const isBorder = (column: number): boolean =>
    cut.some((row) => row[column] === '|') || shareOf(cut, (row) => (row[column] ?? BLANK) !== BLANK) >= 0.65
  const margin = Math.min(...whole.map((row) => row.findIndex((mark) => mark !== BLANK)).filter((at) => at !== -1))
  if (whole.some((row) => row.length !== whole[0]!.length)) return { cells: cut, indent: margin }
  const indent = isBorder(0) ? margin : 0
  const end = isBorder(widthOf(cut) - 1) ? margin + widthOf(cut) : undefined
  return { cells: whole.map((row) => row.slice(indent, end)), indent }
}

/** A half block draws two rows in one line. */
function splitHalfBlocks(cells: Cells): Cells {
  if (!cells.some((row) => row.includes('▀')) || !cells.some((row) => row.includes('▄'))) return cells
  const half = (row: readonly string[], filled: string): string[] =>
    row.map((mark) => mark.replace(filled, '█').replace(/[▀▄]/, BLANK))
  return cells.flatMap((row) => [half(row, '▀'), half(row, '▄')]).filter((row) => row.some((mark) => mark !== BLANK))
}

/** Returns the one mark that stands for several characters, which is the rarest that is not blank. */
export const rarestOf = (marks: readonly string[], counts: ReadonlyMap<string, number>): string =>
  marks.reduce(
    (best, mark) => (mark !== BLANK && (best === BLANK || counts.get(mark)! < counts.get(best)!) ? mark : best),
    BLANK,
  )

/** Makes one cell of each that was drawn two or three characters wide, or with a space after it. */
export function narrowed(drawn: Cells): Cells {
  const cells = splitHalfBlocks(drawn)
  const counts = countsOf(cells.flat())
  const wall = [...counts.keys()].find((mark) => cells[0]!.includes(mark) && mark !== BLANK && counts.get(mark)! > 4)
  // A bare corridor could be of any width.
  const isCorridor = new Set(cells.map(String)).size < 3
  // A maze whose rows are doubled too is only drawn large, and keeps its shape.
  if (cells.every((row, y) => y % 2 === 0 || row.every((mark, x) => (mark === wall) === (cells[y - 1]![x] === wall))))
    return cells
  for (const span of [3, 2]) {
    const isSpaced = cells.every((row) => row.every((mark, x) => x % span === 0 || mark === BLANK))
    const isWide = cells.every((row) => row.every((mark, x) => (mark === wall) === (row[x - (x % span)] === wall)))
    if (widthOf(cells) < 3 * span - 2 || !(isSpaced || (isWide && wall && !isCorridor && widthOf(cells) % span === 0)))
      continue
    return cells.map((row) =>
      Array.from({ length: Math.ceil(row.length / span) }, (_, x) =>
        rarestOf(row.slice(x * span, (x + 1) * span), counts),
      ),
    )
  }
  return cells
}
