import { linesOf } from '#shared/lines'

const COMMENT = /\/\/.*|#.*|\/\*[^]*?(?:\*\/|$)/
const STRING = /(?<long>"""|'''|`)(?<lines>[^]*?)\k<long>|(?<quote>["'])(?<line>.*?)\k<quote>(?<colon>[ \t]*:)?/
const TOKEN = new RegExp(`${COMMENT.source}|${STRING.source}|[[\\]]`, 'g')
const MARKDOWN_FENCE = /^[ \t]*```.*/gm

/** Returns the lines of the strings in source code: one list for those outside any array, and one for each array. */
export function listsIn(code: string): string[][] {
  const lists: string[][] = [[]]
  let depth = 0
  for (const { 0: token, groups } of code.replaceAll(MARKDOWN_FENCE, '').matchAll(TOKEN)) {
    if (token === '[' && depth === 0) lists.push([])
    if (token === '[') depth++
    if (token === ']') depth = Math.max(0, depth - 1)
    const text = groups?.lines ?? groups?.line
    if (text === undefined || groups?.colon) continue
    for (const line of linesOf(text)) lists.at(depth === 0 ? 0 : -1)!.push(line)
  }
  return lists
}

const INNERMOST_BRACKETS = /[[{(]([^[\]{}()]*)[\]})]/g
const ELEMENT = /'[^']?'|"[^"]?"|\/\/.*|[^\s,;]+/g
const BOOLEANS: Readonly<Record<string, string>> = { true: '1', false: '0' }
const MIN_ROW_LENGTH = 3

const elementsOf = (code: string): string[] =>
  (code.match(ELEMENT) ?? [])
    .filter((element) => !element.startsWith('//'))
    .map((element) => (/^(true|false)$/i.test(element) ? BOOLEANS[element.toLowerCase()]! : element))

const isRow = (elements: readonly string[]): boolean =>
  elements.length >= MIN_ROW_LENGTH && elements.every((element) => element.length <= 3)

/** Returns the arrays of numbers or characters in source code as lines of CSV, with an empty line between arrays. */
export function tablesIn(code: string): string[] {
  const lines: string[] = []
  let end = 0
  for (const { 0: whole, 1: inside = '', index } of code.matchAll(INNERMOST_BRACKETS)) {
    const between = code.slice(end, index).replaceAll(new RegExp(COMMENT, 'g'), '')
    end = index + whole.length
    if (/[^\s,;]/.test(between)) lines.push('')
    // A flat array has a row on each line, where a nested one has a row in each pair of brackets.
    const byLine = linesOf(inside.trim()).map(elementsOf)
    const rows = byLine.length >= MIN_ROW_LENGTH && byLine.every(isRow) ? byLine : [byLine.flat()]
    for (const row of rows) lines.push(isRow(row) ? row.join(',') : '')
  }
  return lines
}
