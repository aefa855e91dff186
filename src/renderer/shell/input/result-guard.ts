const FIRST_MS = 800
const AFTER_A_PRESS_MS = 600

let upUntil = 0

/** Keeps the presses that were meant for a real-time run from dismissing its result. */
export const resultGuard = {
  raise(): void {
    upUntil = performance.now() + FIRST_MS
  },
  isUp: (): boolean => performance.now() < upUntil,
  /** The player is still hammering at the game. */
  prolong(): void {
    upUntil = Math.max(upUntil, performance.now() + AFTER_A_PRESS_MS)
  },
}
