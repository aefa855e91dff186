import { linesOf } from '#shared/lines'
import { COMMENT_END, commentEnd, findBoards, type Section } from './boards'
import { ReadBudget, type Collection, type RawLevel } from './collection'
import { expandMoves } from './run-length'

const KEYED =
  /^(title|author|collection|set|game|boxorder|goalorder|comment|solver|optimi[sz]er[\w ]*|optimality|time|date[\w ]*|e-?mail|url|copyright|website)\s*:(.*)$/i
const SEPARATOR = /^(~+|%%?|!|\/|```\w*|sep=.) *$/
/** An export gives a solution's name in its heading, as in `Solution 33/8 (Scenic route)`. */
const NAMED_SOLUTION = /^Solution \d+\/\d+ \((.+)\)$/
const MOVES_HEADING = /^(best )?(solution|snapshot|saved? ?game)\b/i
/**
 * A line of up to this many move letters, such as `Dull`, is a title. It counts as moves only if it solves its level.
 */
const MAX_WORD_LENGTH = 12

/** A label is a line such as `; 12` or `~ 12`, which numbers or names a board. */
const isLabel = (line = ''): boolean => (line.startsWith(';') && line.length > 1) || /^~ ?\d/.test(line)
const unquoted = (line: string): string => line.replace(/^[;~\s]+/, '').replace(/^'(.*)'$|^"([^"]*)"$/, '$1$2')

/** Reads a `Key: value` line. Any other line has an empty key. */
function fieldOf(line: string): { key: string; value: string } {
  const [, key = '', value = ''] = KEYED.exec(line.replace(/^[;\s]+/, '')) ?? []
  return { key: key.toLowerCase(), value }
}

const keyOf = (line = ''): string => fieldOf(line).key

/** Removes mail's `>` quoting and turns leading tabs into spaces. The board reader ignores the indent that is left. */
function clean(line: string): string {
  const bare = line.trimEnd()
  if (!/^( ?>|\t)/.test(bare)) return bare
  const spaced = bare.replace(/^( ?>)+/, '').replace(/^\t{1,32}/, (tabs) => ' '.repeat(8 * tabs.length))
  return spaced.includes('|') ? spaced.trimStart() : spaced
}

/** Some programs part their levels with a control character, such as NUL or a form feed, or with a line of one sign. */
export function plainLines(text: string): string[] {
  const lines = linesOf(text.replaceAll(/[^\P{Cc}\t\n\r\u0085]+/gu, '\n\n')).map((line) =>
    SEPARATOR.test(line) ? '' : clean(line),
  )
  // Text that is copied from a web page may have an empty line after every row.
  const isDoubleSpaced = lines.every((line, at) => !line || (!lines[at + 1] && !line.includes('|')))
  return isDoubleSpaced ? lines.filter((line, at) => line || !lines[at - 1]) : lines
}

interface Notes {
  readonly keys: Map<string, string>
  readonly notes: string[]
  readonly moveLists: string[]
  readonly moveListNames: Map<string, string>
  readonly markedMoves: string[]
}

/** Sorts the lines between two boards into `Key: value` lines, move lists and free notes. */
function readNotes(lines: readonly string[], budget: ReadBudget): Notes {
  const read: Notes = { keys: new Map(), notes: [], moveLists: [], moveListNames: new Map(), markedMoves: [] }
  let inOpenComment = false
  for (let at = 0; at < lines.length; at++) {
    const [line, end] = [lines[at]!, commentEnd(lines, at)]
    const { key, value } = fieldOf(line)
    let length = 0
    while (/^[lurd\d()*[\]{} ]+$/i.test(lines[at + length] ?? '')) length++
    const moves =
      length > 0
        ? expandMoves(lines.slice(at, at + length).join(''))
        : expandMoves(/^solution\s*:(.*)/i.exec(line)?.[1] ?? '')

    if (key === 'comment') {
      read.notes.push([value.trim(), ...lines.slice(at + 1, end ?? at)].join('\n').trim())
      inOpenComment = end === undefined && value.trim() === ''
      at = end ?? at
    } else if (moves !== undefined || length > 1) {
      budget.spend(moves?.length ?? 0)
      if (moves) read.moveLists.push(moves)
      const solutionName = NAMED_SOLUTION.exec(lines[at - 1] ?? '')?.[1]
      if (moves && solutionName) read.moveListNames.set(moves, solutionName)
      const [before = '', after] = lines
        .slice(at, at + length)
        .join('')
        .split('*', 2)
      const marked = moves && after !== undefined && expandMoves(before)
      if (marked) read.markedMoves.push(marked)
      at += Math.max(0, length - 1)
    } else if (key && !inOpenComment) {
      if (!read.keys.has(key)) read.keys.set(key, value.trim())
      if (key === 'copyright') read.notes.push(line)
    } else if (!MOVES_HEADING.test(line) && !COMMENT_END.test(line) && read.moveLists.length === 0)
      read.notes.push(line.replace(/^(;|\/\/) ?/, ''))
  }
  return read
}

/** Takes the lines that head the next board off the end of a gap, and returns the title in them. */
function takeTitle(gap: string[]): string {
  while (gap.at(-1) === '') gap.pop()
  const [last, before] = [gap.at(-1), gap.at(-2)]
  if (last === undefined || keyOf(last) || COMMENT_END.test(last) || /^[-_=*#. ]+$/.test(last)) return ''
  if (isLabel(before) && !isLabel(last) && !gap.at(-3) && !keyOf(before)) return gap.splice(-2).map(unquoted).join(' ')
  const isMoves = last.length > MAX_WORD_LENGTH && expandMoves(last) !== undefined
  if (!isLabel(last) && (isMoves || (before && !COMMENT_END.test(before)))) return ''
  return unquoted(gap.pop()!)
}

/** Takes the paragraph that touches the next board off the end of a gap. */
const takeHeading = (gap: string[]): string[] => gap.splice(gap.lastIndexOf('') + 1)

function variantOf(game: string | undefined, order: string | undefined): RawLevel['variant'] {
  if (game && !/^sokoban$/i.test(game)) return /hexoban/i.test(game) ? 'hexoban' : 'other-game'
  return order ? 'ordered' : undefined
}

/** Reads .sok, XSB and plain text. */
export function readSok(text: string, budget: ReadBudget): Collection<RawLevel> {
  // A count of keepers refuses an enormous file sooner than reading it would.
  const keepers = new ReadBudget()
  for (const _ of text.matchAll(/#[ $.*_-]*[@+]/g)) keepers.countLevel()

  const lines = plainLines(text).filter((line) => !line.trimStart().startsWith('::'))
  return readSections(findBoards(lines, budget), budget)
}

/** Reads the titles, authors, notes and moves in the text around a file's boards. */
export function readSections(
  { head, sections }: { head: string[]; sections: Section[] },
  budget: ReadBudget,
): Collection<RawLevel> {
  const gaps = [head, ...sections.map(({ after }) => after)].map((gap) => gap.map((line) => line.trim()))

  // Where labels and `Title:` lines stand is decided once for the file.
  const labelled = (at: number, from: number, to?: number): number =>
    gaps.slice(from, to).filter((gap) => isLabel(gap.at(at))).length
  const labelsBelow = isLabel(gaps.at(-1)?.[0]) && labelled(0, 1) > labelled(-1, 0, -1)
  const hasTitle = (lines: readonly string[]): boolean => lines.some((line) => keyOf(line) === 'title')
  const keysAbove = hasTitle(takeHeading([...gaps[0]!])) && !hasTitle(gaps.at(-1)!)

  const headings = sections.map((_, index) => {
    const [above, below] = [gaps[index]!, gaps[index + 1]!]
    const keys = keysAbove ? readNotes(takeHeading(above), budget).keys : undefined
    const last = above.findLast(Boolean) ?? ''
    const title = labelsBelow && isLabel(below[0]) && !keyOf(below[0]) ? unquoted(below.shift()!) : takeTitle(above)
    return { keys, title, maybeMoves: title === last ? expandMoves(last) : undefined }
  })
  const file = readNotes(gaps[0]!, budget)
  const fileKeys =
    sections.length === 1 || !file.keys.has('author')
      ? new Map([...(headings[0]?.keys ?? []), ...file.keys])
      : file.keys
  const author = fileKeys.get('author') ?? ''
  const joined = ({ notes }: Notes): string =>
    notes
      .join('\n')
      .replaceAll(/\n{3,}/g, '\n\n')
      .trim()

  const levels = sections.map(({ rows }, index): RawLevel => {
    const own = readNotes(gaps[index + 1]!, budget)
    const value = (key: string): string | undefined => own.keys.get(key) || headings[index]?.keys?.get(key)
    const game = value('game') ?? file.keys.get('game')
    const shortMoves = headings[index + 1]?.maybeMoves
    return {
      title: value('title') ?? headings[index]!.title,
      author: value('author') ?? author,
      notes: joined(own),
      rows,
      moveLists: shortMoves ? [...own.moveLists, shortMoves] : own.moveLists,
      moveListNames: own.moveListNames,
      markedMoves: own.markedMoves,
      variant: variantOf(game, value('boxorder') ?? value('goalorder')),
    }
  })
  return {
    title: fileKeys.get('collection') ?? file.keys.get('title') ?? file.keys.get('set') ?? '',
    author,
    notes: joined(file),
    levels,
  }
}
