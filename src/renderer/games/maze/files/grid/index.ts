import { linesOf } from '#shared/lines'
import { MAX_SIDE } from '../../rules/puzzle'
import { countsOf, widthOf } from '../counts'
import { findBlock, type Block } from './block'
import { BLANK, characterCells, narrowed, partedCells, type Cells } from './cells'
import { statedEnds, type StatedEnds } from './coordinates'
import { isDrawing, readDrawing } from './drawing'
import { hexadecimalLines } from './hexadecimal'
import { withoutEndLabels, withoutRulers } from './labels'
import { listsIn, tablesIn } from './source-code'

/** The largest maze has no more characters than this, however widely it is drawn. */
export const MAX_LENGTH = 8 * MAX_SIDE ** 2
const MAX_LINES = 20_000
/** The largest drawing has this many lines, if each of its cells is two lines high. */
const MAX_BLOCK_LINES = 1.5 * MAX_SIDE
/** A corner of this size is enough to tell whether something too large to read is a maze. */
const CORNER_SIDE = 100

/** A grid is a maze's cells as its file marks them, before the marks have meanings. */
export interface Grid {
  readonly cells: Cells
  /** The commonest mark comes first. */
  readonly counts: ReadonlyMap<string, number>
  /** The file has this many columns before the first cell. */
  readonly indent: number
  readonly isTooLarge: boolean
  readonly hasOthers?: boolean
  /** Each of these is one way to read the coordinates that the file gives. */
  readonly stated?: readonly StatedEnds[]
}

export function gridOf(cells: Cells, indent: number): Grid {
  const isTooLarge = Math.max(cells.length, widthOf(cells)) > MAX_SIDE
  return { cells, counts: countsOf(cells.flat()), indent, isTooLarge }
}

interface Split {
  readonly cells: Cells
  readonly indent: number
  /** This is true of a drawing whose cells each became a tile with walls between. */
  readonly hasCells?: boolean
}

function cellsOf(lines: readonly string[]): Split {
  const { cells, indent } = characterCells(lines)
  if (isDrawing(cells)) return { ...readDrawing(cells), indent: 0 }
  const parted = partedCells(lines)
  if (parted && isDrawing(parted)) return { ...readDrawing(parted), indent: 0 }
  return parted ? { cells: parted, indent: 0 } : { cells: narrowed(cells), indent }
}

/** An empty line is a row of floor only where the floor is blank. */
function cellsWithoutStrayLines(lines: readonly string[]): Split {
  const filled = lines.filter((line) => /[^\s,;]/.test(line))
  if (filled.length < 2 || filled.length === lines.length) return cellsOf(lines)
  const split = cellsOf(filled)
  const marks = new Set(split.cells.flat())
  return marks.size > 1 && !marks.has(BLANK) ? split : cellsOf(lines)
}

function readBlock({ lines, notes, hasOthers }: Block, text: string): Grid {
  if (lines.length > MAX_BLOCK_LINES || lines.length * widthOf(lines) > MAX_LENGTH) {
    const corner = lines.slice(0, CORNER_SIDE).map((line) => line.slice(0, CORNER_SIDE))
    return { ...gridOf(cellsOf(corner).cells, 0), isTooLarge: true }
  }
  const { cells, indent, hasCells = false } = cellsWithoutStrayLines(withoutRulers(lines))
  const size = { width: widthOf(cells), height: cells.length }
  const padded = cells.map((row) => [...row, ...Array<string>(size.width - row.length).fill(BLANK)])
  return { ...gridOf(padded, indent), hasOthers, stated: statedEnds(text, notes, size, hasCells) }
}

/** Yields what may be the maze in a file: cells in hexadecimal or an array, then strings in source code, then bare lines. */
export function* gridsIn(file: string): Generator<Grid> {
  // This turns full-width letters and spaces into plain ones, and drops the marks that take no room.
  const text = file.normalize('NFKC').replaceAll(/\ufe0f|\ufeff|\u200b/g, '')
  const strings = (): string[] =>
    listsIn(text).flatMap((list) => [...list.flatMap((line) => line.replace(/\\n$/, '').split('\\n')), ''])
  const bare = (): string[] => linesOf(text).map(withoutEndLabels)
  for (const source of [() => hexadecimalLines(text), () => tablesIn(text), strings, bare]) {
    const block = findBlock(source().slice(0, MAX_LINES))
    if (block) yield readBlock(block, text)
  }
}
