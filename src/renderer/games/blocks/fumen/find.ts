/** This is a fumen as it was found in a text, before it is checked. */
export interface FoundFumen {
  readonly version: string
  /** The fumen begins with the first word. The others may be more of it, or the rest of a sentence. */
  readonly words: readonly string[]
}

/** The first letter only picks a view on Fumen's own site. It must begin a word, unlike that of `dev110@example.org`. */
const MARKER = /(?:^|[^a-z\d])[vmd]([01]\d\d)@/gi
const DATA = /^[a-z\d+/?\s]*/i

/** Undoes what links, mail, Markdown, JSON and input methods do to a fumen. */
function plainText(text: string): string {
  return text
    .replaceAll(/%(?:25)?([0-7][\da-f])/gi, (_escape, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .normalize('NFKC')
    .replaceAll(/\p{Cf}|\\(?=[+/?@])/gu, '')
    .replaceAll(/^[> \t]+/gm, '')
}

export function findFumens(text: string): FoundFumen[] {
  const [, ...parts] = plainText(text).split(MARKER)
  const found: FoundFumen[] = []
  for (let at = 0; at < parts.length; at += 2) {
    const data = DATA.exec(parts[at + 1]!)![0]
    found.push({ version: parts[at]!, words: data.replaceAll('?', '').match(/\S+/g) ?? [] })
  }
  return found
}

/**
 * Returns how well a text fits this game. A clear fumen must outbid Sokoban, which may take a link for a level. Text that
 * could also be an email address must not.
 */
export function fumenFit(sample: string): number {
  if (/(?:^|[^a-z\d])[vmd]11[05]@[a-z\d+/?]{6,}(?![\w+/?-]|\.[a-z])/i.test(plainText(sample))) return 0.7
  return findFumens(sample).length > 0 ? 0.3 : 0
}
