import { COLUMNS, EMPTY, ROWS, type Well } from '../../rules/well'
import { HEIGHT } from '../bitboard'

/** The planner holds a stack as one number for each column, whose lowest bit is the bottom cell. */
export type Columns = Int32Array

export const newColumns = (): Columns => new Int32Array(COLUMNS)

export function columnsOf(well: Well): Columns {
  const columns = newColumns()
  for (let row = 0; row < HEIGHT; row++)
    for (let x = 0; x < COLUMNS; x++) if (well[ROWS - 1 - row]![x] !== EMPTY) columns[x]! |= 1 << row
  return columns
}

/** For so few numbers, a loop is faster than `set`. */
export function copyColumns(from: Columns, to: Columns): void {
  for (let x = 0; x < COLUMNS; x++) to[x] = from[x]!
}

export const columnHeight = (column: number): number => 32 - Math.clz32(column)

/** Returns the bits of all rows under a height. */
export const rowsBelow = (height: number): number => (1 << height) - 1

export function stackHeight(columns: Columns): number {
  let filled = 0
  for (let x = 0; x < COLUMNS; x++) filled |= columns[x]!
  return columnHeight(filled)
}

/** Removes the full rows, and returns how many there were. */
export function clearRows(columns: Columns): number {
  let full = columns[0]!
  for (let x = 1; x < COLUMNS; x++) full &= columns[x]!
  let lines = 0
  for (; full !== 0; lines++) {
    const below = rowsBelow(columnHeight(full) - 1)
    for (let x = 0; x < COLUMNS; x++) columns[x] = (columns[x]! & below) | ((columns[x]! >> 1) & ~below)
    full &= below
  }
  return lines
}
