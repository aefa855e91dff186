import type { ReadonlySignal } from '@preact/signals'

/** Makes the running component or effect depend on a signal that stands for some plain, mutable data. */
export const follow = (signal: ReadonlySignal<unknown>): unknown => signal.value
