import { DIRECTIONS, neighbour } from '#engine/rules/grid'
import { boxesOf, positionAfter, sokoban, type Position, type Step } from '../../rules'
import type { Board } from '../../rules/board'
import { lostBoxes } from '../../rules/deadlock'
import { opposite } from '../../rules/reverse'
import { walkingDistances } from '../../rules/routes'
import type { LossDetail } from '../detail'
import { positionKey } from '../positions'
import { Allowance } from './allowance'
import type { Oracle } from './oracle'

/** A try at a losing push succeeds once it is this many pushes on, and can still be won. */
export const SAFE_PUSHES = 3
/** A drag can pass several positions in one input, so the search goes further than that. */
const MAX_DEPTH = 8
const MAX_KEYS = 250
/** Making and checking a position costs about this much work for each square of the board. */
const WORK_PER_SQUARE = 20
const [TOTAL_WORK, WORK_PER_SEARCH] = [8_000_000, 1_000_000]

/** Returns each push that the keeper can walk to and make. */
export function possiblePushes(board: Board, position: Position): Step[] {
  const distances = walkingDistances(board, position)
  return boxesOf(position).flatMap((box) =>
    DIRECTIONS.flatMap((direction) => {
      const keeper = neighbour(board, box, opposite(direction))
      if (keeper === undefined || distances[keeper] === -1) return []
      return sokoban.plan(board, { ...position, keeper }, direction) ?? []
    }),
  )
}

/** Solves the positions near a winnable one, nearest first, so that a trial can judge a try without a search. */
export function verdictsNear(
  oracle: Oracle,
  start: Position,
  solution: readonly Step[],
): Pick<LossDetail, 'winnable' | 'dead'> {
  const { board, live } = oracle
  const work = new Allowance(TOTAL_WORK, WORK_PER_SEARCH)
  const pushes = solution.filter(({ push }) => push).slice(0, MAX_DEPTH)
  const keyAt = (count: number): number => positionKey(board, positionAfter(start, pushes.slice(0, count)))
  const winnable = new Set(
    pushes
      .map((_, index) => index + 1)
      .slice(SAFE_PUSHES - 1)
      .map(keyAt),
  )
  const dead: number[] = []
  const seen = new Set([keyAt(0)])
  const queue = [{ position: start, depth: 0 }]
  for (const { position, depth } of queue) {
    for (const push of depth < MAX_DEPTH ? possiblePushes(board, position) : []) {
      if (work.isSpent || winnable.size + dead.length >= MAX_KEYS) return { winnable: [...winnable], dead }
      const next = positionAfter(position, [push])
      const key = positionKey(board, next)
      work.spend(WORK_PER_SQUARE * board.ground.length)
      if (seen.has(key) || lostBoxes(board, live, next).length > 0) continue
      seen.add(key)
      const verdict = oracle.verdictOf(next, work)
      if (verdict === 'dead') dead.push(key)
      else queue.push({ position: next, depth: depth + 1 })
      if (verdict === 'winnable' && depth + 1 >= SAFE_PUSHES) winnable.add(key)
    }
  }
  return { winnable: [...winnable], dead }
}
