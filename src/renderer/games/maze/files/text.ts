import { pointOf } from '#engine/rules/grid'
import { linesOf } from '#shared/lines'
import { layoutOf, MARKS } from '../rules/maze'
import { MAX_SIDE } from '../rules/puzzle'
import { solution } from '../rules/search'
import { listsIn } from './source-code'

/** Rows and columns count from 1. */
export interface ParseError {
  readonly error:
    | 'tooLarge'
    | 'unknownMark'
    | 'noStart'
    | 'noFinish'
    | 'secondStart'
    | 'secondFinish'
    | 'lonePortal'
    | 'unreachable'
  readonly row?: number
  readonly column?: number
}

const UNKNOWN = /[^WSF *~abcABC123^>v<]/
const MARK_ALIASES: Readonly<Record<string, string>> = { w: 'W', '#': 'W', s: 'S', f: 'F', '.': ' ', '\u00a0': ' ' }

const wallsIn = (lines: readonly string[]): number => lines.join('').replaceAll(/[^Ww#]/g, '').length

/**
 * Reads a maze's rows from bare lines, or from strings in source code. Of several arrays, the maze is the one with the
 * most walls.
 */
function rowsIn(text: string): string[] {
  const lists = listsIn(text).filter((list) => list.length > 0)
  const quoted = lists.map((list) => ({ list, walls: wallsIn(list) })).sort((a, b) => b.walls - a.walls)[0]?.list
  const rows = (quoted ?? linesOf(text)).map((line) =>
    line
      .replace(/^\t+/, '')
      .replaceAll(/[w#sf.\u00a0]/g, (mark) => MARK_ALIASES[mark]!)
      .trimEnd(),
  )
  return rows.slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1)
}

/**
 * Returns whether a line has only Sokoban's marks, with its player among them. The player is needed as a sign because
 * Sokoban's `b`, `B` and `*` are a maze's marks too.
 */
const isSokobanPlayerRow = (line: string): boolean =>
  /[#*]/.test(line) && /[@+pP]/.test(line) && !/[^#@+$*.pPbB_|()>\d\s-]/.test(line)

/** Returns whether the sample is mostly walls and floor, with no sign of Sokoban. */
export function looksLikeMaze(sample: string): boolean {
  const marks = rowsIn(sample).join('').replaceAll(' ', '')
  const plain = marks.replaceAll(/[^WSF~]/g, '').length
  return (
    marks.includes(MARKS.wall) &&
    plain > 0.7 * marks.length &&
    !/[$@]/.test(marks) &&
    !linesOf(sample).some(isSokobanPlayerRow)
  )
}

export function readMazeText(text: string): { rows: string[] } | ParseError {
  const found = text.length > 8 * MAX_SIDE ** 2 ? undefined : rowsIn(text)
  if (!found || found.length > MAX_SIDE || found.some((row) => row.length > MAX_SIDE)) return { error: 'tooLarge' }
  // An indent would be floor all down one side, and so a way round the maze.
  const indent = Math.min(...found.filter(Boolean).map((row) => row.length - row.trimStart().length))
  const rows = found.map((row) => row.slice(indent))
  const layout = layoutOf(rows)
  const { tiles, start, finish, twins } = layout
  const at = (error: ParseError['error'], square: number): ParseError | undefined =>
    square === -1
      ? undefined
      : { error, row: pointOf(layout, square).y + 1, column: pointOf(layout, square).x + 1 + indent }
  const lone = [...tiles.matchAll(/[123]/g)].find(({ index }) => twins[index] === undefined)
  const error =
    at('unknownMark', tiles.search(UNKNOWN)) ??
    (start === -1 ? { error: 'noStart' } : at('secondStart', tiles.indexOf(MARKS.start, start + 1))) ??
    (finish === -1 ? { error: 'noFinish' } : at('secondFinish', tiles.indexOf(MARKS.finish, finish + 1))) ??
    at('lonePortal', lone?.index ?? -1) ??
    at('unreachable', solution(layout).length === 0 ? finish : -1)
  return error ?? { rows }
}
