import type { Level } from '../../files/collection'
import { parseBoard, type Flaw } from '../../rules/board'
import { shapeOf } from './shape'

/**
 * An index holds what searching and listing need of a collection's levels, in columns, which a worker sends quickly.
 */
export interface LevelIndex {
  readonly titles: readonly string[]
  /** Each level's title and author are folded for searching. */
  readonly keywords: readonly string[]
  /** Each level's rows are joined by line ends. */
  readonly boards: readonly string[]
  /** The flaws are keyed by a level's place, from 0. */
  readonly flaws: ReadonlyMap<number, Flaw>
}

/** Each level has its two hashes from `shapeOf`, or zeros if it cannot be played. */
export interface Shapes {
  readonly puzzles: Float64Array
  readonly uprights: Float64Array
}

/** Searching ignores case, accents and the width of characters. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replaceAll(/[\u0300-\u036f]/g, '')
    .toLowerCase()

export const indexLevels = (levels: readonly Level[]): LevelIndex => ({
  titles: levels.map(({ title }) => title),
  keywords: levels.map(({ title, author }) => fold(`${title} ${author}`)),
  boards: levels.map(({ rows }) => rows.join('\n')),
  flaws: new Map(levels.flatMap(({ flaw }, at) => (flaw ? [[at, flaw]] : []))),
})

export function shapesOf({ boards, flaws }: Pick<LevelIndex, 'boards' | 'flaws'>): Shapes {
  const [puzzles, uprights] = [new Float64Array(boards.length), new Float64Array(boards.length)]
  boards.forEach((rows, at) => {
    const board = flaws.get(at) ?? parseBoard(rows.split('\n'))
    if (typeof board !== 'string') ({ puzzle: puzzles[at], upright: uprights[at] } = shapeOf(board))
  })
  return { puzzles, uprights }
}
