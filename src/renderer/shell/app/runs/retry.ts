import { signal } from '@preact/signals'
import type { Press } from '#engine/host'
import { gameOf } from '../../../games'
import type { App } from '../create-app'
import type { GameScreenState } from '../navigation/screen-state'
import { hasAction } from './modes'

export const RETRY_HOLD_MS = 600
/** A run that is younger than this has nothing to lose, whatever its mode. */
const YOUNG_RUN_MS = 5000
const REMINDER_MS = 1600

type Parts = Pick<App, 'screens' | 'navigator' | 'input'>

/** Retry is being held, or was let go too soon. A finger or the mouse has no `button`. */
export interface RetryPrompt {
  readonly stage: 'holding' | 'released'
  readonly button?: string
}

export const canRetry = (screen: GameScreenState): boolean => hasAction(screen, screen.run.header.rules, 'retry')

/** Carries out the action `retry`: at once if little is lost by it, and else once its button has been held. */
export class Retry {
  readonly prompt = signal<RetryPrompt | undefined>(undefined)
  readonly #app: Parts
  #timer?: ReturnType<typeof setTimeout>
  /** While the new run is being made, the presses and releases that are meant for it wait here. */
  #deferred?: (() => void)[]

  constructor(app: Parts) {
    this.#app = app
  }

  /** Retry must be held in a long run. It must also be held just after a run has ended, unless a short one was lost. */
  needsHold({ game, mode, run }: GameScreenState): boolean {
    const isShort = run.time < YOUNG_RUN_MS || gameOf(game).actions.retry?.instantIn?.includes(mode) === true
    if (!run.outcome) return !isShort
    return this.#app.input.resultGuard.isUp && (run.outcome === 'won' || !isShort)
  }

  press(screen: GameScreenState, button?: Press['button']): void {
    if (!canRetry(screen) || this.#deferred) return
    this.cancel()
    if (screen.exercise) return void this.#retry()
    if (screen.liveRun.phase.peek() === 'ready') return screen.liveRun.session.start(performance.now())
    // A puzzle starts over within its run, so that a hint still counts and the restart can be undone.
    if (!screen.run.realTime) return screen.liveRun.command('restart')
    if (!this.needsHold(screen)) return void this.#retry()
    const { outcome } = screen.run
    this.prompt.value = { stage: 'holding', button }
    this.#timer = setTimeout(() => {
      this.cancel()
      // A run that has ended under the held button shows its result.
      if (this.#app.screens.game.peek() === screen && screen.run.outcome === outcome) void this.#retry()
    }, RETRY_HOLD_MS)
  }

  release(button?: Press['button']): void {
    const prompt = this.prompt.peek()
    if (prompt?.stage !== 'holding' || prompt.button !== button) return
    clearTimeout(this.#timer)
    this.prompt.value = { stage: 'released', button }
    this.#timer = setTimeout(() => this.cancel(), REMINDER_MS)
  }

  cancel(): void {
    clearTimeout(this.#timer)
    this.prompt.value = undefined
  }

  /** Drops the input that waits for a new run, since its releases may never arrive. */
  dropDeferred(): void {
    this.#deferred?.splice(0)
  }

  /** Keeps some input for the new run, if one is being made. Returns whether it was kept. */
  defer(deliver: () => void): boolean {
    this.#deferred?.push(deliver)
    return this.#deferred !== undefined
  }

  async #retry(): Promise<void> {
    const deferred: (() => void)[] = (this.#deferred = [])
    try {
      await this.#app.navigator.retryRun()
    } finally {
      this.#deferred = undefined
    }
    for (const deliver of deferred) deliver()
  }
}
