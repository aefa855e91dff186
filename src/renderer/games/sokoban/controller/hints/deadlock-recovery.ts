import { signal } from '@preact/signals'
import type { ControllerContext } from '#engine/controller'
import { sokoban, type Position, type State } from '../../rules'
import { liveSquares, lostBoxes } from '../../rules/deadlock'
import type { Markers } from '../../view/markers'
import { earlierPositions } from '../history'
import type { Hints } from './hints'

/** Detects that the level can no longer be won, and goes back to a position from which it can. */
export class DeadlockRecovery {
  readonly #context: ControllerContext<State>
  readonly #lost: Markers['lost']
  readonly #hints: Hints
  #liveSquares?: Uint8Array
  readonly #dismissed = signal(false)

  constructor(context: ControllerContext<State>, lost: Markers['lost'], hints: Hints) {
    this.#context = context
    this.#lost = lost
    this.#hints = hints
  }

  /** Returns which warning to show, if any. It reads signals, so a component that uses it stays up to date. */
  get status(): 'way-back' | 'no-way-back' | undefined {
    const advice = this.#hints.advice.value
    if (advice?.kind === 'lost') return advice.backTo === undefined ? 'no-way-back' : 'way-back'
    if (this.#lost.value.length === 0 || this.#dismissed.value) return undefined
    return this.#startsLost() ? 'no-way-back' : 'way-back'
  }

  /** Goes back to just before the push that lost the level. */
  goBack(): void {
    const at = this.#wayBack()
    if (at !== undefined) this.#context.input(performance.now(), 'seek', [at])
  }

  /** Hides the warning. A level that starts lost stays lost, so its warning is not shown again. */
  dismiss(): void {
    this.#hints.cancel()
    this.#dismissed.value = this.#startsLost()
  }

  #hasLostBox(position: Position): boolean {
    const { board } = this.#context.run.state
    this.#liveSquares ??= liveSquares(board)
    return lostBoxes(board, this.#liveSquares, position).length > 0
  }

  #startsLost(): boolean {
    return this.#hasLostBox(sokoban.start(this.#context.run.state.board))
  }

  #wayBack(): number | undefined {
    const advice = this.#hints.advice.peek()
    if (advice?.kind === 'lost' && advice.backTo !== undefined) return advice.backTo
    if (this.#lost.peek().length === 0) return undefined
    for (const { at, position } of earlierPositions(this.#context.run.state)) if (!this.#hasLostBox(position)) return at
    return undefined
  }
}
