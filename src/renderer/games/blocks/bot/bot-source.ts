import type { InputSource, SendInput } from '#engine/input/source'
import type { Board } from '../rules/board'
import { findPath, type Move } from '../rules/paths'
import { landed } from '../rules/well'
import { visibleBoardOf, type Decision, type VisibleBoard } from './decision'

/**
 * The bot tries these sets in order, because most placements need no soft drop and the first set finds them quickly.
 */
const MOVE_SETS: readonly (readonly Move[])[] = [
  ['cw', 'ccw', 'left', 'right'],
  ['cw', 'ccw', 'left', 'right', 'floor'],
  ['cw', 'ccw', 'left', 'right', 'floor', 'down'],
]
/** This gap is short enough for a tuck to be done within the lock delay. */
const MAX_PRESS_GAP_MS = 110
const USUAL_PRESSES = 6
/** The bot takes a step this often in play time, however long a frame takes. */
export const BOT_STEP_MS = 16
/** The bot makes up for no more lost time than this, so that it never plays several pieces in a burst. */
const MAX_BACKLOG_MS = 500

function inputsFor(board: Readonly<Board>, move: Move): string[] {
  if (move === 'cw' || move === 'ccw') return [move]
  if (move === 'left' || move === 'right') return [`+${move}`, `-${move}`]
  const rows = move === 'down' ? 1 : landed(board.well, board.piece).y - board.piece.y
  return Array.from({ length: rows }, () => ['+soft', '-soft']).flat()
}

interface BotOptions {
  /** Returns nothing while the board is out of play, as it is between rounds. */
  readonly board: () => Readonly<Board> | undefined
  readonly send: SendInput
  /** The bot takes about this long over each piece. */
  readonly pieceMs: number
  /** Chooses a placement, and may answer at once or later. */
  readonly think: (visible: VisibleBoard, answer: (decision: Decision | undefined) => void) => void
}

/** Plays one board through the inputs that a person has, at a set pace. */
export class BotSource implements InputSource {
  readonly #options: BotOptions
  #plan?: { readonly placed: number; readonly dropAt: number; decided: boolean; decision?: Decision }
  #pressAt = 0
  #stepAt?: number

  constructor(options: BotOptions) {
    this.#options = options
  }

  /** Takes the steps that a long frame or a wait for a decision has held up, so the pace is the same on any device. */
  poll(now: number): void {
    const { board: boardInPlay, send } = this.#options
    for (let board = boardInPlay(); board && !board.wait; board = boardInPlay()) {
      this.#stepAt = Math.max(this.#stepAt ?? board.time, board.time - MAX_BACKLOG_MS)
      if (this.#stepAt > board.time || this.#plan?.decided === false) return
      for (const action of this.#dueActions(board, this.#stepAt)) send(now, action)
      this.#stepAt += BOT_STEP_MS
    }
    this.#plan = undefined
    this.#stepAt = undefined
  }

  /** Returns the actions due at a play time. The path is found afresh for each press, since gravity moves the piece. */
  #dueActions(board: Readonly<Board>, time: number): string[] {
    const { pieceMs, think } = this.#options
    const gap = Math.min(MAX_PRESS_GAP_MS, pieceMs / (USUAL_PRESSES + 2))
    if (this.#plan?.placed !== board.placed) {
      const plan = (this.#plan = { placed: board.placed, dropAt: time + pieceMs, decided: false })
      this.#pressAt = Math.min(plan.dropAt - (USUAL_PRESSES + 1) * gap, time + pieceMs / 3)
      think(visibleBoardOf(board), (decision) => Object.assign(plan, { decision, decided: true }))
    }
    const { decided, decision, dropAt } = this.#plan
    if (!decided || time < this.#pressAt) return []
    this.#pressAt = time + gap
    if (decision?.useHold && !board.holdUsed) return ['hold']
    const move = decision && this.#firstMove(board, decision)
    if (move) return inputsFor(board, move)
    // A piece on the ground would lock by itself, so there is no use in waiting past that.
    this.#pressAt = Math.min(dropAt, board.lockAt ?? Infinity)
    return time >= dropAt ? ['drop'] : []
  }

  #firstMove(board: Readonly<Board>, { target, spin }: Decision): Move | undefined {
    for (const moves of MOVE_SETS) {
      const path = findPath(board.well, board, target, moves, spin === 'none' ? undefined : spin)
      if (path) return path[0]
    }
    return undefined
  }
}
