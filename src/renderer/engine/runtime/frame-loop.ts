import { signal, type ReadonlySignal } from '@preact/signals'

/** An animation takes no longer step than this, so that a stall does not skip it. */
const LONGEST_STEP_MS = 100
const RATE_WINDOW_MS = 500
/** Frames may keep the page's other tasks waiting for this long. */
const LONGEST_TASK_WAIT_MS = 80
/** A timer at every frame would be a tenth of a quiet frame's script. */
const TIMER_MS = 40

/** Runs frames for as long as they are needed, and none while the screen is still. */
export class FrameLoop {
  readonly #frame: (now: number, elapsed: number) => boolean
  readonly #rate = signal(0)
  #request?: number
  #lastFrame = 0
  #counting = { since: 0, frames: 0 }
  /** A timer was set at this time, and has yet to get its turn. */
  #timerSetAt?: number
  #isWaitingForTimer = false

  /** `frame` returns whether it needs another. */
  constructor(frame: (now: number, elapsed: number) => boolean) {
    this.#frame = frame
  }

  /** The rate is in frames a second, and is 0 at rest. */
  get rate(): ReadonlySignal<number> {
    return this.#rate
  }

  wake(): void {
    if (this.#request !== undefined) return
    // The clock starts half a frame back, so that an animation has visibly begun on its very first frame.
    this.#lastFrame = performance.now() - 8
    this.#counting = { since: this.#lastFrame, frames: 0 }
    this.#request = requestAnimationFrame(this.#run)
  }

  stop(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request)
    this.#request = undefined
    this.#isWaitingForTimer = false
    this.#rate.value = 0
  }

  readonly #run = (now: number): void => {
    const elapsed = Math.min(Math.max(now - this.#lastFrame, 0), LONGEST_STEP_MS)
    this.#lastFrame = now
    this.#count(now)
    this.#requestNext(now)
    if (!this.#frame(now, elapsed)) this.stop()
  }

  /**
   * Chromium runs key presses and frames before all else. On a slow machine they leave no turn for the storage's
   * replies, and so hold up every save. A late timer reveals that, and the next frame then waits for it.
   */
  #requestNext(now: number): void {
    if (this.#timerSetAt === undefined) {
      this.#timerSetAt = now
      setTimeout(this.#onTimer, TIMER_MS)
    }
    this.#isWaitingForTimer = now - this.#timerSetAt > LONGEST_TASK_WAIT_MS
    if (!this.#isWaitingForTimer) this.#request = requestAnimationFrame(this.#run)
  }

  readonly #onTimer = (): void => {
    this.#timerSetAt = undefined
    if (this.#isWaitingForTimer) this.#request = requestAnimationFrame(this.#run)
    this.#isWaitingForTimer = false
  }

  #count(now: number): void {
    const span = now - this.#counting.since
    this.#counting.frames++
    if (span < RATE_WINDOW_MS) return
    this.#rate.value = Math.round((this.#counting.frames * 1000) / span)
    this.#counting = { since: now, frames: 0 }
  }
}
