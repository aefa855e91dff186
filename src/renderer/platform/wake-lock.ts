let lock: Promise<WakeLockSentinel | undefined> | undefined

/** A browser may refuse the lock to save its battery, and releases it when the page is hidden. */
export function keepAwake(awake: boolean): void {
  void lock?.then((held) => held?.release())
  lock = awake && 'wakeLock' in navigator ? navigator.wakeLock.request().catch(() => undefined) : undefined
}
