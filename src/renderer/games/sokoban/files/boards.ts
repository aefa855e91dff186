import { flawOf, MAX_SIDE, trimRows } from '../rules/board'
import type { ReadBudget } from './collection'
import { expand, TOO_LARGE } from './run-length'

const STANDARD_MARKS: Readonly<Record<string, string>> = {
  p: '@',
  P: '+',
  b: '$',
  B: '*',
  '-': ' ',
  _: ' ',
  '\u00a0': ' ',
}
const MAX_BOARD_LENGTH = (MAX_SIDE + 1) ** 2

export const normaliseMarks = (row: string): string =>
  row.replaceAll(/[pPbB_\u00a0-]/g, (mark) => STANDARD_MARKS[mark]!)

/** A `wall` line begins and ends in walls. An `inner` one belongs to a board only between two of those. */
interface BoardLine {
  readonly kind: 'wall' | 'inner'
  /** The rows are undefined if the line is too large to expand. */
  readonly rows: readonly string[] | undefined
}

function expandLine(line: string): ReturnType<typeof expand> {
  const isText =
    line === '' || /[^#@+$*.pPbB_ \u00a0|()\d-]/.test(line) || (/[pPbB\d]/.test(line) && !/[#*_-]/.test(line))
  return isText ? undefined : expand(line, MAX_BOARD_LENGTH)
}

function readLine(line: string): BoardLine | undefined {
  const expanded = expandLine(line)
  if (expanded === undefined) return undefined
  if (expanded === TOO_LARGE) return /[#*]/.test(line) ? { kind: 'wall', rows: undefined } : undefined
  const rows = normaliseMarks(expanded.endsWith('|') ? expanded.slice(0, -1) : expanded).split('|')
  const walled = rows.some((row) => /^ *[#*]/.test(row) && /[#*]/.test(row.trimEnd().slice(-1)))
  return { kind: walled ? 'wall' : 'inner', rows }
}

/** A section is a level's board and the lines of text that follow it. */
export interface Section {
  readonly rows: readonly string[] | undefined
  readonly after: string[]
}

const COMMENT_START = /^\s*comment\s*:/i
export const COMMENT_END = /^\s*comment[-_ ]?end\s*:?\s*$/i

/** Returns the line that closes the comment which opens at `start`, if any does before another opens. */
export function commentEnd(lines: readonly string[], start: number): number | undefined {
  if (!COMMENT_START.test(lines[start]!)) return undefined
  for (let at = start + 1; at < lines.length && !COMMENT_START.test(lines[at]!); at++)
    if (COMMENT_END.test(lines[at]!)) return at
  return undefined
}

/** A drawing in walls, or a rule of stars, is not a level. */
function isLevel(rows: readonly string[]): boolean {
  const marks = rows.join('')
  return /[@+]/.test(marks) || (rows.length > 2 && marks.includes('#') && /[$*]/.test(marks))
}

/**
 * Returns a board's first and last lines. An open line at either end is a rule or a title, unless the board needs it.
 */
function extentOf(run: readonly BoardLine[]): [number, number] {
  const holding = (marks: RegExp): [number, number] => {
    const belongs = ({ kind, rows }: BoardLine): boolean =>
      kind === 'wall' || rows?.some((row) => marks.test(row)) === true
    return [run.findIndex(belongs), run.findLastIndex(belongs)]
  }
  const [walled, whole] = [holding(/#/), holding(/[#@+$.]/)]
  if (walled[0] === -1 || walled.join() === whole.join()) return walled
  const isPlayable = ([first, last]: [number, number]): boolean =>
    !flawOf(run.slice(first, last + 1).flatMap((line) => line.rows ?? []))
  return !isPlayable(walled) && isPlayable(whole) ? whole : walled
}

/** Splits lines into the text before the first board, and a section for each board. */
export function findBoards(lines: readonly string[], budget: ReadBudget): { head: string[]; sections: Section[] } {
  const [head, sections] = [[] as string[], [] as Section[]]
  // Repeating a string costs nothing until it is read, so every line's expanded size is charged before any is read.
  for (const line of lines) {
    const expanded = /[\d(]/.test(line) ? expandLine(line) : undefined
    if (expanded) budget.spend(expanded === TOO_LARGE ? MAX_BOARD_LENGTH : expanded.length)
  }
  let text = head
  for (let at = 0; at < lines.length;) {
    const run: BoardLine[] = []
    for (let line; (line = readLine(lines[at + run.length] ?? ''));) run.push(line)
    const [first, last] = run.length > 0 ? extentOf(run) : [-1, -1]
    const board = run.slice(first, last + 1)
    const rows = board.every((line) => line.rows) ? board.flatMap((line) => line.rows ?? []) : undefined
    const end = run.length > 0 ? at + run.length : (commentEnd(lines, at) ?? at) + 1
    if (first !== -1 && (!rows || isLevel(rows))) {
      budget.countLevel()
      for (const line of lines.slice(at, at + first)) text.push(line)
      sections.push({ rows: rows && trimRows(rows), after: (text = []) })
      at += last + 1
    }
    while (at < end) text.push(lines[at++]!)
  }
  return { head, sections }
}
