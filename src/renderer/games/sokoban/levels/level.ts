import { distancesFrom } from '#engine/rules/grid'
import { sokoban } from '../rules'
import { isOpen, readBoard } from '../rules/board'
import { simulateMoves } from '../rules/lurd'
import { mirror, rotate, padRows } from './rows'

export interface SolvedLevel {
  /** The rows are in XSB notation. */
  readonly rows: readonly string[]
  /** The solution is in LURD notation. Its length is the level's par. */
  readonly solution: string
}

/**
 * Scores a level by its solution. It counts each change of direction, each change of box, and each push away from the
 * goals, which is the kind that players are slowest to think of. Boxes and sheer length add a little.
 */
export function difficultyOf({ rows, solution }: SolvedLevel): number {
  const board = readBoard(rows)
  const fromGoals = board.ground.flatMap((ground, square) =>
    ground === 'goal' ? [distancesFrom(board, square, (each) => isOpen(board, each))] : [],
  )
  const distance = (square: number): number => Math.min(...fromGoals.map((distances) => distances[square]!))
  const pushes = simulateMoves(board, sokoban.start(board), solution).steps.filter(({ push }) => push)
  return pushes.reduce((sum, { to, push, direction }, index) => {
    const last = pushes[index - 1]
    const change = last?.push?.to !== to ? 2 : last.direction === direction ? 0 : 1
    return sum + 0.25 + change + (distance(push!.to) > distance(to) ? 1.5 : 0)
  }, 2 * board.boxes.length)
}

/** Returns a key that is the same however the level is turned or mirrored, and wherever its keeper stands. */
export function shapeOf(rows: readonly string[]): string {
  const turns = [padRows(rows.map((row) => row.replace('@', ' ').replace('+', '.')))]
  while (turns.length < 4) turns.push(rotate(turns.at(-1)!))
  return [...turns, ...turns.map(mirror)].map((each) => each.join('\n')).sort()[0]!
}
