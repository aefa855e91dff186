import { DIRECTIONS, distancesFrom, shortestWay, type Direction } from '#engine/rules/grid'
import type { Position } from '.'
import { isOpen, offsetsOf, type Board } from './board'

export type Placement = Pick<Position, 'keeper' | 'boxes'>

export const walkTo = (board: Board, { keeper, boxes }: Placement, square: number): Direction[] | undefined =>
  shortestWay(board, keeper, square, (each) => isOpen(board, each) && !boxes[each])

/** Returns the keeper's steps to each square, or -1 where the boxes or the walls are in the way. */
export const walkingDistances = (board: Board, { keeper, boxes }: Placement): Int32Array =>
  distancesFrom(board, keeper, (square) => isOpen(board, square) && !boxes[square])

export type Motion = 'push' | 'pull'

/** Returns the directions in which the keeper could now move a box, given the `walkingDistances`. */
export function waysToMove(
  board: Board,
  { boxes }: Placement,
  walked: Int32Array,
  box: number,
  motion: Motion,
): Direction[] {
  return DIRECTIONS.filter((_, way) => {
    const step = offsetsOf(board)[way]!
    const [stand, needed] = motion === 'push' ? [box - step, box + step] : [box + step, box + 2 * step]
    return walked[stand]! >= 0 && isOpen(board, needed) && !boxes[needed]
  })
}
