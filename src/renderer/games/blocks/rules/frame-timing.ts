// An input applies at once, and belongs to the frame that runs next. That frame then shifts, falls and locks, in that
// order.
import type { Board, Side } from './board'
import { entryDelay } from './delays'
import { GRAVITY_CURVES } from './gravity'
import { dealPiece, descend, lock, shift, type ModeHooks } from './moves'
import type { FrameRules } from './rule-set'
import type { Timing } from './timing'
import { isGrounded, landed } from './well'

/** Returns the play time at which a frame runs. */
export const timeOfFrame = (frame: number): number => Math.ceil((frame * 1000) / 60)

const frameRulesOf = (board: Readonly<Board>): FrameRules => board.ruleSet.frameRules!

function restartAutoShift(board: Board): void {
  if (board.wait && frameRulesOf(board).autoShift.inDelays === 'kept') return
  // The frame of the press itself adds nothing to the charge.
  board.counts.charge = -1
}

function tap(board: Board, side: Side, hooks: ModeHooks): void {
  const { autoShift, softDrop } = frameRulesOf(board)
  if (softDrop.isCancelled) board.softDropping = false
  // The piece tries again in the frame after the press's own.
  if (!shift(board, side, hooks) && autoShift.wallCharge) board.counts.charge = autoShift.delay - 2
}

function beginSoftDrop(board: Board): void {
  board.counts.soft = 0
  if (!frameRulesOf(board).softDrop.isCancelled) return
  board.softSteps = 0
  board.softDropping = board.sides.length === 0
}

function runAutoShift(board: Board, hooks: ModeHooks): void {
  const { delay, repeat } = frameRulesOf(board).autoShift
  const side = board.sides.at(-1)
  if (!side || ++board.counts.charge < delay) return
  board.counts.charge = shift(board, side, hooks) ? delay - repeat : delay
}

/** Returns whether the soft drop takes a step in this frame. */
function runSoftDrop(board: Board): boolean {
  const { delay, repeat, isCancelled } = frameRulesOf(board).softDrop
  if (!board.softDropping) {
    if (isCancelled) board.softSteps = 0
    return false
  }
  const held = ++board.counts.soft
  return held >= delay && (held - delay) % repeat === 0
}

/** Returns the rows that gravity asks of the piece in this frame. */
function runGravity({ counts, ruleSet, level }: Board): number {
  const { rows, frames } = GRAVITY_CURVES[ruleSet.gravity.curve].rateAt(level)
  const due = Math.floor((counts.fall + rows) / frames)
  counts.fall = (counts.fall + rows) % frames
  return due
}

function fallAndLock(board: Board, hooks: ModeHooks): void {
  const { counts } = board
  const { lock: lockDelay, firstHang } = frameRulesOf(board)
  const isSoft = runSoftDrop(board)
  const hangs = board.placed === 0 && counts.frame <= firstHang && counts.soft === 0
  const due = Math.max(hangs ? 0 : runGravity(board), Number(isSoft))
  if (isSoft) counts.fall = 0

  const rows = due > 0 ? Math.min(due, landed(board.well, board.piece).y - board.piece.y) : 0
  if (rows > 0) descend(board, 1, isSoft, hooks)
  if (rows > 1) descend(board, rows - 1, false, hooks)
  if (!isGrounded(board.well, board.piece)) return
  if (lockDelay === 0) {
    if (due > 0 && rows === 0) lock(board, hooks)
  } else if (isSoft) {
    // The press that locks a piece counts as a step, unless it has just moved it.
    if (rows === 0) board.softSteps++
    lock(board, hooks)
  } else {
    if (counts.rest === 0) hooks.emit({ type: 'landed' })
    counts.fall = 0
    if (counts.rest++ === lockDelay) lock(board, hooks)
  }
}

function runWait(board: Board, hooks: ModeHooks): void {
  const { wait, counts } = board
  const timing = frameRulesOf(board)
  if (wait?.reason === 'entry' && timing.autoShift.inDelays === 'charges' && board.sides.length > 0) counts.charge++
  if (!wait || wait.reason === 'no-pieces' || counts.frame < wait.until) return
  if (wait.reason === 'clear') {
    board.wait = entryDelay(board, timing)
    return hooks.emit({ type: 'collapsed' })
  }
  if (timing.softDrop.isCancelled) board.softDropping = false
  dealPiece(board, hooks)
  if (board.over || board.wait) return
  hooks.emit({ type: 'entered' })
  if (timing.actsOnEntry) fallAndLock(board, hooks)
}

function runFrame(board: Board, hooks: ModeHooks): void {
  board.counts.frame++
  if (board.wait) return runWait(board, hooks)
  runAutoShift(board, hooks)
  fallAndLock(board, hooks)
}

/** This timing runs sixty frames a second, by the rule set's `frameRules`. */
export const frameTiming: Timing = {
  restartAutoShift,
  tap,
  beginSoftDrop,
  nextDue: (board) => ({ at: timeOfFrame(board.counts.frame + 1), run: (hooks) => runFrame(board, hooks) }),
}
