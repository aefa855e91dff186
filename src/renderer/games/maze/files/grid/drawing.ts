// A drawing has its walls between the cells. One of W by H cells becomes 2W+1 by 2H+1 tiles.
import { countsOf, shareOf, widthOf } from '../counts'
import { BLANK, rarestOf, type Cells } from './cells'

/** This one mark stands for every line and post of a drawing. */
export const DRAWN_WALL = '+-|'

const ACROSS = /[-=_─━═–—]/
const UPRIGHT = /[|│┃║¦]/
const BOX = /[\u2500-\u257f]/
const POST = /[+oO.*#:]/
const ARM_DOWN = /[│┃║┌┐├┤┬┼╷╔╗╠╣╦╬┏┓┣┫┳╋╻╭╮]/
const ARM_RIGHT = /[─━═┌└├┬┴┼╶╔╚╠╦╩╬┏┗┣┳┻╋╺╭╰]/

const isJoint = (mark: string): boolean => mark === '+' || (BOX.test(mark) && !ACROSS.test(mark) && !UPRIGHT.test(mark))
const isLine = (mark: string): boolean => ACROSS.test(mark) || UPRIGHT.test(mark) || isJoint(mark)

export function isDrawing(cells: Cells): boolean {
  const border = [...cells[0]!, ...cells.at(-1)!].filter((mark) => mark !== BLANK)
  return (
    shareOf(border, (mark) => ACROSS.test(mark) || BOX.test(mark)) >= 0.25 &&
    shareOf(border, (mark) => isLine(mark) || POST.test(mark)) >= 0.7 &&
    shareOf(cells, (row) => row.some((mark) => UPRIGHT.test(mark) || BOX.test(mark))) >= 0.25
  )
}

function wallBelow(mark: string): string {
  if (mark === '_') return '-'
  return UPRIGHT.test(mark) ? '+' : BLANK
}

/** An underscore is the wall below its own cell, so each line holds a row of cells and a row of walls. */
const splitUnderscores = (cells: Cells): Cells =>
  cells
    .flatMap((row) => [row.map((mark) => (mark === '_' || mark === '.' ? BLANK : mark)), row.map(wallBelow)])
    .slice(1)

/** A compact box drawing has posts alone, and their arms show the walls between them. */
function spreadPosts(cells: Cells): Cells {
  const tall = cells.flatMap((row) => [row, row.map((mark) => (ARM_DOWN.test(mark) ? '|' : BLANK))]).slice(0, -1)
  const isNarrow = cells.some((row) => row.some((mark, x) => x % 2 === 1 && isJoint(mark) && isJoint(row[x - 1]!)))
  return isNarrow
    ? tall.map((row) => row.flatMap((mark) => [mark, ARM_RIGHT.test(mark) ? '-' : BLANK]).slice(0, -1))
    : tall
}

/** Returns where the walls may lie along one axis, including lines that have none, or nothing if two lines touch. */
function latticeOf(hasWall: readonly boolean[]): number[] | undefined {
  const found = hasWall.flatMap((has, at) => (has || at === 0 || at === hasWall.length - 1 ? [at] : []))
  const gaps = found.slice(1).map((at, index) => at - found[index]!)
  const pitch = Math.min(...gaps)
  if (gaps.length === 0 || pitch < 2) return undefined
  if (gaps.some((gap) => gap % pitch !== 0)) return found
  return Array.from({ length: (hasWall.length - 1) / pitch + 1 }, (_, index) => index * pitch)
}

/** Returns the range of characters that each tile covers: a line, the cell after it, the next line, and so on. */
const spansOf = (lattice: readonly number[]): (readonly [from: number, to: number])[] =>
  lattice.flatMap((at, index) => [[at, at + 1] as const, [at + 1, lattice[index + 1] ?? 0] as const]).slice(0, -1)

function tilesOf(cells: Cells): Cells | undefined {
  // A mark that the top line has only once is an end in its gap.
  const isPost = (mark = ''): boolean => POST.test(mark) && cells[0]!.indexOf(mark) !== cells[0]!.lastIndexOf(mark)
  const hasPosts = cells[0]!.some((mark) => isPost(mark) || isJoint(mark))
  // A drawing without posts leaves their columns blank.
  const isBlankPost = (x: number): boolean => !hasPosts && !cells.some((row) => ACROSS.test(row[x] ?? ''))
  const isPostAt = (x: number): boolean =>
    isBlankPost(x) || isPost(cells[0]![x]) || cells.some((row) => UPRIGHT.test(row[x] ?? '') || isJoint(row[x] ?? ''))
  const columns = latticeOf(Array.from({ length: widthOf(cells) }, (_, x) => isPostAt(x)))
  const rows = latticeOf(cells.map((row) => isPost(row[0]) || row.some((mark) => ACROSS.test(mark) || isJoint(mark))))
  // One cell is only a frame round a maze of tiles.
  if (!columns || !rows || columns.length + rows.length === 4) return undefined
  const counts = countsOf(cells.flat())
  const across = spansOf(columns)
  return spansOf(rows).map(([top, bottom], y) =>
    across.map(([left, right], x) => {
      const marks = cells.slice(top, bottom).flatMap((row) => row.slice(left, right))
      const rarest = rarestOf(marks, counts)
      if (/[SEFG]/i.test(rarest)) return rarest
      return (x % 2 === 0 && y % 2 === 0) || marks.some(isLine) ? DRAWN_WALL : rarest
    }),
  )
}

/** Returns a drawing's tiles. If its lines keep to no lattice, each character is a tile, and `hasCells` is false. */
export function readDrawing(drawn: Cells): { cells: Cells; hasCells: boolean } {
  const marks = [...new Set(drawn.flat())]
  const cells = marks.includes('_') && !marks.includes('-') && !marks.includes('+') ? splitUnderscores(drawn) : drawn
  const isAllBoxes = marks.every((mark) => mark === BLANK || BOX.test(mark))
  const tiles = tilesOf(cells) ?? (isAllBoxes ? tilesOf(spreadPosts(cells)) : undefined)
  return {
    cells: tiles ?? cells.map((row) => row.map((mark) => (isLine(mark) ? DRAWN_WALL : mark))),
    hasCells: tiles !== undefined,
  }
}
