import { seedRandom, shuffled } from '#engine/rules/random'
import { handlingOf } from './handling'
import { bottomOf, PIECE_TYPES, moved, type PieceType, type Piece } from './pieces'
import { spinOf, turned, TURNS, type Turn } from './rotation'
import { attackOf, isDifficult, namesOf, pointsFor, type Clear } from './scoring'
import { customValue, levelOf, PREVIEWS, speedOf, type Board, type BoardEvent, type Side } from './state'
import { atSpawn, fits, HIDDEN_ROWS, inDanger, isEmpty, isGrounded, landed, placePiece, slid, wellOf } from './well'

const LOCK_RESETS = 15

/** A mode uses these hooks to influence what happens on one board. */
export interface ModeHooks {
  emit(event: BoardEvent): void
  /** Returns whether the piece may lock where it is. A piece that may not lock spawns again. */
  acceptsLock?(): boolean
  locked?(clear: Clear): void
  /** This hook runs after the next piece has been taken from the queue, and before it spawns. */
  dealt?(type: PieceType): void
  /** Makes room for a board that has topped out. Returns whether it did. */
  rescueFromTopOut?(): boolean
}

export function newBoard(seed: string, startLevel: number, levelRises: boolean): Board {
  const bag = { random: seedRandom(seed), queue: [] }
  const piece = atSpawn(nextPieceType(bag))
  const progress = {
    well: wellOf(),
    hold: null,
    score: 0,
    lines: 0,
    placed: 0,
    attack: 0,
    clears: {},
    streak: 0,
    difficult: false,
  }
  const input = {
    handling: handlingOf([]),
    softDropping: false,
    sides: [],
    shiftAt: 0,
    bufferedActions: [],
    piecePresses: 0,
  }
  const falling = { piece, holdUsed: false, fellAt: 0, lockAt: null, resetsLeft: 0, lowestRow: 0, kick: null }
  const board: Board = {
    ...bag,
    ...progress,
    ...input,
    ...falling,
    startLevel,
    levelRises,
    time: 0,
    lockedAt: -1000,
    incoming: [],
    over: false,
  }
  spawn(board, piece.type, { emit() {} })
  return board
}

export function nextPieceType(board: Pick<Board, 'queue' | 'random'>): PieceType {
  if (board.queue.length <= PREVIEWS) board.queue.push(...shuffled(board.random, PIECE_TYPES))
  return board.queue.shift()!
}

export function spawn(board: Board, type: PieceType, hooks: ModeHooks): void {
  const buffered = customValue(board, 'buffer') ? board.bufferedActions : []
  board.piece = atSpawn(type)
  if (buffered.includes('hold') && hold(board, hooks)) return
  const bufferedTurn = buffered.findLast((each) => each !== 'hold')
  const piece = (bufferedTurn && turned(board.well, board.piece, TURNS[bufferedTurn])?.piece) ?? board.piece
  Object.assign(board, { piece, fellAt: board.time, lockAt: null, lowestRow: -1, piecePresses: bufferedTurn ? 1 : 0 })
  cutDas(board)
  if (!fits(board.well, piece) && !survivesTopOut(board, hooks)) return
  moveTo(board, isGrounded(board.well, piece) ? piece : moved(piece, 0, 1), null, hooks)
}

/** Shifts the piece by one column, or to the wall with `allTheWay`. Either takes one reset of the lock delay. */
export function shift(board: Board, side: Side, hooks: ModeHooks, allTheWay = false): void {
  const piece = moved(board.piece, side, 0)
  if (!fits(board.well, piece)) return
  hooks.emit({ type: 'shifted' })
  moveTo(board, allTheWay ? slid(board.well, piece, side, 0) : piece, null, hooks)
}

export function turn(board: Board, direction: Turn, hooks: ModeHooks): void {
  const result = turned(board.well, board.piece, direction)
  if (!result) return
  hooks.emit({ type: 'turned' })
  cutDas(board)
  moveTo(board, result.piece, result.kick, hooks)
}

