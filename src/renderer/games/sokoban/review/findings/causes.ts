import { boardFrom, boxesOf, type Position } from '../../rules'
import { goalsOf, isGoal, isOpen, type Board } from '../../rules/board'
import { frozenBoxes, lostBoxes } from '../../rules/deadlock'
import { reachOf } from '../../rules/reach'
import { walkingDistances } from '../../rules/routes'
import { hasSealedCorral } from '../../solver'
import { Allowance } from '../analysis/allowance'
import type { Cause } from '../detail'

/** Beyond this many pairs of a box and a square, boxes are not followed one by one. */
const MAX_PAIRS = 60_000
const CORRAL_WORK = 2_000_000
/** A cause keeps no more squares than a picture could show. */
const MAX_SQUARES = 150

/** A situation is the position just after a losing push, which left its box on `box`. */
interface Situation {
  readonly board: Board
  readonly live: Uint8Array
  readonly position: Position
  readonly box: number
}

/** Returns whether a square has a wall on either side, along the axis of `step`. */
const isWalled = (board: Board, square: number, step: number): boolean =>
  !isOpen(board, square + step) || !isOpen(board, square - step)
const stepsOf = ({ width }: Board): number[] => [1, -1, width, -width]

function corner({ board, box }: Situation): Cause | undefined {
  const isCorner = !isGoal(board, box) && isWalled(board, box, 1) && isWalled(board, box, board.width)
  return isCorner ? { kind: 'corner', boxes: [box], squares: [] } : undefined
}

/** Finds a wall that the box can only slide along, and that has fewer goals than boxes. */
function wall({ board, position, box }: Situation): Cause | undefined {
  for (const [along, across] of [
    [1, board.width],
    [board.width, 1],
  ] as const) {
    const squares = [box]
    for (const step of [along, -along])
      for (let square = box + step; isOpen(board, square); square += step) squares.push(square)
    if (!squares.every((square) => isWalled(board, square, across))) continue
    const boxes = squares.filter((square) => position.boxes[square])
    const goals = squares.filter((square) => isGoal(board, square)).length
    if (goals === 0) return { kind: 'wall', boxes: [box], squares }
    if (goals < boxes.length) return { kind: 'wall', boxes, squares, variant: 'crowded' }
  }
  return undefined
}

function frozen({ board, live, position, box }: Situation): Cause | undefined {
  if (!live[box] || lostBoxes(board, live, position).length === 0) return undefined
  const isFrozen = frozenBoxes(board, live, position)
  const group = new Set([box])
  for (const square of group) for (const step of stepsOf(board)) if (isFrozen[square + step]) group.add(square + step)
  return { kind: 'frozen', boxes: [...group], squares: [] }
}

/** Returns the goals that a box could reach if only the `fixed` boxes were in its way. */
function goalsInReach({ board, position }: Situation, box: number, fixed: readonly number[]): number[] {
  const boxes = position.boxes.map(() => 0)
  for (const square of [box, ...fixed]) boxes[square] = 1
  const { squares } = reachOf(board, { keeper: position.keeper, boxes }, box)
  return [box, ...squares].filter((square) => isGoal(board, square))
}

/** Returns each box that is not `fixed`, with the goals that it could reach. A large level gets no answer. */
function goalsByBox(situation: Situation, fixed: readonly number[]): Map<number, number[]> | undefined {
  const { board, position } = situation
  if (board.boxes.length * board.ground.length > MAX_PAIRS) return undefined
  const boxes = boxesOf(position).filter((box) => !fixed.includes(box))
  return new Map(boxes.map((box) => [box, goalsInReach(situation, box, fixed)]))
}

/** Returns the boxes that can reach no goal and the goals that no box can reach, while the `fixed` boxes stay put. */
function cutOff(situation: Situation, fixed: readonly number[]): Pick<Cause, 'boxes' | 'squares'> {
  const goals = goalsByBox(situation, fixed)
  if (!goals) return { boxes: [], squares: [] }
  const filled = new Set([...fixed, ...[...goals.values()].flat()])
  return {
    boxes: [...goals.keys()].filter((box) => goals.get(box)!.length === 0),
    squares: goalsOf(situation.board).filter((square) => !filled.has(square)),
  }
}

/** Finds the smallest group of boxes that have fewer goals in reach than they need. */
function tooFewGoals(situation: Situation): Cause | undefined {
  const entries = [...(goalsByBox(situation, []) ?? [])].sort(([, a], [, b]) => a.length - b.length)
  for (const [, squares] of entries) {
    const boxes = entries.filter(([, goals]) => goals.every((goal) => squares.includes(goal))).map(([box]) => box)
    if (squares.length > 0 && boxes.length > squares.length) return { kind: 'too-few-goals', boxes, squares }
  }
  return undefined
}

function deadEnd(situation: Situation): Cause | undefined {
  return goalsInReach(situation, situation.box, []).length === 0
    ? { kind: 'dead-end', boxes: [situation.box], squares: [] }
    : undefined
}

function strandedGoal(situation: Situation): Cause | undefined {
  const { squares } = cutOff(situation, [])
  return squares.length > 0 ? { kind: 'stranded-goal', boxes: [], squares } : undefined
}

/** Finds a box that has settled on a goal, and that cuts other boxes or goals off. */
function wrongOrder(situation: Situation): Cause | undefined {
  const { board, live, position, box } = situation
  const fixed = boxesOf({ boxes: [...frozenBoxes(board, live, position)] })
  if (!isGoal(board, box) || !fixed.includes(box)) return undefined
  const { boxes, squares } = cutOff(situation, fixed)
  return boxes.length + squares.length > 0 ? { kind: 'wrong-order', boxes, squares } : undefined
}

/** Finds floor beside the pushed box that the keeper can never open up. */
function sealed({ board, position, box }: Situation): Cause | undefined {
  const distances = walkingDistances(board, position)
  const isShut = (square: number): boolean => isOpen(board, square) && distances[square] === -1
  const area = new Set([box])
  for (const square of area) for (const step of stepsOf(board)) if (isShut(square + step)) area.add(square + step)
  const squares = [...area].filter((square) => !position.boxes[square])
  const work = new Allowance(CORRAL_WORK)
  if (squares.length === 0 || !work.search((budget) => hasSealedCorral(boardFrom(board, position), budget)))
    return undefined
  const isShutIn = distances.filter((distance) => distance !== -1).length < squares.length
  return { kind: 'sealed', boxes: [], squares, ...(isShutIn && { variant: 'shut-in' }) }
}

/** Says why a position is lost, by the plainest reason that holds. */
export function causeOf(situation: Situation): Cause {
  for (const find of [corner, wall, frozen, deadEnd, strandedGoal, tooFewGoals, wrongOrder, sealed]) {
    const cause = find(situation)
    if (cause)
      return { ...cause, boxes: cause.boxes.slice(0, MAX_SQUARES), squares: cause.squares.slice(0, MAX_SQUARES) }
  }
  return { kind: 'deadlock', boxes: [], squares: [] }
}
