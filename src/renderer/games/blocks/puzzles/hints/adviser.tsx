import type { Remote } from 'comlink'
import type { ControllerContext } from '#engine/controller'
import { LazyWorker } from '#engine/worker'
import { reasonOf } from '#shared/errors'
import type { Decision } from '../../bot/decision'
import type { Piece } from '../../rules/pieces'
import type { PuzzleState } from '../../rules/puzzle'
import type { GameEvent } from '../../rules/state'
import { Presses, Searching, WayBack, type DeadEnd } from '../messages'
import { placementsOf } from '../solution'
import type { PuzzleView } from '../view'
import { pressesFor } from './presses'
import { positionsOf } from './undo-positions'
import type { AdviceApi } from './worker'

/** Gives a puzzle's hints, and says when its goal can no longer be met. */
export class Adviser {
  readonly #context: ControllerContext<PuzzleState>
  readonly #view: PuzzleView
  readonly #stored: readonly Piece[]
  readonly #worker = new LazyWorker<AdviceApi>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  )
  /** An answer is used only if this has not changed since its question. */
  #question = 0
  /** A hint that has asked for undos is given again after each of them. */
  #isLeadingBack = false

  constructor(context: ControllerContext<PuzzleState>, view: PuzzleView) {
    this.#context = context
    this.#view = view
    this.#stored = placementsOf(context.run.state.puzzle)
    this.#check()
  }

  hint(): void {
    const { run, host } = this.#context
    if (run.state.won) return
    run.noteAssist('hinted')
    this.#view.message.value = <Searching />
    this.#ask(
      (api) => api.advise(positionsOf(run.state), this.#stored),
      (advice) => {
        if (!advice) this.#showWayBack('impossible')
        else if (advice.undos > 0) this.#showWayBack(advice.undos)
        else this.#showPlacement(advice.decision)
      },
    ).catch((error: unknown) => {
      this.#view.message.value = null
      host.notify('error', (messages) => messages.notices.hintFailed(reasonOf(error)))
    })
  }

  react({ type }: GameEvent): void {
    if (type !== 'locked' && type !== 'rewound' && type !== 'held') return
    const hinted = this.#view.hint.peek()
    const hintsAgain = type === 'rewound' && this.#isLeadingBack
    this.#question++
    this.#isLeadingBack = false
    this.#view.message.value = null
    // The event comes before the next piece has been dealt.
    queueMicrotask(() => {
      if (hintsAgain) this.hint()
      else if (type === 'held' && hinted?.useHold) this.#showPlacement({ ...hinted, useHold: false })
      else this.#check()
    })
  }

  close(): void {
    this.#question++
    this.#worker.stop()
  }

  async #ask<Answer>(
    question: (api: Remote<AdviceApi>) => Promise<Answer>,
    use: (answer: Answer) => void,
  ): Promise<void> {
    const asked = ++this.#question
    const answer = await this.#worker.ask(question)
    if (asked === this.#question) use(answer)
  }

  #check(): void {
    const { state } = this.#context.run
    if (state.won || state.placed === 0) return
    if (state.wait || state.over) return this.#showWayBack(state.over ? 'toppedOut' : 'outOfPieces')
    // If the worker fails, the player still learns of a dead end when the pieces run out.
    this.#ask(
      (api) => api.isImpossible(positionsOf(state)[0]!, this.#stored),
      (isImpossible) => isImpossible && this.#showWayBack('impossible'),
    ).catch(() => {})
  }

  #showWayBack(reason: DeadEnd | number): void {
    this.#isLeadingBack = typeof reason === 'number'
    this.#view.message.value = <WayBack context={this.#context} reason={reason} />
  }

  #showPlacement(decision: Decision): void {
    const { well, piece, kick, softSteps } = this.#context.run.state
    const moves = decision.useHold ? [] : pressesFor(well, piece, kick, decision)
    if (!moves) return this.#showWayBack(1)
    const isTuckOrSpin = softSteps > 0 || moves.includes('floor') || moves.includes('down')
    this.#view.hint.value = decision
    this.#view.message.value = isTuckOrSpin && !decision.useHold && <Presses moves={moves} />
    this.#context.wake()
  }
}
