// This is the first release's reader, kept frozen so that tests can compare the present one with it.
import { linesOf } from '#shared/lines'
import { listsIn } from '../files/grid/source-code'
import { layoutOf } from '../rules/maze'
import { solution } from '../rules/search'

const ALIASES: Readonly<Record<string, string>> = { w: 'W', '#': 'W', s: 'S', f: 'F', '.': ' ', '\u00a0': ' ' }

/** Returns the rows that the first release played for a text, or nothing if it refused the text. */
export function firstReleaseRows(text: string): string[] | undefined {
  const walls = (list: readonly string[]): number => list.join('').match(/[Ww#]/g)?.length ?? 0
  const [lines = linesOf(text)] = listsIn(text)
    .filter((list) => list.length > 0)
    .sort((a, b) => walls(b) - walls(a))
  const all = lines.map((line) =>
    Array.from(line.replace(/^\t+/, ''), (mark) => ALIASES[mark] ?? mark)
      .join('')
      .trimEnd(),
  )
  const found = all.slice(all.findIndex(Boolean), all.findLastIndex(Boolean) + 1)
  const indent = Math.min(...found.filter(Boolean).map((row) => row.length - row.trimStart().length))
  const rows = found.map((row) => row.slice(indent))
  const marks = found.join('').replaceAll(' ', '')
  const count = (pattern: RegExp): number => marks.match(pattern)?.length ?? 0
  const isValid =
    rows.length <= 501 &&
    rows.every((row) => row.length <= 501) &&
    count(/W/g) > 0 &&
    count(/[WSF~]/g) > 0.7 * marks.length &&
    !/[^WSF *~abcABC123^>v<]/.test(rows.join('')) &&
    [/S/g, /F/g].every((end) => count(end) === 1) &&
    [/1/g, /2/g, /3/g].every((portal) => count(portal) !== 1)
  return isValid && solution(layoutOf(rows)).length > 0 ? rows : undefined
}
