import type { Input } from '#shared/stored/input'
import { previewCount, speedOf, type Board } from '../../rules/board'
import { applyBoardInput, nextDue } from '../../rules/inputs'
import type { ModeHooks } from '../../rules/moves'
import type { Move } from '../../rules/paths'
import { moved, type Piece } from '../../rules/pieces'
import { spinOf, type Spin } from '../../rules/rotation'
import { fits, isGrounded, landed } from '../../rules/well'

/** A person takes `reactionMs` before the first press for a piece, and `gapMs` from each press to the next. */
export interface Pace {
  readonly reactionMs: number
  readonly gapMs: number
}

export interface Landing {
  readonly piece: Piece
  readonly spin: Spin
}

export type TimedAction = Pick<Input, 'time' | 'action'>

const TAP_MS = 50
/** No key is held for longer than this, which is more than the slowest soft drop needs. */
const LONGEST_HOLD_MS = 5000

/** A simulation presses keys on a copy of a board, under its real timing and handling, until the piece locks. */
export class Simulation {
  readonly board: Board
  readonly actions: TimedAction[]
  readonly #pace: Pace
  readonly #hooks: ModeHooks
  #readyAt: number
  #locked?: Landing

  constructor(board: Readonly<Board>, pace: Pace, actions: readonly TimedAction[] = []) {
    this.board = { ...board, counts: { ...board.counts }, random: { ...board.random }, queue: [...board.queue] }
    this.actions = [...actions]
    this.#pace = pace
    this.#readyAt = board.time + pace.reactionMs
    this.#hooks = {
      emit() {},
      acceptsLock: () => {
        this.#locked ??= this.landing
        return false
      },
    }
  }

  get isOver(): boolean {
    return this.#locked !== undefined || this.board.over
  }

  /** The piece has locked here, or will if it is dropped now. */
  get landing(): Landing {
    if (this.#locked) return this.#locked
    const { well, piece, kick } = this.board
    return isGrounded(well, piece)
      ? { piece, spin: spinOf(well, piece, kick) }
      : { piece: landed(well, piece), spin: 'none' }
  }

  copy(): Simulation {
    const copy = new Simulation(this.board, this.#pace, this.actions)
    copy.#readyAt = this.#readyAt
    copy.#locked = this.#locked
    return copy
  }

  /** Waits for the piece to enter, with some keys held down from before it does. */
  enter(early: readonly string[]): void {
    if (!this.board.wait) return
    for (const name of early) this.#press(`+${name}`)
    this.#waitWhile(() => this.board.wait !== null)
    const side = this.board.sides.at(-1)
    if (side) this.#waitWhile(() => this.#canShift(side))
    for (const name of early) this.#send(`-${name}`)
    const delay = previewCount(this.board) > 0 ? TAP_MS : this.#pace.reactionMs
    this.#readyAt = Math.max(this.#readyAt, this.board.time + delay)
  }

  /** Makes a move. Returns `false`, and does nothing, if it is plain that the move would change nothing. */
  make(move: Move | 'hold'): boolean {
    const { board } = this
    if (move === 'cw' || move === 'ccw' || move === 'half' || move === 'hold') return this.#press(move)
    if (move === 'floor' || move === 'down') {
      if (isGrounded(board.well, board.piece)) return false
      if (move === 'floor' && board.ruleSet.aids.drop === 'firm') return this.#press('drop')
      return this.#hold('soft', () => move === 'floor' && !isGrounded(board.well, board.piece))
    }
    const [name, side] = move === 'left' || move === 'wallLeft' ? ['left', -1] : ['right', 1]
    if (!this.#canShift(side)) return false
    if (move !== name) return this.#hold(name, () => this.#canShift(side))
    if (!this.#press(`+${name}`)) return false
    // A tap must end before the key begins to repeat.
    this.#wait(board.ruleSet.frameRules ? TAP_MS : Math.min(TAP_MS, speedOf(board).das >> 1))
    return this.#send(`-${name}`)
  }

  /** Locks the piece as soon as the rule set lets a player do so. */
  finish(): void {
    const { drop } = this.board.ruleSet.aids
    if (drop === 'firm') this.make('floor')
    if (drop !== 'hard') return void this.#hold('soft', () => true)
    // The drop guard refuses a drop that comes too soon.
    while (!this.isOver) this.#press('drop')
  }

  #canShift(side: number): boolean {
    return fits(this.board.well, moved(this.board.piece, side, 0))
  }

  #hold(name: string, goesOn: () => boolean): boolean {
    if (!this.#press(`+${name}`)) return false
    this.#waitWhile(goesOn)
    this.#readyAt = Math.max(this.#readyAt, this.board.time + this.#pace.gapMs - TAP_MS)
    return this.#send(`-${name}`)
  }

  #press(action: string): boolean {
    this.#wait(Math.max(0, this.#readyAt - this.board.time))
    this.#readyAt = this.board.time + this.#pace.gapMs
    return !this.isOver && this.#send(action)
  }

  #send(action: string): boolean {
    if (!applyBoardInput(this.board, action, [], this.#hooks)) return false
    this.actions.push({ time: this.board.time, action })
    this.#wait(0)
    return true
  }

  #waitWhile(goesOn: () => boolean): void {
    const until = this.board.time + LONGEST_HOLD_MS
    while (!this.isOver && this.board.time < until && goesOn()) this.#step(until)
    // Whatever else is due in the same millisecond happens before the next input.
    this.#wait(0)
  }

  #wait(ms: number): void {
    const until = this.board.time + ms
    while (!this.isOver && this.#step(until));
  }

  /** Does the next thing that is due by `until`, and returns whether there was one. */
  #step(until: number): boolean {
    const due = nextDue(this.board)
    this.board.time = Math.min(due.at, until)
    if (due.at <= until) due.run(this.#hooks)
    return due.at <= until
  }
}
