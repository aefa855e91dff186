// A dialect is any way of writing levels that is not XSB or SLC: other marks, tables of numbers, or source code.
import { flawOf } from '../../rules/board'
import type { Collection, RawLevel, ReadBudget } from '../collection'
import { plainLines, readSections } from '../sok'
import { decode, type Cells, type Coding } from './coding'
import { gridsIn, likelyWalls, type Grid } from './grids'
import { inferCoding, type Inference } from './infer'
import { LAYOUTS, type Layout } from './layouts'
import { legendLines } from './legend'
import { titlesOf } from './titles'

export interface Dialect {
  readonly coding: Coding
  readonly layout: Layout
  readonly wall: string
  /** This is true if the marks could mean something else, and so the player is asked. */
  readonly isDoubtful: boolean
  readonly boards: readonly Cells[]
}

interface DialectReading {
  readonly collection: Collection<RawLevel>
  readonly dialect: Dialect
  readonly isSurelySokoban: boolean
}

interface Guess extends Inference {
  readonly layout: Layout
  readonly wall: string
  readonly grids: readonly Grid[]
}

/** The layout and the coding are inferred from this much of a file. */
export const SAMPLE_LENGTH = 262_144
const GRIDS_COUNTED = 400
const FULL_WIDTH = /[０-９＃＄＊＋．＠]/g
const NAMES_THE_GAME = /s[oô]koban|push_?box|box_?(?:world|man)|推箱子|倉庫番|仓库番|сокобан|소코반/i
/** A coding with this much support rests on a legend, or on marks that are usual for Sokoban. */
const WELL_SUPPORTED = 10

const normalised = (text: string): string =>
  plainLines(text)
    .join('\n')
    .replaceAll(/[\ufe0f\ufeff]/g, '')
    .replaceAll(FULL_WIDTH, (wide) => wide.normalize('NFKC'))

/** Any table of numbers could be made into an open room, so that needs more to speak for it than a closed one does. */
const isBelievable = ({ isEnclosed, isUnsolvable, spareMarks, support }: Inference, namesGame: boolean): boolean =>
  namesGame || support >= WELL_SUPPORTED || (isEnclosed && !isUnsolvable && spareMarks === 0)

function bestGuess(sample: string): Guess | undefined {
  const [legend, namesGame] = [legendLines(sample), NAMES_THE_GAME.test(sample)]
  const guesses = LAYOUTS.flatMap((layout) => {
    const blocks = layout.blocks(sample)
    return likelyWalls(blocks).flatMap((wall): Guess[] => {
      const grids = gridsIn(blocks, wall)
      const inference = grids.length > 0 ? inferCoding(grids.slice(0, GRIDS_COUNTED), wall, legend) : undefined
      return inference && isBelievable(inference, namesGame) ? [{ ...inference, layout, wall, grids }] : []
    })
  })
  const merit = ({ score, playableShare, grids }: Guess): number => score + 4 * Math.log2(playableShare * grids.length)
  return guesses.sort((a, b) => merit(b) - merit(a))[0]
}

/** A maze has a start and a finish, which could pass for a keeper and a goal. */
function isSurelySokoban({ boards, grids, isEnclosed, spareMarks, support, namesBox }: Guess, sample: string): boolean {
  const isSingle = (marks: RegExp): boolean =>
    [...grids[0]!.counts].some(([mark, count]) => marks.test(mark) && count === 1)
  if (NAMES_THE_GAME.test(sample)) return true
  if (isSingle(/^s$/i) && isSingle(/^[efg]$/i)) return false
  const hasSeveralBoxes = boards.some(({ boxes, ground }) => boxes.filter((box) => ground[box] !== 'goal').length > 1)
  return (
    spareMarks === 0 &&
    (hasSeveralBoxes ? isEnclosed || support >= WELL_SUPPORTED : namesBox && support >= WELL_SUPPORTED / 2)
  )
}

function collectionOf(
  text: string,
  grids: readonly Grid[],
  { coding, layout }: Dialect,
  budget: ReadBudget,
): Collection<RawLevel> {
  budget.countLevel(grids.length)
  const boards = grids.map(({ content }) => decode(content, coding))
  const isCode = layout.kind === 'code'
  const titles = titlesOf(text, grids, isCode)
  if (isCode || titles) {
    const levels = boards.map((rows, at) => ({ title: titles?.[at] ?? '', author: '', notes: '', rows, moveLists: [] }))
    return { title: '', author: '', notes: '', levels }
  }
  const linesBetween = (start: number, end?: number): string[] =>
    text
      .slice(start, end)
      .split('\n')
      .slice(0, end === undefined ? undefined : -1)
  const sections = boards.map((rows, at) => ({ rows, after: linesBetween(grids[at]!.end + 1, grids[at + 1]?.start) }))
  return readSections({ head: linesBetween(0, grids[0]!.start), sections }, budget)
}

/** Reads a file as another was read, which is far quicker. Returns undefined unless all of it can then be played. */
export function readAlike(original: string, like: Dialect, budget: ReadBudget): DialectReading | undefined {
  const text = normalised(original)
  const grids = gridsIn(like.layout.blocks(text), like.wall)
  const fits = ({ content, counts }: Grid): boolean =>
    [...counts.keys()].every((mark) => like.coding.has(mark)) && !flawOf(decode(content, like.coding))
  if (grids.length === 0 || !grids.every(fits)) return undefined
  return { collection: collectionOf(text, grids, like, budget), dialect: like, isSurelySokoban: true }
}

/** Reads a file by the coding that fits it best, or by the one that is `chosen`. Returns undefined if none fits. */
export function readDialect(original: string, budget: ReadBudget, chosen?: Coding): DialectReading | undefined {
  const sample = normalised(original.slice(0, SAMPLE_LENGTH))
  const guess = bestGuess(sample)
  if (!guess) return undefined
  const { layout, wall, isAmbiguous, spareMarks, contradictsXsb, isUnsolvable } = guess
  const coding = chosen ?? guess.coding
  const text = original.length > SAMPLE_LENGTH ? normalised(original) : sample
  const grids = (text === sample ? guess.grids : gridsIn(layout.blocks(text), wall)).filter(({ counts }) =>
    [...counts.keys()].some((mark) => /[@+$]/.test(guess.coding.get(mark) ?? '')),
  )
  const dialect: Dialect = {
    coding,
    layout,
    wall,
    isDoubtful: !chosen && (isAmbiguous || spareMarks > 0 || contradictsXsb || isUnsolvable),
    boards: grids.map(({ content }) => content),
  }
  return {
    collection: collectionOf(text, grids, dialect, budget),
    dialect,
    isSurelySokoban: isSurelySokoban(guess, sample),
  }
}
