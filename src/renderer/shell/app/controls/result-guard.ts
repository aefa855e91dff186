/** A result ignores presses for this long after it appears, and after each press that was meant for the game. */
const FIRST_MS = 800
const AFTER_A_PRESS_MS = 600

/** Keeps the presses that were meant for a real-time run from dismissing its result. */
export class ResultGuard {
  #upUntil = 0

  get isUp(): boolean {
    return performance.now() < this.#upUntil
  }

  raise(): void {
    this.#upUntil = performance.now() + FIRST_MS
  }

  /** Keeps the guard up for a player who is still pressing the game's buttons. */
  prolong(): void {
    this.#upUntil = Math.max(this.#upUntil, performance.now() + AFTER_A_PRESS_MS)
  }
}
