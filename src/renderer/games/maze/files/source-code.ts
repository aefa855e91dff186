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
