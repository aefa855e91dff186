import type { GenericSchema } from 'valibot'
import { DIRECTIONS, isDirection, type Direction } from './grid'
import type { Emit, HistoryAction, Rules, Values } from './rules'

/** A puzzle is a game of single steps on a fixed board, each of which can be taken back. */
export interface Puzzle<Setup, Board, Position, Step> {
  readonly setup: GenericSchema<unknown, Setup>
  board(setup: Setup): Board
  start(board: Board): Position
  /** Returns the step that a move in this direction would make, if it is allowed. */
  plan(board: Board, position: Position, direction: Direction): Step | undefined
  play(position: Position, step: Step): void
  takeBack(position: Position, step: Step): void
  isSolved(board: Board, position: Position): boolean
  values(board: Board, position: Position): Values
  digest(position: Position): unknown
}

/** A change is what one undo takes back. A restart keeps the `other` position, and is undone or redone by a swap. */
export type Change<Position, Step> = { readonly steps: readonly Step[] } | { other: Position }

export interface PuzzleState<Board, Position, Step> {
  readonly board: Board
  position: Position
  readonly past: Change<Position, Step>[]
  /** The next change to be redone is the last in this list. */
  future: Change<Position, Step>[]
}

export type PuzzleEvent<Step> =
  /** The steps are listed in the order in which they were made or taken back. */
  | { readonly type: 'stepped' | 'stepped-back'; readonly steps: readonly Step[] }
  | { readonly type: 'blocked'; readonly direction: Direction }
  | { readonly type: 'jumped' | 'solved' }

/** Encodes directions as the `args` of a `walk` or a `queue`. */
export const directionArgs = (way: readonly Direction[]): number[] =>
  way.map((direction) => DIRECTIONS.indexOf(direction))

/** Returns the steps that lead from the start to the present position. */
export function stepsTaken<Position, Step>(past: readonly Change<Position, Step>[]): Step[] {
  return past
    .slice(past.findLastIndex((change) => 'other' in change) + 1)
    .flatMap((change) => ('steps' in change ? change.steps : []))
}

/**
 * Gives a puzzle unlimited undo and redo, and a restart that can be undone. Besides a direction, the rules take `walk`
 * (many steps as one change), `queue` (steps to be redone one by one) and `seek` (go to a given number of changes from
 * the beginning).
 */
export function puzzleRules<Setup, Board, Position, Step>(
  puzzle: Puzzle<Setup, Board, Position, Step>,
): Rules<Setup, PuzzleState<Board, Position, Step>, PuzzleEvent<Step>> {
  type State = PuzzleState<Board, Position, Step>
  type EmitEvent = Emit<PuzzleEvent<Step>>

  const isSolved = ({ board, position }: State): boolean => puzzle.isSolved(board, position)

  function can(state: State, action: HistoryAction): boolean {
    const last = state.past.at(-1)
    if (action === 'restart') return last !== undefined && 'steps' in last
    return (action === 'undo' ? state.past : state.future).length > 0
  }

  function stepHistory(state: State, back: boolean, emit: EmitEvent): true {
    const change = (back ? state.past : state.future).pop()!
    ;(back ? state.future : state.past).push(change)
    if ('steps' in change) {
      const steps = back ? change.steps.toReversed() : change.steps
      for (const step of steps) puzzle[back ? 'takeBack' : 'play'](state.position, step)
      emit({ type: back ? 'stepped-back' : 'stepped', steps })
    } else {
      ;[state.position, change.other] = [change.other, state.position]
      emit({ type: 'jumped' })
    }
    if (isSolved(state)) emit({ type: 'solved' })
    return true
  }

  function applyNewChange(state: State, change: Change<Position, Step>, emit: EmitEvent): true {
    state.future = [change]
    return stepHistory(state, false, emit)
  }

  /** Returns as many of the steps as can be made, up to a win. The position is left as it was. */
  function planSteps(state: State, args: readonly number[]): Step[] {
    const steps: Step[] = []
    for (const arg of args) {
      const direction = DIRECTIONS[arg]
      const step = direction && !isSolved(state) ? puzzle.plan(state.board, state.position, direction) : undefined
      if (step === undefined) break
      puzzle.play(state.position, step)
      steps.push(step)
    }
    for (const step of steps.toReversed()) puzzle.takeBack(state.position, step)
    return steps
  }

  function seek(state: State, to: number, emit: EmitEvent): boolean {
    if (!Number.isInteger(to) || to === state.past.length || to < 0 || to > state.past.length + state.future.length)
      return false
    while (state.past.length !== to) stepHistory(state, to < state.past.length, () => {})
    emit({ type: 'jumped' })
    if (isSolved(state)) emit({ type: 'solved' })
    return true
  }

  return {
    setup: puzzle.setup,
    start(setup) {
      const board = puzzle.board(setup)
      return { board, position: puzzle.start(board), past: [], future: [] }
    },
    apply(state, { action, args }, emit) {
      if (action === 'undo' || action === 'redo')
        return can(state, action) && stepHistory(state, action === 'undo', emit)
      if (action === 'restart')
        return can(state, action) && applyNewChange(state, { other: puzzle.start(state.board) }, emit)
      if (action === 'seek') return seek(state, args[0] ?? -1, emit)
      if (!isDirection(action) && action !== 'walk' && action !== 'queue') return false
      const steps = planSteps(state, isDirection(action) ? directionArgs([action]) : args)
      if (steps.length === 0 && isDirection(action) && !isSolved(state)) emit({ type: 'blocked', direction: action })
      if (steps.length === 0) return false
      if (action !== 'queue') return applyNewChange(state, { steps }, emit)
      state.future = steps.reverse().map((step) => ({ steps: [step] }))
      return true
    },
    can,
    history: ({ past, future }) => ({ at: past.length, length: past.length + future.length }),
    digest: ({ position }) => puzzle.digest(position),
    outcome: (state) => (isSolved(state) ? 'won' : undefined),
    values: ({ board, position }) => puzzle.values(board, position),
  }
}
