import { distancesFrom } from '#engine/rules/grid'
import { sokoban } from '../../rules'
import { isOpen, readBoard } from '../../rules/board'
import { simulateMoves } from '../../rules/lurd'
import type { SolvedLevel } from '../level'
import type { Claim } from './prover'

/** Returns whether the recorded solution meets the claim. Unlike a proof, this says nothing of other solutions. */
export function solutionShows({ rows, solution }: SolvedLevel, claim: Claim): boolean {
  const board = readBoard(rows)
  const { follows, isMetBy } = claim(board)
  let [boxes, followed] = [board.boxes, follows]
  for (const { to: from, push } of simulateMoves(board, sokoban.start(board), solution).steps) {
    if (!push) continue
    const { to } = push
    const moved = boxes.with(boxes.indexOf(from), to).toSorted((a, b) => a - b)
    const distances = distancesFrom(board, from, (square) => isOpen(board, square) && !moved.includes(square))
    const reach = [...board.ground.keys()].filter((square) => distances[square] !== -1)
    const wins = moved.every((box) => board.ground[box] === 'goal')
    if (followed === from) followed = to
    if (isMetBy({ boxes: moved, reach, from, to, wins, followed })) return true
    boxes = moved
  }
  return false
}

const SET_PIECE_BOXES = 13

/** A set piece is a level with so many boxes that it has too many positions for `Prover`. */
export const isSetPiece = ({ rows }: SolvedLevel): boolean => readBoard(rows).boxes.length >= SET_PIECE_BOXES
