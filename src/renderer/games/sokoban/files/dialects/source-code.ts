// These functions find strings and arrays in the source code of most languages, and in JSON.

/** A span is a part of a text, with where it starts and ends there. */
export interface Span<Content = string> {
  readonly content: Content
  readonly start: number
  readonly end: number
}

const COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|$)|#.*|--\s.*`
const LONG_STRING = String.raw`(?<fence>"""|'''|\x60)(?<long>[^]*?)(?:\k<fence>|$)`
/** A quote may run over several lines only if it starts as a board does, or one stray quote would hide all the rest. */
const OPEN_STRING = String.raw`(?:r#+)?"(?<open>(?=\\?\n| *(?<wall>[^\s"])\k<wall>{2}[^"\n]*\n)[^"]*)"?#*`
const LINE_STRING = String.raw`"(?<double>(?:[^"\\\n]+|\\[^])*)"?|'(?<single>(?:[^'\\\n]+|\\.)*)'?`
const TOKEN = new RegExp([LONG_STRING, OPEN_STRING, LINE_STRING, COMMENT].join('|'), 'g')
const MARKDOWN_FENCE = /^ *```.*/gm
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '', t: '\t', '\n': '' }

/** Blanking keeps everything else at its place. */
const blanked = (text: string): string => text.replaceAll(/./g, ' ')

function unescaped(text: string): string {
  // A backslash at the end of a line joins it to the next. Where no `\n` is written out, the line is a row all the
  // same.
  const joined = text.includes('\\n') ? text : text.replaceAll('\\\n', '\n')
  return joined.replaceAll(/\\(?:u([\da-f]{4})|([^]))/gi, (_, code?: string, letter?: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[letter!] ?? letter!),
  )
}

const stringOf = (groups: RegExpMatchArray['groups']): string | undefined =>
  groups?.long ?? groups?.open ?? groups?.double ?? groups?.single

export function stringsIn(code: string): Span[] {
  return Array.from(code.replaceAll(MARKDOWN_FENCE, blanked).matchAll(TOKEN)).flatMap(({ 0: token, groups, index }) => {
    const content = stringOf(groups)
    return content === undefined ? [] : [{ content: unescaped(content), start: index, end: index + token.length }]
  })
}

export const withoutComments = (code: string): string =>
  code.replaceAll(TOKEN, (token) => (/^(["'`]|r#)/.test(token) ? token : blanked(token)))

/** Returns what stands between each innermost pair of brackets. */
export const arraysIn = (code: string): Span[] =>
  Array.from(withoutComments(code).matchAll(/[[{(]([^[\]{}()]*)[\]})]/g), ({ 0: whole, 1: content = '', index }) => ({
    content,
    start: index,
    end: index + whole.length,
  }))

export const elementsOf = (array: string): string[] =>
  Array.from(
    array.matchAll(/'([^'\n]*)'|"([^"\n]*)"|[^\s,;]+/g),
    ([bare, single, double]) => (single ?? double ?? bare).trim() || ' ',
  )

/**
 * Groups spans into lists. Two neighbours are in one list if only a comma, or code that repeats, stands between them.
 */
export function listsOf<Content>(code: string, spans: readonly Span<Content>[]): Span<Content>[][] {
  const gaps = spans.map(({ start }, at) => withoutComments(code.slice(spans[at - 1]?.end ?? start, start)))
  const shapes = gaps.map((gap) => gap.replaceAll(/[\s\d]/g, ''))
  const lists: Span<Content>[][] = []
  for (const [at, span] of spans.entries()) {
    const shape = shapes[at]!
    const repeats = shape === shapes[at - 1] || shape === shapes[at + 1]
    const goesOn = at > 0 && (/^[,+.&\\_<]*$/.test(shape) || repeats) && !/\n[^\S\n]*\n/.test(gaps[at]!)
    if (goesOn) lists.at(-1)!.push(span)
    else lists.push([span])
  }
  return lists
}
