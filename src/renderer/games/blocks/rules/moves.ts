import { customValue, speedOf, type Board, type BoardEvent, type Side } from './board'
import { delayAfterLock } from './delays'
import { GRAVITY_CURVES } from './gravity'
import { bottomOf, moved, type PieceType, type Piece } from './pieces'
import { RANDOMISERS, RECENT_PIECES } from './randomisers'
import { spinOf, TURNS, type Turn } from './rotation'
import { ROTATION_SYSTEMS } from './rotation-systems'
import { MAX_PREVIEWS } from './rule-set'
import type { Clear } from './scoring'
import { SCORING_SYSTEMS } from './scoring-systems'
import { tallyLock } from './tally'
import { fits, HIDDEN_ROWS, inDanger, isGrounded, landed, placePiece, VISIBLE_ROWS } from './well'

const LOCK_RESETS = 15

/** A mode uses these hooks to influence what happens on one board. */
export interface ModeHooks {
  emit(event: BoardEvent): void
  /** Returns whether the piece may lock where it is. A piece that may not lock spawns again. */
  acceptsLock?(): boolean
  locked?(clear: Clear): void
  /** This hook runs after the next piece has been taken, and before it spawns. It gets null if none was left. */
  dealt?(type: PieceType | null): void
  /** Makes room for a board that has topped out. Returns whether it did. */
  rescueFromTopOut?(): boolean
}

/** These hooks are for a change that nobody needs to hear of, such as the setting up of a board. */
export const SILENT_HOOKS: ModeHooks = { emit() {} }

/** Takes the first piece of the queue, which the randomiser keeps longer than the previews. */
export function nextPieceType(board: Pick<Board, 'ruleSet' | 'queue' | 'recent' | 'random'>): PieceType | null {
  while (board.queue.length <= MAX_PREVIEWS) {
    const dealt = RANDOMISERS[board.ruleSet.randomiser](board.random, board.recent)
    if (dealt.length === 0) break
    board.queue.push(...dealt)
    board.recent = [...board.recent, ...dealt].slice(-RECENT_PIECES)
  }
  return board.queue.shift() ?? null
}

/** Brings in the next piece. Once the queue has run out, that is the one in the hold. */
export function dealPiece(board: Board, hooks: ModeHooks): void {
  let type = nextPieceType(board)
  if (!type) [type, board.hold] = [board.hold, null]
  const { curve, levelRises } = board.ruleSet.gravity
  if (levelRises) board.level = GRAVITY_CURVES[curve].afterEntry?.(board.level) ?? board.level
  hooks.dealt?.(type)
  spawn(board, type, hooks)
}

/** Puts a piece at the top of the well. Given none, the board waits. */
export function spawn(board: Board, type: PieceType | null, hooks: ModeHooks): void {
  board.wait = type ? null : { reason: 'no-pieces' }
  if (!type) return hooks.emit({ type: 'out-of-pieces' })
  const { rotation, frameRules } = board.ruleSet
  const system = ROTATION_SYSTEMS[rotation]
  const buffered = frameRules?.actsOnEntry || customValue(board, 'buffer') ? board.bufferedActions : []
  board.piece = system.spawn(type)
  if (buffered.includes('hold') && hold(board, hooks)) return
  const bufferedTurn = buffered.findLast(
    (each): each is keyof typeof TURNS => each !== 'hold' && (each !== 'half' || system.hasHalfTurn),
  )
  const turned = bufferedTurn && system.turn(board.well, board.piece, TURNS[bufferedTurn])
  // With frame timing, the initial rotation never kicks.
  const piece = turned && (!frameRules || turned.kick === 0) ? turned.piece : board.piece
  Object.assign(board, {
    piece,
    fellAt: board.time,
    lockAt: null,
    lowestRow: -1,
    softSteps: 0,
    piecePresses: bufferedTurn ? 1 : 0,
  })
  Object.assign(board.counts, { fall: 0, rest: 0 })
  cutDas(board)
  if (!fits(board.well, piece) && !survivesTopOut(board, hooks)) return
  const falls = system.fallsOnEntry && !isGrounded(board.well, piece)
  moveTo(board, falls ? moved(piece, 0, 1) : piece, null, hooks)
}

/**
 * Shifts the piece by one column, or to the wall with `allTheWay`. Either takes one reset of the lock delay. Returns
 * whether there was room.
 */
export function shift(board: Board, side: Side, hooks: ModeHooks, allTheWay = false): boolean {
  const piece = moved(board.piece, side, 0)
  if (!fits(board.well, piece)) return false
  hooks.emit({ type: 'shifted' })
  moveTo(board, allTheWay ? slidToWall(board, piece, side) : piece, null, hooks)
  return true
}

export function turn(board: Board, direction: Turn, hooks: ModeHooks): void {
  const result = ROTATION_SYSTEMS[board.ruleSet.rotation].turn(board.well, board.piece, direction)
  if (!result) return
  hooks.emit({ type: 'turned' })
  cutDas(board)
  moveTo(board, result.piece, result.kick, hooks)
}

