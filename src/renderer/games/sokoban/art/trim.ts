import { pointOf } from '#engine/rules/grid'
import type { Board } from '../rules/board'

/** Trim lies over a place's tiles. It finishes the walls' inner corners, varies them and casts their shadows. */
export const TRIMS = [
  'corner-left',
  'corner-right',
  'corner-both',
  'face-detail-0',
  'face-detail-1',
  'top-detail',
  'shadow-up',
  'shadow-left',
  'shadow-both',
  'shadow-corner',
] as const
export type Trim = (typeof TRIMS)[number]

/** Returns the trim for a square, if it has any. A crate stands above the shadows. */
export function trimAt(board: Board, square: number, withBox = false): Trim | undefined {
  const ground = board.ground[square]
  if (withBox || ground === 'outside' || ground === 'ornament') return undefined
  const { x, y } = pointOf(board, square)
  const isWall = (across: number, down: number): boolean =>
    x + across >= 0 && x + across < board.width && board.ground[square + down * board.width + across] === 'wall'
  if (ground !== 'wall') {
    if (isWall(0, -1)) return isWall(-1, 0) ? 'shadow-both' : 'shadow-up'
    if (isWall(-1, 0)) return 'shadow-left'
    return isWall(-1, -1) ? 'shadow-corner' : undefined
  }
  // This scatters the details, and never gives two neighbours the same one.
  const variant = (3 * x + 5 * y + Math.floor(x / 4)) % 7
  if (isWall(0, 1)) {
    const [left, right] = [-1, 1].map((side) => isWall(side, 0) && !isWall(side, 1))
    if (left) return right ? 'corner-both' : 'corner-left'
    if (right) return 'corner-right'
  } else if (variant < 2) return variant ? 'face-detail-1' : 'face-detail-0'
  return variant === 4 ? 'top-detail' : undefined
}
