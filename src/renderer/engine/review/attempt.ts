import { signal, type ReadonlySignal } from '@preact/signals'
import type { Run } from '../session/run'
import type { Trial, TrialResult } from './judge'
import type { Presenter } from './presenter'
import { rescueTrial, SAFE_MS } from './rescue'
import type { Mistake, Rescue } from './review'

/** An attempt is as good as the better line, or better than what was played, or the same, or worse. */
export type Verdict = 'best' | 'better' | 'same' | 'worse'

export interface AttemptResult {
  readonly result: TrialResult
  readonly verdict: Verdict
  /** This is set if the player took a hint, or had a solution played, during the attempt. */
  readonly wasHinted: boolean
}

const HINTS = new Set(['hinted', 'watched'])

export const isPass = (verdict: Verdict): boolean => verdict === 'best' || verdict === 'better'

function verdictOf({ score }: TrialResult, { played, better }: Mistake | Rescue): Verdict {
  if (score >= better.result.score) return 'best'
  if (score === played.result.score) return 'same'
  return score > played.result.score ? 'better' : 'worse'
}

/** An attempt measures the player's new try at a moment, by the trial that proved the moment. */
export class Attempt {
  readonly #run: Run
  readonly #moment: Mistake | Rescue
  readonly #trial: Trial
  readonly #ended = signal<AttemptResult | undefined>(undefined)
  #wasHinted = false

  /** The run stands at the moment's `from`. */
  constructor(run: Run, moment: Mistake | Rescue, judge: Presenter['judge'], player: number) {
    this.#run = run
    this.#moment = moment
    run.onAssist = (name) => (this.#wasHinted ||= HINTS.has(name))
    this.#trial =
      moment.type === 'rescue'
        ? rescueTrial(run, moment.played.until + SAFE_MS, player)
        : judge.trial(run, moment.detail, player)
  }

  get ended(): ReadonlySignal<AttemptResult | undefined> {
    return this.#ended
  }

  react(event: unknown): void {
    if (!this.#ended.peek()) this.#trial.react?.(event)
  }

  /** Ends the attempt if its trial or its run is over. Returns whether it has ended just now. */
  check(): boolean {
    if (this.#ended.peek() || !(this.#run.outcome || this.#trial.isOver())) return false
    const result = this.#trial.result()
    this.#ended.value = { result, verdict: verdictOf(result, this.#moment), wasHinted: this.#wasHinted }
    return true
  }
}
