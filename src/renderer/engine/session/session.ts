import { signal, type ReadonlySignal, type Signal } from '@preact/signals'
import { PlayClock } from './clock'
import type { Run } from './run'

export type Phase = 'ready' | 'countdown' | 'playing' | 'paused' | 'won' | 'lost'

export const COUNTDOWN_FROM = 3
export const COUNTDOWN_BEAT_MS = 400
/** A frame advances a run by no more than this, so a computer that stalls does not play on unseen. */
const LONGEST_FRAME_MS = 500
/** A puzzle's time advances by no more than this between two moves. */
const LONGEST_THOUGHT_MS = 30_000

/** Plays a run against the wall clock: start, pause, countdown and end. Every `now` is on one monotonic clock. */
export class Session<State = unknown, GameEvent = unknown> {
  readonly run: Run<State, GameEvent>
  readonly #phase: Signal<Phase>
  readonly #count = signal(0)
  readonly #clock: PlayClock
  readonly #speed: () => number
  #countdownEnd = 0
  #playingSince = 0
  #isStopped = false

  /** `speed` is asked each time that a real-time run starts or resumes. Full speed is 1. */
  constructor(run: Run<State, GameEvent>, now: number, speed = (): number => 1) {
    this.#speed = speed
    this.run = run
    this.#clock = new PlayClock(run.time, run.realTime ? LONGEST_FRAME_MS : LONGEST_THOUGHT_MS)
    const waiting = run.time > 0 || run.log.length > 0 ? 'paused' : 'ready'
    this.#phase = signal(run.outcome ?? (run.realTime ? waiting : 'playing'))
    if (!run.realTime) this.#clock.start(now)
    run.releaseAll()
  }

  get phase(): ReadonlySignal<Phase> {
    return this.#phase
  }

  /** The countdown shows this number. */
  get count(): ReadonlySignal<number> {
    return this.#count
  }

  /** Play last started or resumed at this wall-clock time. */
  get playingSince(): number {
    return this.#playingSince
  }

  /** A session is ticking while time alone will change something. */
  get ticking(): boolean {
    return this.#is('countdown') || (this.#is('playing') && this.run.realTime)
  }

  /** Returns play time as the wall clock has it, which in a puzzle runs ahead of the run's own. */
  timeAt(now: number): number {
    return this.run.realTime ? this.run.time : Math.min(this.#clock.read(now), this.run.time + LONGEST_THOUGHT_MS)
  }

  start(now: number): void {
    if (this.#is('ready')) this.#play(now)
  }

  pause(now: number): void {
    this.frame(now)
    if (!this.#is('playing') && !this.#is('countdown')) return
    this.#clock.stop(now)
    this.run.releaseAll()
    this.#phase.value = 'paused'
  }

  /** Pauses for good, and takes no more inputs. */
  stop(now: number): void {
    this.#isStopped = true
    this.pause(now)
  }

  resume(now: number): void {
    if (!this.#is('paused') || this.#isStopped) return
    if (!this.run.realTime) return this.#play(now)
    this.#countdownEnd = now + COUNTDOWN_FROM * COUNTDOWN_BEAT_MS
    this.#count.value = COUNTDOWN_FROM
    this.#phase.value = 'countdown'
  }

  frame(now: number): void {
    if (this.#is('countdown')) {
      const beatsLeft = Math.ceil((this.#countdownEnd - now) / COUNTDOWN_BEAT_MS)
      if (beatsLeft > 0) this.#count.value = Math.min(beatsLeft, COUNTDOWN_FROM)
      else this.#play(now)
    } else if (this.ticking) {
      this.run.advanceTo(this.#clock.read(now))
      this.#followOutcome()
    }
  }

  /** Returns whether the input counted. A solved puzzle still listens, so that the win can be undone. */
  input(now: number, action: string, args?: readonly number[], player?: number): boolean {
    const { run } = this
    if (this.#isStopped || (!this.#is('playing') && (run.realTime || this.#is('paused')))) return false
    if (!run.realTime) {
      this.#clock.read(now)
      this.#clock.rewindTo(run.time + (run.outcome ? 0 : LONGEST_THOUGHT_MS))
    }
    const counted = run.input(this.#clock.read(now), action, args, player)
    this.#followOutcome()
    return counted
  }

  /** Takes an input from a menu, whose opening may have paused the run. It counts all the same, and play goes on. */
  command(now: number, action: string, args?: readonly number[]): boolean {
    this.resume(now)
    if (!this.#is('countdown')) return this.input(now, action, args)
    const counted = this.run.input(this.run.time, action, args)
    if (this.run.outcome) this.#followOutcome()
    return counted
  }

  #is(phase: Phase): boolean {
    return this.#phase.peek() === phase
  }

  #play(now: number): void {
    if (this.run.realTime) this.#clock.rate = this.#speed()
    if (this.#clock.rate < 1) this.run.noteAssist('slowed')
    this.#clock.start(now)
    this.#playingSince = now
    this.#phase.value = 'playing'
  }

  #followOutcome(): void {
    this.#phase.value = this.run.outcome ?? 'playing'
  }
}
