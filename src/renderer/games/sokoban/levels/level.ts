import { distancesFrom } from '#engine/rules/grid'
import { sokoban } from '../rules'
import { goalsOf, isOpen, readBoard } from '../rules/board'
import { simulateMoves } from '../rules/lurd'

export interface SolvedLevel {
  /** The rows are in XSB notation. */
  readonly rows: readonly string[]
  /** The solution is in LURD notation. Its length is the level's par. */
  readonly solution: string
}

const SCORES = { box: 2, push: 0.25, turn: 1, boxChange: 2, pushAway: 1.5 }

/**
 * Scores a level by its solution. It counts each change of direction, each change of box, and each push away from the
 * goals, which is the kind that players are slowest to think of. Boxes and sheer length add a little.
 */
export function difficultyOf({ rows, solution }: SolvedLevel): number {
  const board = readBoard(rows)
  const fromGoals = goalsOf(board).map((goal) => distancesFrom(board, goal, (square) => isOpen(board, square)))
  const distance = (square: number): number => Math.min(...fromGoals.map((distances) => distances[square]!))
  const pushes = simulateMoves(board, sokoban.start(board), solution).steps.filter(({ push }) => push)
  return pushes.reduce((sum, { to, push, direction }, index) => {
    const last = pushes[index - 1]
    let score = SCORES.push
    if (last?.push?.to !== to) score += SCORES.boxChange
    else if (last.direction !== direction) score += SCORES.turn
    if (distance(push!.to) > distance(to)) score += SCORES.pushAway
    return sum + score
  }, SCORES.box * board.boxes.length)
}
