import { distancesFrom, type Size } from '#engine/rules/grid'
import { hashText } from '#engine/rules/random'

export type Ground = 'outside' | 'wall' | 'floor' | 'goal'

/** All that a level's rows say. */
export interface Board extends Size {
  readonly ground: readonly Ground[]
  readonly keeper: number
  readonly boxes: readonly number[]
}

/** Reads rows in XSB notation. Throws if they are not a level that can be played. */
export function readBoard(rows: readonly string[]): Board {
  const size = { width: Math.max(0, ...rows.map((row) => row.length)), height: rows.length }
  const squares = rows.flatMap((row) => row.padEnd(size.width).split(''))
  const find = (marks: string): number[] => squares.flatMap((mark, square) => (marks.includes(mark) ? [square] : []))

  const [keeper, ...others] = find('@+')
  if (keeper === undefined || others.length > 0) throw new Error('A level needs exactly one keeper')
  const boxes = find('$*')
  if (boxes.length === 0 || boxes.length !== find('.*+').length) throw new Error('A level needs a goal for each box')

  const steps = distancesFrom(size, keeper, (square) => squares[square] !== '#')
  const ground = squares.map((mark, square): Ground => {
    if (mark === '#') return 'wall'
    if ('.*+'.includes(mark)) return 'goal'
    return steps[square] === -1 ? 'outside' : 'floor'
  })
  return { ...size, ground, keeper, boxes }
}

/** Progress is kept under this, so that it follows the board wherever the board goes. */
export const boardId = (rows: readonly string[]): string => hashText(rows.map((row) => row.trimEnd()).join('\n'))
