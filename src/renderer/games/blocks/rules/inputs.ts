import type { Board, BufferedAction, Side } from './board'
import { frameTiming } from './frame-timing'
import { handlingOf } from './handling'
import { millisecondTiming } from './millisecond-timing'
import { drop, hold, shift, SILENT_HOOKS, turn, type ModeHooks } from './moves'
import { TURNS } from './rotation'
import type { Due, Timing } from './timing'

/** A handler returns `false` if the input does not count. */
type InputHandler = (board: Board, hooks: ModeHooks, args: readonly number[]) => boolean | void

const BUFFERED_ACTIONS: readonly BufferedAction[] = ['cw', 'ccw', 'half', 'hold']

const timingOf = ({ ruleSet }: Readonly<Board>): Timing => (ruleSet.frameRules ? frameTiming : millisecondTiming)

function noteSide(board: Board, side: Side): void {
  board.sides = [...board.sides.filter((held) => held !== side), side]
  timingOf(board).restartAutoShift(board)
}

function noteBuffered(board: Board, name: BufferedAction): void {
  board.bufferedActions = [...board.bufferedActions.filter((held) => held !== name), name]
}

function pressSide(board: Board, side: Side, hooks: ModeHooks): void {
  noteSide(board, side)
  board.piecePresses++
  timingOf(board).tap(board, side, hooks)
}

function releaseSide(board: Board, side: Side): void {
  // The older direction waits out the delay again, or letting go of both keys would leave a stray step.
  if (board.sides.at(-1) === side && board.sides.length > 1) timingOf(board).restartAutoShift(board)
  board.sides = board.sides.filter((held) => held !== side)
}

function softDrop(board: Board, on: boolean, hooks: ModeHooks): void {
  board.softDropping = on
  if (on) timingOf(board).beginSoftDrop(board, hooks)
}

/** Returns the handlers for a buffered action as a tap, as a press that stays down, and as its release. */
function bufferedActionHandlers(name: BufferedAction): [string, InputHandler][] {
  const perform: InputHandler = (board, hooks) => {
    if (name === 'hold') return hold(board, hooks)
    board.piecePresses++
    return turn(board, TURNS[name], hooks)
  }
  const release = (board: Board): void =>
    void (board.bufferedActions = board.bufferedActions.filter((held) => held !== name))
  const press: InputHandler = (board, hooks, args) => {
    noteBuffered(board, name)
    perform(board, hooks, args)
  }
  return [
    [name, perform],
    [`+${name}`, press],
    [`-${name}`, release],
  ]
}

const INPUT_HANDLERS: ReadonlyMap<string, InputHandler> = new Map<string, InputHandler>([
  ['+left', (board, hooks) => pressSide(board, -1, hooks)],
  ['-left', (board) => releaseSide(board, -1)],
  ['+right', (board, hooks) => pressSide(board, 1, hooks)],
  ['-right', (board) => releaseSide(board, 1)],
  // A drag is one press, however many columns it goes on for.
  ['slide', (board, hooks, [side = 1]) => void shift(board, side < 0 ? -1 : 1, hooks)],
  ['+soft', (board, hooks) => softDrop(board, true, hooks)],
  ['-soft', (board, hooks) => softDrop(board, false, hooks)],
  ['drop', drop],
  ['handling', (board, _hooks, args) => void (board.handling = handlingOf(args))],
  ...BUFFERED_ACTIONS.flatMap(bufferedActionHandlers),
])

const IDLE_HANDLERS: ReadonlyMap<string, InputHandler> = new Map<string, InputHandler>([
  ...[...INPUT_HANDLERS].filter(([action]) => action.startsWith('-') || action === 'handling'),
  ['+left', (board) => noteSide(board, -1)],
  ['+right', (board) => noteSide(board, 1)],
  ['+soft', (board) => void (board.softDropping = true)],
  ...BUFFERED_ACTIONS.map((name): [string, InputHandler] => [`+${name}`, (board) => noteBuffered(board, name)]),
])

/** A board that is not in play moves nothing, but keeps track of the keys that are down. Returns whether it counts. */
export function applyIdleInput(board: Board, action: string, args: readonly number[]): boolean {
  const input = IDLE_HANDLERS.get(action)
  input?.(board, SILENT_HOOKS, args)
  return input !== undefined
}

/** Returns whether the input counts. */
export function applyBoardInput(board: Board, action: string, args: readonly number[], hooks: ModeHooks): boolean {
  if (board.wait) return applyIdleInput(board, action, args)
  const input = INPUT_HANDLERS.get(action)
  return input !== undefined && input(board, hooks, args) !== false
}

/** Returns what the board does next by itself, and when. */
export const nextDue = (board: Board): Due => timingOf(board).nextDue(board)
