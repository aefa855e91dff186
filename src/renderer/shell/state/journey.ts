import { signal } from '@preact/signals'

/** A shorter wait needs no word. */
const PATIENCE_MS = 400

/** Whether a move between screens is taking its time. */
export const waiting = signal(false)

let latest: object | undefined

export function abandonJourney(): void {
  latest = undefined
  waiting.value = false
}

/** A move between screens. It gives way to any later one, which `isWanted` tells it of. */
export async function journey<T>(work: (isWanted: () => boolean) => Promise<T>): Promise<T> {
  const own = (latest = {})
  const timer = setTimeout(() => latest === own && (waiting.value = true), PATIENCE_MS)
  try {
    return await work(() => latest === own)
  } finally {
    clearTimeout(timer)
    if (latest === own) abandonJourney()
  }
}
