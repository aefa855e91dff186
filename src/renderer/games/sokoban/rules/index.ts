import * as v from 'valibot'
import { neighbour, type Direction } from '#engine/rules/grid'
import { puzzleRules, type PuzzleEvent, type PuzzleState } from '#engine/rules/puzzle'
import { readBoard, type Board } from './board'

export interface Setup {
  readonly rows: readonly string[]
}

export interface Position {
  keeper: number
  /** Each box keeps its index as it moves. */
  readonly boxes: number[]
  moves: number
  pushes: number
}

export interface Step {
  readonly direction: Direction
  readonly from: number
  readonly to: number
  /** The box that stood on `to`, and where it went. */
  readonly push?: { readonly box: number; readonly to: number; readonly ontoGoal: boolean }
}

export type State = PuzzleState<Board, Position, Step>
export type Event = PuzzleEvent<Step>

function plan(board: Board, { keeper, boxes }: Position, direction: Direction): Step | undefined {
  const beyond = (square: number): number | undefined => {
    const next = neighbour(board, square, direction)
    return next === undefined || board.ground[next] === 'wall' ? undefined : next
  }
  const to = beyond(keeper)
  if (to === undefined) return undefined
  const step = { direction, from: keeper, to }
  const box = boxes.indexOf(to)
  if (box === -1) return step
  const behind = beyond(to)
  if (behind === undefined || boxes.includes(behind)) return undefined
  return { ...step, push: { box, to: behind, ontoGoal: board.ground[behind] === 'goal' } }
}

export const rules = puzzleRules<Setup, Board, Position, Step>({
  version: 1,
  setup: v.object({ rows: v.array(v.string()) }),
  board: ({ rows }) => readBoard(rows),
  start: ({ keeper, boxes }) => ({ keeper, boxes: [...boxes], moves: 0, pushes: 0 }),
  plan,
  play(position, { to, push }) {
    position.keeper = to
    position.moves++
    if (!push) return
    position.boxes[push.box] = push.to
    position.pushes++
  },
  takeBack(position, { from, to, push }) {
    position.keeper = from
    position.moves--
    if (!push) return
    position.boxes[push.box] = to
    position.pushes--
  },
  // A level whose boxes all start on goals is won only after a push.
  isSolved: (board, { boxes, pushes }) => pushes > 0 && boxes.every((box) => board.ground[box] === 'goal'),
  values: (_board, { moves, pushes }) => ({ moves, pushes }),
})
