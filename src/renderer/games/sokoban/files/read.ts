import { truncate } from '#shared/truncate'
import { sokoban } from '../rules'
import { MAX_SIDE, parseBoard, parseClosedBoard } from '../rules/board'
import { simulateMoves, writeMoves } from '../rules/lurd'
import { normaliseMarks } from './boards'
import { LIMITS, ReadBudget, RefusedFileError, type Collection, type Level, type RawLevel } from './collection'
import { readAlike, readDialect, SAMPLE_LENGTH, type Dialect } from './dialects'
import type { Coding } from './dialects/coding'
import { readSlc } from './slc'
import { readSok } from './sok'

const LEVELS_SAMPLED = 60
const MIN_SHARE_OF_WHOLE = 0.8
/** This matches a board that begins inside a string of source code. */
const QUOTED_BOARD = /(?:[=:(,[]|^) {0,40}(?:r#)?(?:"|'|`|"""|''')(?:\\?\r?\n)? {0,40}###/m
/** This matches a walled row that has a mark from outside XSB. */
const FOREIGN_ROW = /^ {0,40}#[#@+$*. _-]{0,255}[^#@+$*.\s_-].{0,255}# *$/m

const oneLine = (text: string): string => truncate(text, LIMITS.title).replaceAll(/\s+/g, ' ').trim()

/** Finds a level's flaw, if it has one, and keeps only the move lists that work on its board. */
function checkLevel(raw: RawLevel): Level {
  const { title, author, notes, rows, moveLists, moveListNames, markedMoves = [], variant } = raw
  const board = rows ? parseBoard(rows) : 'too-large'
  const level = {
    title: oneLine(title),
    author: oneLine(author),
    notes,
    rows: board === 'too-large' || !rows ? [] : rows,
    solutions: [],
  }
  if (variant && variant !== 'ordered') return { ...level, flaw: variant }
  if (typeof board === 'string') return { ...level, flaw: board }
  const start = moveLists.length > 0 ? sokoban.start(board) : undefined
  const solutionNames: Record<string, string> = {}
  const solutions = moveLists.flatMap((moves) => {
    const { steps, solves } = simulateMoves(board, start!, moves)
    if (!solves) return []
    const [solution, name] = [writeMoves(steps), moveListNames?.get(moves)]
    if (name) solutionNames[solution] = truncate(name, LIMITS.name)
    return [solution]
  })
  const snapshots = markedMoves.flatMap((moves) => {
    const { steps, solves } = simulateMoves(board, start!, moves)
    return steps.length === moves.length && !solves ? [writeMoves(steps)] : []
  })
  // Some files give an order for the boxes of an ordinary level, and show as much by their solutions.
  return {
    ...level,
    solutions,
    ...(Object.keys(solutionNames).length > 0 && { solutionNames }),
    ...(snapshots.length > 0 && { snapshots }),
    flaw: variant === 'ordered' && solutions.length === 0 ? 'other-game' : null,
  }
}

function checkCollection(found: Collection<RawLevel>, budget: ReadBudget): Collection {
  for (const { rows = [] } of found.levels) {
    const width = rows.reduce((max, row) => Math.max(max, row.length), 0)
    budget.spend(Math.min(rows.length, MAX_SIDE) * Math.min(width, MAX_SIDE))
  }
  return {
    title: oneLine(found.title),
    author: oneLine(found.author),
    notes: found.notes,
    levels: found.levels.map(checkLevel),
  }
}

/** A level with an open wall may be only a part of a board in a dialect, so it is no sign that a file is XSB. */
const isWhole = ({ rows, flaw }: Level): boolean => !flaw && parseClosedBoard(rows) !== 'open'
const shareOfWhole = (levels: readonly Level[]): number => levels.filter(isWhole).length / Math.max(1, levels.length)

export interface Reading {
  readonly collection: Collection
  /** This is missing if the file is XSB or SLC. */
  readonly dialect?: Dialect
  /** This is true if the file could not well be for another game, such as a maze. */
  readonly isSurelySokoban: boolean
}

function readStandard(text: string, budget: ReadBudget): Reading {
  const isSlc = /<SokobanLevels[\s>]/.test(text)
  const collection = checkCollection((isSlc ? readSlc : readSok)(text, budget), budget)
  const first = collection.levels.slice(0, LEVELS_SAMPLED)
  const withBoxes = first.filter(({ rows, flaw }) => !flaw && rows.some((row) => row.includes('$')))
  return { collection, isSurelySokoban: isSlc || withBoxes.length > first.length / 2 }
}

function mayBeDialect(text: string, { collection: { levels } }: Reading): boolean {
  const [sample, first] = [text.slice(0, SAMPLE_LENGTH), levels.slice(0, LEVELS_SAMPLED)]
  if (first.some(({ flaw }) => flaw === 'hexoban' || flaw === 'other-game' || flaw === 'too-large')) return false
  const share = shareOfWhole(first)
  return share < MIN_SHARE_OF_WHOLE || QUOTED_BOARD.test(sample) || (share < 1 && FOREIGN_ROW.test(sample))
}

/** A dialect is taken if it gives more levels, or as many from source code, whose other lines are no titles. */
function isBetter(collection: Collection, { coding, layout }: Dialect, standard: Reading): boolean {
  // The reader of XSB knows which boards in it are only examples.
  const isXsb = layout.kind === 'text' && [...coding].every(([mark, meaning]) => normaliseMarks(mark) === meaning)
  if (isXsb && standard.collection.levels.length > 0) return false
  const worth = ({ levels }: Collection): number =>
    levels.filter(({ flaw }) => !flaw).length + levels.filter(isWhole).length
  return worth(collection) + Number(layout.kind === 'code') > worth(standard.collection)
}

export interface ReadOptions {
  /** This is what the player has said that a dialect's marks mean. */
  readonly coding?: Coding
  /** The files of a zip share one budget, and are likely to share a dialect. */
  readonly budget?: ReadBudget
  readonly like?: Dialect
}

/**
 * Reads a text of any format, which is detected from its content. Throws `RefusedFileError` if none of it can be used.
 */
export function readFile(text: string, { coding, budget, like }: ReadOptions = {}): Reading {
  if (text.length > LIMITS.bytes) throw new RefusedFileError('too-many-bytes')
  let spent = new ReadBudget()
  let reading = readStandard(text, spent)
  const dialectBudget = new ReadBudget()
  const found =
    mayBeDialect(text, reading) &&
    ((like && readAlike(text, like, dialectBudget)) ?? readDialect(text, dialectBudget, coding))
  if (found) {
    const other = { ...found, collection: checkCollection(found.collection, dialectBudget) }
    if (coding || isBetter(other.collection, found.dialect, reading)) [reading, spent] = [other, dialectBudget]
  }
  budget?.add(spent)
  const { levels } = reading.collection
  if (levels.length === 0) throw new RefusedFileError('no-levels')
  if (levels.every(({ flaw }) => flaw === 'too-large')) throw new RefusedFileError('too-much')
  return reading
}

export const readCollection = (text: string): Collection => readFile(text).collection
