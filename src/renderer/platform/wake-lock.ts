let lock: Promise<WakeLockSentinel | undefined> | undefined

/** A browser may refuse, to save its battery. It lets go by itself when the page is hidden, which also pauses. */
export function keepAwake(awake: boolean): void {
  void lock?.then((held) => held?.release())
  lock = awake && 'wakeLock' in navigator ? navigator.wakeLock.request().catch(() => undefined) : undefined
}
