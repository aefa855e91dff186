import { boxesOf, type Position } from '.'
import { goalsOf, isOpen, offsetsOf, type Board } from './board'
import type { Motion } from './routes'

/** Returns 1 for each square from which a lone box can reach a goal. They are found by working back from the goals. */
export function liveSquares(board: Board, motion: Motion = 'push'): Uint8Array {
  const live = Uint8Array.from(board.ground, (ground) => Number(ground === 'goal'))
  const [queue, offsets] = [goalsOf(board), offsetsOf(board)]
  for (const square of queue) {
    for (const step of offsets) {
      const next = square + step
      const keeper = motion === 'push' ? next + step : square - step
      if (live[next] || !isOpen(board, next) || !isOpen(board, keeper)) continue
      live[next] = 1
      queue.push(next)
    }
  }
  return live
}

/** Returns 1 for each box that can never be pushed again, or only onto a dead square. */
export function frozenBoxes(board: Board, live: Uint8Array, position: Pick<Position, 'boxes'>): Uint8Array {
  // Every box starts as frozen, and any that could move even if the rest were frozen is released.
  const frozen = Uint8Array.from(position.boxes)
  const blocks = (square: number): boolean => frozen[square] === 1 || !isOpen(board, square)
  const held = (square: number, step: number): boolean =>
    blocks(square + step) || blocks(square - step) || (!live[square + step] && !live[square - step])
  const [waiting, offsets] = [boxesOf(position), offsetsOf(board)]
  for (const square of waiting) {
    if (!frozen[square] || (held(square, 1) && held(square, board.width))) continue
    frozen[square] = 0
    for (const step of offsets) if (frozen[square + step]) waiting.push(square + step)
  }
  return frozen
}

/**
 * Returns the boxes that can never reach a goal, being on a dead square or frozen off the goals. A level with no such
 * box may still be lost.
 */
export function lostBoxes(board: Board, live: Uint8Array, position: Pick<Position, 'boxes'>): number[] {
  const frozen = frozenBoxes(board, live, position)
  return boxesOf(position).filter((square) => !live[square] || (frozen[square] && board.ground[square] !== 'goal'))
}
