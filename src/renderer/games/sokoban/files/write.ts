import { MAX_SIDE, type Flaw } from '../rules/board'
import { pushesIn } from '../rules/lurd'
import { findBoards } from './boards'
import { ReadBudget, type Collection, type Level } from './collection'

const OTHER_GAMES: Partial<Record<Flaw, string>> = { 'other-game': 'other', hexoban: 'Hexoban' }

const keyed = (key: string, value: string): string[] => (value ? [`${key}: ${value}`] : [])
const comment = (notes: string): string[] => (notes ? ['Comment:', notes, 'Comment-End:'] : [])
const boardLines = (rows: Level['rows']): string[] => rows.map((row) => row || '-')

const wrapped = (moves: string): string[] => moves.match(/.{1,70}/g) ?? []
const bracketed = (label = ''): string => label && ` (${label.replaceAll(/[\s\p{Cc}]+/gu, ' ')})`

export function writeLevel(level: Level): string {
  const { title, author, notes, rows, solutions, solutionNames, snapshots = [], flaw } = level
  const moves = solutions.flatMap((each) => [
    '',
    `Solution ${each.length}/${pushesIn(each)}${bracketed(solutionNames?.[each])}`,
    ...wrapped(each),
  ])
  const unfinished = snapshots.flatMap((each) => ['', 'Snapshot', ...wrapped(`${each}*`)])
  const game = keyed('Game', (flaw && OTHER_GAMES[flaw]) ?? '')
  return [
    ...boardLines(rows),
    ...keyed('Title', title),
    ...keyed('Author', author),
    ...game,
    ...comment(notes),
    ...moves,
    ...unfinished,
    '',
  ].join('\n')
}

/** A board that was too large is not kept. This placeholder is written instead, and is too large as well. */
const TOO_WIDE = `${MAX_SIDE + 1}#|#@$.#|5#`

/** Without a board that a reader will find, a level's title and author would pass to the level before it. */
function writeEntry(level: Level): string {
  if (!level.flaw) return writeLevel(level)
  if (level.flaw === 'too-large') return writeLevel({ ...level, rows: [TOO_WIDE] })
  const isFound = findBoards(boardLines(level.rows), new ReadBudget()).sections.length > 0
  return isFound ? writeLevel(level) : writeLevel(level).replaceAll(/^(?=.)/gm, ':: ')
}

/** Returns the collection as the text of a .sok file. */
export function writeCollection({ title, author, notes, levels }: Collection): string {
  return [
    [...keyed('Collection', title), ...keyed('Author', author), ...comment(notes), ''].join('\n'),
    ...levels.map(writeEntry),
  ].join('\n')
}
