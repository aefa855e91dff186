import { distancesFrom } from '#engine/rules/grid'
import { isOpen, type Board } from '../../rules/board'
import { liveSquares } from '../../rules/deadlock'

/** The search gives up once it has looked at about this many squares, which takes a few milliseconds. */
const MAX_WORK = 150_000
const WORK_PER_BOX = 40

/**
 * Returns whether a small level can be solved, or undefined if that is not soon clear. This small search keeps the real
 * solver out of the import worker.
 */
export function isSolvable(board: Board): boolean | undefined {
  const live = liveSquares(board)
  const seen = new Set<string>()
  const waiting = [{ keeper: board.keeper, boxes: board.boxes }]
  for (const [tried, { keeper, boxes }] of waiting.entries()) {
    if (tried * (board.ground.length + WORK_PER_BOX * boxes.length) > MAX_WORK) return undefined
    if (boxes.every((box) => board.ground[box] === 'goal')) return true
    const isFree = (square: number): boolean => isOpen(board, square) && !boxes.includes(square)
    const steps = distancesFrom(board, keeper, isFree)
    for (const [at, box] of boxes.entries())
      for (const step of [1, -1, board.width, -board.width]) {
        if (steps[box - step] === -1 || !live[box + step] || !isFree(box + step)) continue
        const moved = boxes.with(at, box + step).sort((a, b) => a - b)
        const key = `${box} ${moved.join()}`
        if (!seen.has(key)) waiting.push({ keeper: box, boxes: moved })
        seen.add(key)
      }
  }
  return false
}
