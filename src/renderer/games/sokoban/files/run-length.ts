import { LIMITS } from './collection'

export const TOO_LARGE = Symbol('too large')

/** Expands counts and bracketed groups. Returns undefined for text that is not in that form. */
export function expand(text: string, limit: number): string | typeof TOO_LARGE | undefined {
  if (!/[\d()]/.test(text)) return text.length > limit ? TOO_LARGE : text
  const open: { before: string; times: number }[] = []
  let expanded = ''
  // This is the length of all that stands before the groups that are open.
  let outer = 0
  for (const [, digits, token = ''] of text.matchAll(/(\d*)(\D|$)/g)) {
    const times = digits ? Number(digits) : 1
    if (digits && (token === '' || token === ')')) return undefined
    if (token === '(') {
      if (open.push({ before: expanded, times }) > LIMITS.nesting) return TOO_LARGE
      outer += expanded.length
      expanded = ''
      continue
    }
    const group = token === ')' ? open.pop() : { before: expanded, times }
    if (!group) return undefined
    const part = token === ')' ? expanded : token
    if (token === ')') outer -= group.before.length
    if (group.times > limit || outer + group.before.length + part.length * group.times > limit) return TOO_LARGE
    expanded = group.before + part.repeat(group.times)
  }
  return open.length > 0 ? undefined : expanded
}

/** Returns a move list as bare letters, or undefined if the text is not one. `*` only marks a place, and is dropped. */
export function expandMoves(text: string): string | undefined {
  if (/[^lurd\d()*\s]/i.test(text) || !/[lurd]/i.test(text)) return undefined
  const moves = expand(text.replaceAll(/[\s*]/g, ''), LIMITS.moves)
  return typeof moves === 'string' ? moves : undefined
}