export function fall(board: Board, hooks: ModeHooks): void {
  board.fellAt = board.time
  if (isGrounded(board.well, board.piece)) return
  const instant = board.softDropping && speedOf(board).softDrop === 0
  const piece = instant ? landed(board.well, board.piece) : moved(board.piece, 0, 1)
  if (board.softDropping) {
    board.score += piece.y - board.piece.y
    hooks.emit({ type: 'soft-dropped' })
  }
  moveTo(board, piece, null, hooks)
}

/** Hard-drops the piece unless the drop guard forbids it. Returns whether the piece was dropped. */
export function hardDrop(board: Board, hooks: ModeHooks): boolean {
  if (board.time - board.lockedAt < customValue(board, 'dropGuard')) return false
  const piece = landed(board.well, board.piece)
  const rows = piece.y - board.piece.y
  board.score += 2 * rows
  board.piece = piece
  if (rows > 0) board.kick = null
  hooks.emit({ type: 'hard-dropped', piece, rows })
  lock(board, hooks)
  return true
}

/** Swaps the piece with the held one, which is allowed once for each piece. Returns whether it was swapped. */
export function hold(board: Board, hooks: ModeHooks): boolean {
  if (board.holdUsed) return false
  const type = board.hold ?? nextPieceType(board)
  board.hold = board.piece.type
  board.holdUsed = true
  hooks.emit({ type: 'held' })
  spawn(board, type, hooks)
  return true
}

export function lock(board: Board, hooks: ModeHooks): void {
  const { piece } = board
  board.lockedAt = board.time
  if (hooks.acceptsLock?.() === false) return spawn(board, piece.type, hooks)

  const level = levelOf(board)
  const spin = spinOf(board.well, piece, board.kick)
  const { well, cleared } = placePiece(board.well, piece)
  const lines = cleared.length
  const backToBack = board.difficult && isDifficult(lines, spin)
  const clear = { lines, spin, backToBack, combo: lines > 0 ? board.streak : 0, perfect: isEmpty(well) }
  Object.assign(board, { well, holdUsed: false, streak: lines > 0 ? board.streak + 1 : 0 })
  board.placed++
  board.score += pointsFor(clear, Math.max(1, level))
  board.lines += lines
  board.attack += attackOf(clear)
  for (const name of namesOf(clear)) board.clears[name] = (board.clears[name] ?? 0) + 1
  if (lines > 0) board.difficult = isDifficult(lines, spin)
  hooks.emit({ type: 'locked', piece, clear, rows: cleared })
  if (levelOf(board) > level) hooks.emit({ type: 'level-up' })
  hooks.locked?.(clear)

  if (board.over || (bottomOf(piece) < HIDDEN_ROWS && !survivesTopOut(board, hooks))) return
  if (inDanger(board.well)) hooks.emit({ type: 'in-danger' })
  const next = nextPieceType(board)
  hooks.dealt?.(next)
  spawn(board, next, hooks)
}

/** Ends a board that has topped out, unless its mode rescues it. Returns whether the board plays on. */
export function survivesTopOut(board: Board, hooks: ModeHooks): boolean {
  board.over = !hooks.rescueFromTopOut?.()
  if (board.over) hooks.emit({ type: 'topped-out' })
  return !board.over
}

function cutDas(board: Board): void {
  board.shiftAt = Math.max(board.shiftAt, board.time + customValue(board, 'dasCut'))
}

/** Every movement ends in this function, which keeps track of the lock delay. */
function moveTo(board: Board, piece: Piece, kick: number | null, hooks: ModeHooks): void {
  if (board.lockAt !== null) board.resetsLeft--
  board.piece = piece
  board.kick = kick
  if (bottomOf(piece) > board.lowestRow) {
    board.lowestRow = bottomOf(piece)
    board.resetsLeft = LOCK_RESETS
  }
  board.lockAt = isGrounded(board.well, piece) ? board.time + speedOf(board).lockDelay : null
  if (board.lockAt !== null && board.resetsLeft === 0) lock(board, hooks)
}