/** Moves the piece down by some rows, which must be free. */
export function descend(board: Board, rows: number, isSoftDrop: boolean, hooks: ModeHooks): void {
  if (isSoftDrop) {
    board.score += rows * SCORING_SYSTEMS[board.ruleSet.scoring].perRow.soft
    board.softSteps += rows
    hooks.emit({ type: 'soft-dropped' })
  }
  moveTo(board, moved(board.piece, 0, rows), null, hooks)
}

/** Drops the piece as the rule set says, unless the drop guard forbids it. Returns whether the piece was dropped. */
export function drop(board: Board, hooks: ModeHooks): boolean {
  const { aids, scoring } = board.ruleSet
  if (aids.drop === 'none' || board.time - board.lockedAt < customValue(board, 'dropGuard')) return false
  const piece = landed(board.well, board.piece)
  const rows = piece.y - board.piece.y
  board.score += rows * SCORING_SYSTEMS[scoring].perRow.hard
  if (aids.drop === 'firm') {
    if (rows === 0) return false
    hooks.emit({ type: 'firm-dropped', piece, rows })
    moveTo(board, piece, null, hooks)
    return true
  }
  board.piece = piece
  if (rows > 0) board.kick = null
  hooks.emit({ type: 'hard-dropped', piece, rows })
  lock(board, hooks)
  return true
}

/** Swaps the piece with the held one, which is allowed once for each piece. Returns whether it was swapped. */
export function hold(board: Board, hooks: ModeHooks): boolean {
  const type = board.ruleSet.aids.hold && !board.holdUsed && (board.hold ?? nextPieceType(board))
  if (!type) return false
  board.hold = board.piece.type
  board.holdUsed = true
  hooks.emit({ type: 'held' })
  spawn(board, type, hooks)
  return true
}

export function lock(board: Board, hooks: ModeHooks): void {
  const { piece, ruleSet } = board
  board.lockedAt = board.time
  if (hooks.acceptsLock?.() === false) return spawn(board, piece.type, hooks)

  const spin = spinOf(board.well, piece, board.kick)
  const { well, filled, cleared } = placePiece(board.well, piece)
  Object.assign(board, { well, holdUsed: false })
  const { clear, isLevelUp } = tallyLock(board, cleared.length, spin)
  hooks.emit({ type: 'locked', piece, clear, rows: cleared })
  if (isLevelUp) hooks.emit({ type: 'level-up' })
  hooks.locked?.(clear)

  if (board.over || (bottomOf(piece) < HIDDEN_ROWS && !survivesTopOut(board, hooks))) return
  if (inDanger(board.well)) hooks.emit({ type: 'in-danger' })
  if (!ruleSet.frameRules) return dealPiece(board, hooks)
  board.wait = delayAfterLock(board, ruleSet.frameRules, filled, cleared)
}

/** Ends a board that has topped out, unless its mode rescues it. Returns whether the board plays on. */
export function survivesTopOut(board: Board, hooks: ModeHooks): boolean {
  board.over = !hooks.rescueFromTopOut?.()
  if (board.over) hooks.emit({ type: 'topped-out' })
  return !board.over
}

/** Without frames, gravity of 20G lands a piece as a part of each movement. */
function settled({ ruleSet, level, well }: Readonly<Board>, piece: Piece): Piece {
  const { rows, frames } = GRAVITY_CURVES[ruleSet.gravity.curve].rateAt(level)
  return !ruleSet.frameRules && rows >= VISIBLE_ROWS * frames ? landed(well, piece) : piece
}

function slidToWall(board: Readonly<Board>, from: Piece, side: Side): Piece {
  let piece = settled(board, from)
  while (fits(board.well, moved(piece, side, 0))) piece = settled(board, moved(piece, side, 0))
  return piece
}

function cutDas(board: Board): void {
  board.shiftAt = Math.max(board.shiftAt, board.time + customValue(board, 'dasCut'))
}

/**
 * Every movement ends in this function, which keeps track of the lock delay. With frame timing, only a new lowest row
 * restarts the delay.
 */
function moveTo(board: Board, to: Piece, kick: number | null, hooks: ModeHooks): void {
  if (board.lockAt !== null) board.resetsLeft--
  const piece = (board.piece = settled(board, to))
  board.kick = piece.y === to.y ? kick : null
  if (bottomOf(piece) > board.lowestRow) {
    board.lowestRow = bottomOf(piece)
    board.resetsLeft = LOCK_RESETS
    board.counts.rest = 0
  }
  if (board.ruleSet.frameRules || board.ruleSet.aids.waitsForDrop) return
  board.lockAt = isGrounded(board.well, piece) ? board.time + speedOf(board).lockDelay : null
  if (board.lockAt !== null && board.resetsLeft === 0) lock(board, hooks)
}
