import * as v from 'valibot'
import { neighbour, type Direction } from '#engine/rules/grid'
import { puzzleRules, type Puzzle, type PuzzleEvent, type PuzzleState } from '#engine/rules/puzzle'
import { ruleVersions } from '#engine/rules/rules'
import { integerBetween } from '#engine/rules/setup'
import { isOpen, MAX_SIDE, readBoard, type Board } from './board'

export interface Setup {
  readonly rows: readonly string[]
  readonly par?: number
}

export interface Position {
  keeper: number
  /** A square's entry is 1 if it holds a box. */
  readonly boxes: number[]
  /** This many boxes are off the goals. */
  loose: number
  moves: number
  pushes: number
}

export interface Step {
  readonly direction: Direction
  readonly from: number
  readonly to: number
  /** A push says where the box that stood on `to` went. */
  readonly push?: { readonly to: number; readonly offGoal: boolean; readonly ontoGoal: boolean }
  /** Only reverse play pulls. A pull is given as the push that it takes back. */
  readonly pull?: Step
}

export type State = PuzzleState<Board, Position, Step>
export type GameEvent = PuzzleEvent<Step>

/** Only a generated room has a par, and its solution is a few hundred moves long. */
const MAX_PAR = 1_000_000

/** Updates the boxes and the counts for a step that is made (1) or taken back (-1). */
function applyStep(position: Position, { to, push }: Step, sign: 1 | -1): void {
  position.moves += sign
  if (!push) return
  position.boxes[to] = sign === 1 ? 0 : 1
  position.boxes[push.to] = sign === 1 ? 1 : 0
  position.loose += sign * (Number(push.offGoal) - Number(push.ontoGoal))
  position.pushes += sign
}

export const sokoban: Puzzle<Setup, Board, Position, Step> = {
  setup: v.object({
    rows: v.pipe(v.array(v.pipe(v.string(), v.maxLength(MAX_SIDE))), v.maxLength(MAX_SIDE)),
    par: v.optional(integerBetween(1, MAX_PAR)),
  }),
  board: ({ rows, par }) => ({ ...readBoard(rows), par }),
  start({ ground, keeper, boxes: squares }) {
    const boxes = ground.map(() => 0)
    for (const square of squares) boxes[square] = 1
    return { keeper, boxes, loose: squares.filter((square) => ground[square] !== 'goal').length, moves: 0, pushes: 0 }
  },
  plan(board, { keeper: from, boxes }, direction) {
    const to = neighbour(board, from, direction)
    if (!isOpen(board, to)) return undefined
    if (!boxes[to]) return { direction, from, to }
    const behind = neighbour(board, to, direction)
    if (!isOpen(board, behind) || boxes[behind]) return undefined
    return {
      direction,
      from,
      to,
      push: { to: behind, offGoal: board.ground[to] === 'goal', ontoGoal: board.ground[behind] === 'goal' },
    }
  },
  play(position, step) {
    position.keeper = step.to
    applyStep(position, step, 1)
  },
  takeBack(position, step) {
    position.keeper = step.from
    applyStep(position, step, -1)
  },
  // A level whose boxes all start on goals is won only after a push.
  isSolved: (_board, { loose, pushes }) => loose === 0 && pushes > 0,
  digest: (position) => [position.keeper, position.moves, boxesOf(position)],
  values: ({ par }, { moves, pushes }) => ({
    moves,
    pushes,
    ...(par && { par, ofPar: Math.floor((100 * par) / Math.max(1, moves)) }),
  }),
}

export const rules = puzzleRules(sokoban)

export function boxesOf({ boxes }: Pick<Position, 'boxes'>): number[] {
  const squares: number[] = []
  for (let square = 0; square < boxes.length; square++) if (boxes[square]) squares.push(square)
  return squares
}

/** Returns a copy of a position, with some steps made on it. */
export function positionAfter(position: Position, steps: readonly Step[] = []): Position {
  const after = { ...position, boxes: [...position.boxes] }
  for (const step of steps) sokoban.play(after, step)
  return after
}

/** Returns the level that starts from a position, which is how the solver is asked about that position. */
export const boardFrom = (board: Board, position: Pick<Position, 'keeper' | 'boxes'>): Board => ({
  ...board,
  keeper: position.keeper,
  boxes: boxesOf(position),
})

/** Returns whether an event may have left a box on another square. */
export const movesBoxes = (event: GameEvent): boolean =>
  event.type === 'jumped' || ('steps' in event && event.steps.some(({ push, pull }) => push ?? pull))

export const rulesFor = ruleVersions({ levels: [rules], endless: [rules] })
