import { pointOf } from '#engine/rules/grid'
import { linesOf } from '#shared/decode-text'
import { layoutOf, MARKS } from '../rules/maze'
import { solution } from '../rules/search'
import { LONGEST_SIDE } from '../rules/walk'

/** Rows and columns count from 1. */
export interface Fault {
  readonly fault:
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
const USUAL: Readonly<Record<string, string>> = { w: 'W', '#': 'W', s: 'S', f: 'F', '.': ' ', '\u00a0': ' ' }

/** Bare lines, or the strings of an array as a programmer would paste it. */
function rowsIn(text: string): string[] {
  const quoted = Array.from(
    text.matchAll(/"([^"\r\n]*)"|'([^'\r\n]*)'/g),
    ([, double, single]) => double ?? single ?? '',
  )
  const lines = quoted.length > 0 ? quoted : linesOf(text).map((line) => line.replace(/^\t+/, ''))
  const rows = lines.map((line) => line.replaceAll(/[w#sf.\u00a0]/g, (mark) => USUAL[mark]!).trimEnd())
  return rows.slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1)
}

/** Whether it is mostly walls and floor, with no sign of Sokoban. */
export function looksLikeMaze(sample: string): boolean {
  const marks = rowsIn(sample).join('').replaceAll(' ', '')
  const plain = marks.replaceAll(/[^WSF~]/g, '').length
  return marks.includes(MARKS.wall) && plain > 0.7 * marks.length && !/[$@]/.test(marks)
}

export function readMazeText(text: string): { rows: string[] } | Fault {
  const found = text.length > 8 * LONGEST_SIDE ** 2 ? undefined : rowsIn(text)
  if (!found || found.length > LONGEST_SIDE || found.some((row) => row.length > LONGEST_SIDE))
    return { fault: 'tooLarge' }
  // An indent would be floor all down one side, and so a way round the maze.
  const indent = Math.min(...found.filter(Boolean).map((row) => row.length - row.trimStart().length))
  const rows = found.map((row) => row.slice(indent))
  const layout = layoutOf(rows)
  const { tiles, start, finish, twins } = layout
  const at = (fault: Fault['fault'], square: number): Fault | undefined =>
    square === -1
      ? undefined
      : { fault, row: pointOf(layout, square).y + 1, column: pointOf(layout, square).x + 1 + indent }
  const lone = [...tiles.matchAll(/[123]/g)].find(({ index }) => twins[index] === undefined)
  const fault =
    at('unknownMark', tiles.search(UNKNOWN)) ??
    (start === -1 ? { fault: 'noStart' } : at('secondStart', tiles.indexOf(MARKS.start, start + 1))) ??
    (finish === -1 ? { fault: 'noFinish' } : at('secondFinish', tiles.indexOf(MARKS.finish, finish + 1))) ??
    at('lonePortal', lone?.index ?? -1) ??
    at('unreachable', solution(layout).length === 0 ? finish : -1)
  return fault ?? { rows }
}
