import type { ParsedReplay, ReplayFault } from '#engine/runtime/parse-replay'
import { LazyWorker } from '#engine/worker'
import { startReplayWorker, type ReplayWorkerApi } from '../../../games'

const WANTED_POLL_MS = 100

/**
 * Checks a replay in a worker of its own, whose end frees all that the check needed. Once the replay is no longer
 * wanted the worker is ended, and no answer comes.
 */
export async function checkInWorker(bytes: Uint8Array, isWanted: () => boolean): Promise<ParsedReplay | ReplayFault> {
  const worker = new LazyWorker<ReplayWorkerApi>(startReplayWorker)
  const poll = setInterval(() => isWanted() || stop(), WANTED_POLL_MS)
  function stop(): void {
    clearInterval(poll)
    worker.stop()
  }
  try {
    return await worker.ask<ParsedReplay | ReplayFault>((check) => check(bytes))
  } finally {
    stop()
  }
}
