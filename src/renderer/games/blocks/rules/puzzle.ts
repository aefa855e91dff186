// A puzzle does not run against the clock. Its board catches up with each input's time instead, and while a held key
// has a step to make, the controller sends the input `repeat`.
import type { Emit, PlayerAction, Rules } from '#engine/rules/rules'
import { garbageRowsIn } from './garbage'
import { historyEntryAt, pushHistory, stepHistory } from './history'
import { applyIdleInput, nextDue } from './inputs'
import { turn, type ModeHooks } from './moves'
import { moved, type PieceType } from './pieces'
import { stepsAfter, stepsOf } from './puzzle-goals'
import { PuzzleSetupSchema, type PuzzleSetup } from './puzzle-setup'
import { TURNS } from './rotation'
import { modernAt, type RuleSet } from './rule-set'
import type { Clear } from './scoring'
import { newState, soloRules } from './solo'
import type { GameEvent, State } from './state'
import { fits, isGrounded } from './well'

export interface PuzzleState extends State {
  readonly puzzle: PuzzleSetup
  /** This counts the locked pieces that have been taken back since the puzzle was last restarted. */
  undos: number
}

export const stepsDone = ({ counters }: Pick<State, 'counters'>): number => counters.done ?? 0

const isSolved = (state: Readonly<PuzzleState>): boolean => stepsDone(state) === stepsOf(state.puzzle.goal)

/** Returns whether the falling piece has been swapped or lowered. An undo then only returns it to the top. */
export const isUnderWay = ({ wait, won, over, holdUsed, softSteps }: Readonly<State>): boolean =>
  !wait && !won && !over && (holdUsed || softSteps > 0)

/** Returns when a held key next moves the piece, if one will. */
export function nextRepeatAt(state: Readonly<State>): number | undefined {
  const { well, piece, sides, softDropping, wait, won, over } = state
  const side = sides.at(-1)
  const canMove = (side && fits(well, moved(piece, side, 0))) || (softDropping && !isGrounded(well, piece))
  return canMove && !wait && !won && !over ? nextDue(state).at : undefined
}

function start(puzzle: PuzzleSetup, seed: string): PuzzleState {
  const still = modernAt(0)
  const aids = { ...still.aids, hold: puzzle.hasHold ?? false, waitsForDrop: true }
  const ruleSet: RuleSet = { ...still, randomiser: 'none', aids }
  const position = { rows: puzzle.rows, queue: puzzle.queue.split('') as PieceType[], hold: null }
  return { ...newState({ ruleSet, position, hasUndo: true }, seed), puzzle, undos: 0 }
}

function afterLock(state: PuzzleState, clear: Clear, emit: Emit<GameEvent>): void {
  const garbageLines = garbageRowsIn(historyEntryAt(state, 0)!.well) - garbageRowsIn(state.well)
  state.counters = { done: stepsAfter(state.puzzle.goal, stepsDone(state), { ...clear, garbageLines }) }
  state.won = isSolved(state)
  if (state.won) emit({ type: 'won' })
}

/** Moves through the history, which also leads back from a win or a top-out. */
function rewind(state: PuzzleState, step: number, hooks: ModeHooks, emit: Emit<GameEvent>): boolean {
  if (!historyEntryAt(state, step)) return false
  state.over = false
  stepHistory(state, step, hooks)
  state.won = isSolved(state)
  emit({ type: 'rewound' })
  return true
}

function undo(state: PuzzleState, hooks: ModeHooks, emit: Emit<GameEvent>): boolean {
  if (isUnderWay(state)) return rewind(state, 0, hooks, emit)
  const wasUndone = rewind(state, -1, hooks, emit)
  if (wasUndone) state.undos++
  return wasUndone
}

/** A redo counts as an undo, or restarting and then redoing would win back the third star. */
function redo(state: PuzzleState, hooks: ModeHooks, emit: Emit<GameEvent>): boolean {
  const wasRedone = rewind(state, 1, hooks, emit)
  if (wasRedone) state.undos = Math.max(1, state.undos)
  return wasRedone
}

const canGoBack = (state: Readonly<State>): boolean => state.placed > 0 || isUnderWay(state)

function restart(state: PuzzleState, hooks: ModeHooks, emit: Emit<GameEvent>): boolean {
  if (!canGoBack(state)) return false
  state.undos = 0
  return rewind(state, -state.history!.at, hooks, emit)
}

/** A half turn is two quarter turns here, because its own kicks would get round many of the lessons. */
function halfTurn(state: PuzzleState, hooks: ModeHooks): boolean {
  if (state.wait) return false
  turn(state, TURNS.cw, hooks)
  turn(state, TURNS.cw, hooks)
  return true
}

const HISTORY_ACTIONS = new Map<string, typeof undo>([
  ['undo', undo],
  ['redo', redo],
  ['restart', restart],
])

const solo = soloRules<PuzzleSetup, PuzzleState>({
  setup: PuzzleSetupSchema,
  start,
  afterLock,
  actions: new Map([...HISTORY_ACTIONS, ['half', halfTurn], ['+half', halfTurn]]),
  values: (state) => ({ done: stepsDone(state), steps: stepsOf(state.puzzle.goal), undos: state.undos }),
})

function apply(state: PuzzleState, input: PlayerAction, emit: Emit<GameEvent>): boolean {
  const { action, args, time = 0 } = input
  const before = state.time
  const hasEnded = state.won || state.over
  const now = Math.max(before, time)
  const hasRepeated = !hasEnded && nextDue(state).at <= now
  solo.advance!(state, now, emit)
  state.time = now

  // A puzzle that is won with its last piece has not run out of them.
  const report: Emit<GameEvent> = (event) => (event.type === 'out-of-pieces' && state.won ? undefined : emit(event))
  const isIdle = hasEnded && !HISTORY_ACTIONS.has(action)
  const counted = isIdle
    ? action.startsWith('-') && applyIdleInput(state, action, args)
    : solo.apply(state, input, report)
  // A piece that locks above the well deals no other, and so has left no entry for an undo to step back from.
  if (historyEntryAt(state, 0)!.placed < state.placed) pushHistory(state, null)
  // An input that does not count stays out of the log, and so must change nothing.
  if (!counted && !hasRepeated) state.time = before
  return counted || hasRepeated
}

export const puzzleRules: Rules<PuzzleSetup, PuzzleState, GameEvent> = {
  ...solo,
  isRealTime: () => false,
  apply,
  can: (state, action) => (action === 'redo' ? historyEntryAt(state, 1) !== undefined : canGoBack(state)),
  // A puzzle's level is its place in the list, which the shell shows, and not the board's speed.
  values(state, player) {
    const { level: _speed, ...values } = solo.values(state, player)
    return values
  },
  // Even a top-out can be undone, so a puzzle is never lost.
  outcome: (state) => (state.won ? 'won' : undefined),
}
