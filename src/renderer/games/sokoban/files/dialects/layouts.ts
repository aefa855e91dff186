// A layout is one way of cutting a text into rows of marks. None of them knows what a mark means.
import { MAX_SIDE } from '../../rules/board'
import { isHexagonal } from '../../rules/open-walls'
import { expand } from '../run-length'
import { BLANK } from './coding'
import { KINDS_OF_MARK } from './grids'
import { inTwoLayers, withPositions } from './layers'
import { arraysIn, elementsOf, listsOf, stringsIn, withoutComments, type Span } from './source-code'

/** A block is a run of rows that stand together. It may hold any number of boards, and lines of text. */
export type Block = readonly Span<readonly string[]>[]

export interface Layout {
  /** In `text` each character is a square, as in XSB. In `spaced` text a square is wider. */
  readonly kind: 'code' | 'text' | 'spaced'
  readonly blocks: (text: string) => Block[]
}

const MAX_SQUARES = (MAX_SIDE + 1) ** 2
const MIN_SQUARES = 15
const MIN_SIDE = 3
const LIST_OF_FIELDS = /(\w[,;] ?){2}/
const HAS_KEYS = /\w["']? ?[:=]/

/** Several layouts start from the same scan of a text. */
function memoiseLast<Found>(scan: (text: string) => Found): (text: string) => Found {
  let last: { text: string; found: Found } | undefined
  return (text) => {
    if (last?.text !== text) last = { text, found: scan(text) }
    return last.found
  }
}

const characters = (line: string): string[] => Array.from(line.trimEnd().replaceAll(/\s/g, BLANK))

/** Some files give each square two columns, which is also the width of a Chinese character. */
const pairs = (line: string): string[] =>
  (line.trimEnd().match(/[^\0-\xff]|[\0-\xff]{1,2}/gu) ?? []).map((cell) => cell.trim() || BLANK)

function fields(line: string): string[] {
  const bare = line.replace(/^\s*data\b/i, '').replace(/[,;][,; ]{0,99}$/, '')
  const parts = /[,;]|\S\t/.test(bare) ? bare.split(/[,;\t]/) : bare.trim().split(/\s+/)
  return parts.map((part) => part.replaceAll('"', '').trim() || BLANK)
}

/** Returns the runs of lines between blank ones. */
function paragraphsIn(text: string): Span[][] {
  const paragraphs: Span[][] = [[]]
  for (const { 0: content, index } of text.matchAll(/^.*$/gm)) {
    if (content.trim()) paragraphs.at(-1)!.push({ content, start: index, end: index + content.length })
    else if (paragraphs.at(-1)!.length > 0) paragraphs.push([])
  }
  return paragraphs
}

/** A string is a row of the list that it is in, or else has whole boards of its own. */
const quotedParagraphs = memoiseLast((code): Span[][] =>
  listsOf(code, stringsIn(code)).flatMap((list) => {
    const paragraphs: Span[][] = [[]]
    for (const string of list) {
      const inner = paragraphsIn(string.content).map((lines) => lines.map(({ content }) => ({ ...string, content })))
      if (inner.flat().length === 1) paragraphs.at(-1)!.push(inner[0]![0]!)
      else for (const lines of [...inner, []]) paragraphs.push(lines)
    }
    return paragraphs
  }),
)

/** The rows of XML are its elements' texts, and any other tag ends a board. */
const taggedParagraphs = (xml: string): Span[][] =>
  listsOf(
    xml,
    Array.from(xml.matchAll(/<(\w+)[^<>]*>([^<>\n]+)<\/\1>/g), ({ 0: whole, 2: content = '', index }) => ({
      content,
      start: index,
      end: index + whole.length,
    })),
  )

/** Makes a layout from a way to find paragraphs, and a way to split a line into marks. */
const cut =
  (paragraphs: (text: string) => Span[][], split: (line: string) => string[]) =>
  (text: string): Block[] =>
    paragraphs(text)
      .filter((lines) => lines.length >= MIN_SIDE && !isHexagonal(lines.map(({ content }) => content)))
      .filter((lines) => split === fields || !lines.every(({ content }) => LIST_OF_FIELDS.test(content)))
      .map((lines) => lines.map((line) => ({ ...line, content: split(line.content.slice(0, 20 * MAX_SIDE)) })))

const nestedArrays = memoiseLast((code): Block[] =>
  listsOf(
    code,
    arraysIn(code)
      .filter(({ content }) => !HAS_KEYS.test(content))
      .map((array) => ({ ...array, content: elementsOf(array.content) }))
      .filter(({ content }) => content.length >= MIN_SIDE),
  ),
)

/** Folds a flat list at the width that puts the most marks under their like, and the fewest kinds on the rim. */
function folded(list: readonly string[]): string[][] {
  if (list.length < MIN_SQUARES || list.length > MAX_SQUARES || new Set(list).size > KINDS_OF_MARK.max + 2) return []
  const marks = Number(list[0]) * Number(list[1]) === list.length - 2 ? list.slice(2) : list
  let best = { width: 0, likeness: 0 }
  for (let width = MIN_SIDE; width <= Math.min(MAX_SIDE, marks.length / MIN_SIDE); width++) {
    if (marks.length % width !== 0) continue
    const alike = marks.filter((mark, at) => mark === marks[at + width]).length / (marks.length - width)
    const rim = marks.filter((_, at) => (at + 1) % width < 2 || at < width || at >= marks.length - width)
    const likeness = alike + 1 / new Set(rim).size
    if (likeness > best.likeness) best = { width, likeness }
  }
  const { width } = best
  return Array.from({ length: width && marks.length / width }, (_, y) => marks.slice(y * width, (y + 1) * width))
}

const blockOf = (span: Span, rows: readonly string[][]): Block => rows.map((content) => ({ ...span, content }))

/** A flat array has a row on each line, or else is folded. */
const flatArrays = (code: string): Block[] =>
  arraysIn(code).flatMap((array) => {
    const paragraphs = paragraphsIn(withoutComments(array.content)).map((lines) =>
      lines.map(({ content }) => elementsOf(content)),
    )
    const tables = paragraphs.filter(
      (rows) =>
        rows.length >= MIN_SIDE && rows.every((row) => row.length === rows[0]!.length && row.length >= MIN_SIDE),
    )
    return (tables.length > 0 ? tables : [folded(paragraphs.flat(2))]).map((rows) => blockOf(array, rows))
  })

/** A board on one line has a sign between its rows, or else is folded. */
function oneLine(span: Span): Block {
  const expanded = /#.*\|/.test(span.content.slice(0, MAX_SIDE)) && expand(span.content, MAX_SQUARES)
  const line = typeof expanded === 'string' ? expanded : span.content
  if (line.length > MAX_SQUARES || line.includes('\n')) return []
  const rows = line.split(/[|/,;]/).filter(Boolean)
  if (rows.length === 1) return blockOf(span, folded(Array.from(line)))
  return blockOf(span, rows.every((row) => row.length >= MIN_SIDE) ? rows.map(characters) : folded(fields(line)))
}

/** Where two layouts read a file equally well, the earlier one is taken. */
export const LAYOUTS: readonly Layout[] = [
  ...[
    ...[characters, pairs, fields].map((split) => cut(quotedParagraphs, split)),
    nestedArrays,
    flatArrays,
    (code: string) => stringsIn(code).map(oneLine),
    cut(taggedParagraphs, characters),
    ...[nestedArrays, cut(quotedParagraphs, characters)].flatMap((boards) => [
      (code: string) => withPositions(code, boards(code), 'column'),
      (code: string) => withPositions(code, boards(code), 'row'),
    ]),
    (code: string) => inTwoLayers(nestedArrays(code)),
  ].map((blocks) => ({ kind: 'code' as const, blocks })),
  { kind: 'text', blocks: cut(paragraphsIn, characters) },
  { kind: 'spaced', blocks: cut(paragraphsIn, pairs) },
  { kind: 'spaced', blocks: cut(paragraphsIn, fields) },
  { kind: 'text', blocks: (text) => paragraphsIn(text).flat().map(oneLine) },
]
