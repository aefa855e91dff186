import type { GenericSchema } from 'valibot'
import { isDirection, type Direction } from './grid'
import type { Emit, HistoryAction, Rules, Values } from './rules'

/** A game of single steps on a fixed board, each of which can be taken back. */
export interface Puzzle<Setup, Board, Position, Step> {
  readonly version: number
  readonly setup: GenericSchema<unknown, Setup>
  board(setup: Setup): Board
  start(board: Board): Position
  /** The step that going this way would be, if it is allowed. */
  plan(board: Board, position: Position, direction: Direction): Step | undefined
  play(position: Position, step: Step): void
  takeBack(position: Position, step: Step): void
  isSolved(board: Board, position: Position): boolean
  values(board: Board, position: Position): Values
}

/** A restart holds the position on its other side, and is undone and redone by swapping the two. */
type Change<Position, Step> = { readonly step: Step } | { other: Position }

export interface PuzzleState<Board, Position, Step> {
  readonly board: Board
  position: Position
  readonly past: Change<Position, Step>[]
  future: Change<Position, Step>[]
}

export type PuzzleEvent<Step> =
  | { readonly type: 'stepped' | 'stepped-back'; readonly step: Step }
  | { readonly type: 'blocked'; readonly direction: Direction }
  | { readonly type: 'jumped' | 'solved' }

/** Gives a puzzle unlimited undo and redo, and a restart that can be undone. */
export function puzzleRules<Setup, Board, Position, Step>(
  puzzle: Puzzle<Setup, Board, Position, Step>,
): Rules<Setup, PuzzleState<Board, Position, Step>, PuzzleEvent<Step>> {
  type State = PuzzleState<Board, Position, Step>
  type Tell = Emit<PuzzleEvent<Step>>

  const isSolved = ({ board, position }: State): boolean => puzzle.isSolved(board, position)

  function can(state: State, action: HistoryAction): boolean {
    const last = state.past.at(-1)
    if (action === 'restart') return last !== undefined && 'step' in last
    return (action === 'undo' ? state.past : state.future).length > 0
  }

  function cross(state: State, change: Change<Position, Step>, way: 'stepped' | 'stepped-back', emit: Tell): true {
    if ('step' in change) {
      if (way === 'stepped') puzzle.play(state.position, change.step)
      else puzzle.takeBack(state.position, change.step)
      emit({ type: way, step: change.step })
    } else {
      ;[state.position, change.other] = [change.other, state.position]
      emit({ type: 'jumped' })
    }
    ;(way === 'stepped' ? state.past : state.future).push(change)
    if (isSolved(state)) emit({ type: 'solved' })
    return true
  }

  function begin(state: State, change: Change<Position, Step>, emit: Tell): true {
    state.future = []
    return cross(state, change, 'stepped', emit)
  }

  return {
    version: puzzle.version,
    setup: puzzle.setup,
    start(setup) {
      const board = puzzle.board(setup)
      return { board, position: puzzle.start(board), past: [], future: [] }
    },
    apply(state, action, _amounts, emit) {
      if (action === 'undo') return can(state, action) && cross(state, state.past.pop()!, 'stepped-back', emit)
      if (action === 'redo') return can(state, action) && cross(state, state.future.pop()!, 'stepped', emit)
      if (action === 'restart') return can(state, action) && begin(state, { other: puzzle.start(state.board) }, emit)
      if (!isDirection(action) || isSolved(state)) return false
      const step = puzzle.plan(state.board, state.position, action)
      if (step !== undefined) return begin(state, { step }, emit)
      emit({ type: 'blocked', direction: action })
      return false
    },
    can,
    outcome: (state) => (isSolved(state) ? 'won' : undefined),
    values: ({ board, position }) => puzzle.values(board, position),
  }
}
