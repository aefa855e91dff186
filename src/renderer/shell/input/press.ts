import { signal } from '@preact/signals'

import type { Press } from '#engine/host'

/** While this is set, it hears each press first: the player is choosing a binding, or trying their handling. */
export const listener = signal<{ press(press: Press): boolean; release?(press: Press): void } | undefined>(undefined)
