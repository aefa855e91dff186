// The first release read only these marks. Whatever it opened must still be read in just this way.
import { linesOf } from '#shared/lines'
import { MARKS } from '../../rules/maze'
import { listsIn } from '../grid/source-code'

const FIRST_MARKS = /^[WSF *~abcABC123^>v<]*$/
const ALL_MARKS = /^[WSF *~abcABC123^>v<=I!TtH_L]*$/
const MARK_ALIASES: Readonly<Record<string, string>> = { w: 'W', '#': 'W', s: 'S', f: 'F', '.': ' ', '\u00a0': ' ' }

export const ownMeaning = (mark: string): string => MARK_ALIASES[mark] ?? mark

const wallsIn = (lines: readonly string[]): number => lines.join('').replaceAll(/[^Ww#]/g, '').length
const countOf = (marks: string, mark: string): number => marks.split(mark).length - 1

/** Returns the bare lines, or the strings in source code. Of several arrays, the maze is the one with the most walls. */
function linesIn(text: string): string[] {
  const lists = listsIn(text).filter((list) => list.length > 0)
  const quoted = lists.map((list) => ({ list, walls: wallsIn(list) })).sort((a, b) => b.walls - a.walls)[0]?.list
  return (quoted ?? linesOf(text)).map((line) => line.replace(/^\t+/, ''))
}

/** Other people's files have walls of `*` or `1`, so those are gems and portals only among many more plain walls. */
const isMostlyPlain = (marks: string): boolean =>
  FIRST_MARKS.test(marks) && marks.includes(MARKS.wall) && marks.replaceAll(/[^WSF~]/g, '').length > 0.7 * marks.length

const plainLine = (line: string): string => line.replaceAll(/[w#sf.\u00a0]/g, ownMeaning).trimEnd()

/** An exported maze has no aliases, which tells it from a file that uses the same letters for other things. */
const isExported = (marks: string): boolean =>
  ALL_MARKS.test(marks) &&
  /[W_L~]/.test(marks) &&
  countOf(marks, MARKS.hunter) <= 1 &&
  MARKS.portals.split('').every((portal) => countOf(marks, portal) <= 2)

/** Returns the text's rows as they were written, if it is all in the game's own marks and has one start and a finish. */
export function ownRows(text: string): { rows: string[]; indent: number } | undefined {
  const lines = linesIn(text)
  const plain = lines.map(plainLine)
  const marks = plain.join('').replaceAll(' ', '')
  const isOwn =
    countOf(marks, MARKS.start) === 1 &&
    marks.includes(MARKS.finish) &&
    MARKS.portals.split('').every((portal) => countOf(marks, portal) !== 1) &&
    (isMostlyPlain(marks) || isExported(lines.map((line) => line.trimEnd()).join('')))
  if (!isOwn) return undefined
  const [first, last] = [plain.findIndex(Boolean), plain.findLastIndex(Boolean)]
  // An indent would be floor all down one side, and so a way round the maze.
  const indent = plain.reduce((min, row) => (row ? Math.min(min, row.search(/[^ ]/)) : min), Infinity)
  const rows = lines.map((line, at) => line.slice(indent, plain[at]!.length).replaceAll('\u00a0', ' '))
  return { rows: rows.slice(first, last + 1), indent }
}
