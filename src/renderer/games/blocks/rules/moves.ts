import { shuffled } from '#engine/rules/random'
import type { Emit } from '#engine/rules/rules'
import { bottomOf, KINDS, moved, type Kind, type Piece } from './pieces'
import { spinOf, turned, type Turn } from './rotation'
import { isDifficult, pointsFor } from './scoring'
import { levelOf, PREVIEWS, speedOf, type Event, type Side, type State } from './state'
import { entering, fits, HIDDEN_ROWS, isClear, isGrounded, landed, settle } from './well'

const LOCK_RESETS = 15

export function nextKind(state: Pick<State, 'queue' | 'random'>): Kind {
  if (state.queue.length <= PREVIEWS) state.queue.push(...shuffled(state.random, KINDS))
  return state.queue.shift()!
}

export function enter(state: State, kind: Kind, emit: Emit<Event>): void {
  const piece = entering(kind)
  state.fellAt = state.time
  state.lockAt = null
  state.lowestRow = -1
  state.piece = piece
  if (!fits(state.well, piece)) return topOut(state, emit)
  moveTo(state, isGrounded(state.well, piece) ? piece : moved(piece, 0, 1), null, emit)
}

export function shift(state: State, side: Side, emit: Emit<Event>): void {
  const piece = moved(state.piece, side, 0)
  if (!fits(state.well, piece)) return
  emit({ type: 'shifted' })
  moveTo(state, piece, null, emit)
}

export function turn(state: State, way: Turn, emit: Emit<Event>): void {
  const result = turned(state.well, state.piece, way)
  if (!result) return
  emit({ type: 'turned' })
  moveTo(state, result.piece, result.kick, emit)
}

export function fall(state: State, emit: Emit<Event>): void {
  state.fellAt = state.time
  if (isGrounded(state.well, state.piece)) return
  if (state.softDropping) {
    state.score += 1
    emit({ type: 'soft-dropped' })
  }
  moveTo(state, moved(state.piece, 0, 1), null, emit)
}

export function hardDrop(state: State, emit: Emit<Event>): void {
  const piece = landed(state.well, state.piece)
  const rows = piece.y - state.piece.y
  state.score += 2 * rows
  state.piece = piece
  if (rows > 0) state.kick = null
  emit({ type: 'hard-dropped', piece, rows })
  lock(state, emit)
}

/** Returns whether it was allowed. */
export function hold(state: State, emit: Emit<Event>): boolean {
  if (state.holdUsed) return false
  const kind = state.hold ?? nextKind(state)
  state.hold = state.piece.kind
  state.holdUsed = true
  emit({ type: 'held' })
  enter(state, kind, emit)
  return true
}

export function lock(state: State, emit: Emit<Event>): void {
  const { piece } = state
  const level = levelOf(state)
  const spin = spinOf(state.well, piece, state.kick)
  const { well, cleared } = settle(state.well, piece)
  const lines = cleared.length
  const backToBack = state.difficult && isDifficult(lines, spin)
  const clear = { lines, spin, backToBack, combo: lines > 0 ? state.streak : 0, perfect: isClear(well) }

  state.well = well
  state.placed++
  state.score += pointsFor(clear, level)
  state.lines += lines
  state.streak = lines > 0 ? state.streak + 1 : 0
  if (lines > 0) state.difficult = isDifficult(lines, spin)
  state.holdUsed = false
  emit({ type: 'locked', piece, clear, rows: cleared })
  if (levelOf(state) > level) emit({ type: 'level-up' })

  if (bottomOf(piece) < HIDDEN_ROWS) topOut(state, emit)
  else enter(state, nextKind(state), emit)
}

/** Every movement ends here, where the lock delay is kept. */
function moveTo(state: State, piece: Piece, kick: number | null, emit: Emit<Event>): void {
  if (state.lockAt !== null) state.resetsLeft--
  state.piece = piece
  state.kick = kick
  if (bottomOf(piece) > state.lowestRow) {
    state.lowestRow = bottomOf(piece)
    state.resetsLeft = LOCK_RESETS
  }
  state.lockAt = isGrounded(state.well, piece) ? state.time + speedOf(state).lockDelay : null
  if (state.lockAt !== null && state.resetsLeft === 0) lock(state, emit)
}

function topOut(state: State, emit: Emit<Event>): void {
  state.over = true
  emit({ type: 'topped-out' })
}
