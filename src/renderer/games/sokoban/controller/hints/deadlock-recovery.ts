import { signal } from '@preact/signals'
import type { ControllerContext } from '#engine/controller'
import { sokoban, type State } from '../../rules'
import { liveSquares, lostBoxes } from '../../rules/deadlock'
import type { Markers } from '../../view/markers'
import { earlierPositions } from '../history'
import type { Hints } from './hints'

/** Detects that the level can no longer be won, and goes back to a position from which it can. */
export class DeadlockRecovery {
  readonly #context: ControllerContext<State>
  readonly #lost: Markers['lost']
  readonly #hints: Hints
  readonly #live: Uint8Array
  readonly #startsLost: boolean
  readonly #dismissed = signal(false)

  constructor(context: ControllerContext<State>, lost: Markers['lost'], hints: Hints) {
    const { board } = context.run.state
    this.#context = context
    this.#lost = lost
    this.#hints = hints
    this.#live = liveSquares(board)
    this.#startsLost = lostBoxes(board, this.#live, sokoban.start(board)).length > 0
  }

  /** Returns which warning to show, if any. It reads signals, so a component that uses it stays up to date. */
  get status(): 'way-back' | 'no-way-back' | undefined {
    const advice = this.#hints.advice.value
    if (advice?.kind === 'lost') return advice.backTo === undefined ? 'no-way-back' : 'way-back'
    if (this.#lost.value.length === 0 || this.#dismissed.value) return undefined
    return this.#startsLost ? 'no-way-back' : 'way-back'
  }

  /** Goes back to just before the push that lost the level. */
  goBack(): void {
    const at = this.#wayBack()
    if (at !== undefined) this.#context.input(performance.now(), 'seek', [at])
  }

  /** Hides the warning. A level that starts lost stays lost, so its warning is not shown again. */
  dismiss(): void {
    this.#hints.cancel()
    this.#dismissed.value = this.#startsLost
  }

  #wayBack(): number | undefined {
    const advice = this.#hints.advice.peek()
    if (advice?.kind === 'lost' && advice.backTo !== undefined) return advice.backTo
    if (this.#lost.peek().length === 0) return undefined
    const { state } = this.#context.run
    for (const { at, position } of earlierPositions(state))
      if (lostBoxes(state.board, this.#live, position).length === 0) return at
    return undefined
  }
}
