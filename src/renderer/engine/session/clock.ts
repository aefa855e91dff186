import { clamp } from '../rules/numbers'

/** A frame stops this far short of now, so that a key event that is still on its way keeps its own time. */
export const IN_FLIGHT_MS = 4

/** Turns wall-clock readings into play time, in whole milliseconds. */
export class PlayClock {
  /** This much play time passes in each unit of wall-clock time. */
  rate = 1
  #time: number
  #lastReading?: number
  readonly #longestGap: number

  /** At most `longestGap` of the time between two readings is counted. */
  constructor(time: number, longestGap: number) {
    this.#time = time
    this.#longestGap = longestGap
  }

  start(now: number): void {
    this.#lastReading = Math.floor(now)
  }

  stop(now: number): void {
    this.read(now)
    this.#lastReading = undefined
  }

  read(now: number): number {
    if (this.#lastReading !== undefined) {
      this.#time += this.rate * clamp(Math.floor(now) - this.#lastReading, 0, this.#longestGap)
      this.#lastReading = Math.max(this.#lastReading, Math.floor(now))
    }
    return Math.floor(this.#time)
  }

  /** Drops whatever has been counted beyond `time`. */
  rewindTo(time: number): void {
    this.#time = Math.min(this.#time, time)
  }
}
