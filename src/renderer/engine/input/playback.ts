import { signal } from '@preact/signals'
import type { Direction } from '../rules/grid'
import { clamp } from '../rules/numbers'
import { directionArgs } from '../rules/puzzle'
import type { InputSource, SendInput } from './source'

/** A long list of moves goes faster, so that it takes about this long. */
const TARGET_DURATION_MS = 25_000
/** Each move takes between these times. */
const STEP_MS = [16, 140] as const

/**
 * A playback makes a puzzle's moves one by one, as redos. Stopping leaves the rest to be redone, and every move can be
 * undone.
 */
export class Playback implements InputSource {
  readonly running = signal(false)
  readonly #send: SendInput
  #timer?: ReturnType<typeof setInterval>
  #stepping = false

  constructor(send: SendInput) {
    this.#send = send
  }

  /** Starts to play the moves, and returns whether the first of them is possible. */
  start(way: readonly Direction[]): boolean {
    this.stop()
    if (!this.#send(performance.now(), 'queue', directionArgs(way))) return false
    this.running.value = true
    this.#timer = setInterval(() => this.#step(), clamp(TARGET_DURATION_MS / way.length, ...STEP_MS))
    return true
  }

  /** Stops the playback if the player caused the current event. A controller calls this for each event. */
  yieldToPlayer(): void {
    if (!this.#stepping) this.stop()
  }

  stop(): void {
    clearInterval(this.#timer)
    this.running.value = false
  }

  #step(): void {
    this.#stepping = true
    if (!this.#send(performance.now(), 'redo')) this.stop()
    this.#stepping = false
  }
}
