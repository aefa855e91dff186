import { signal } from '@preact/signals'

/** A key or a pad's button, by its position. */
export interface Press {
  readonly button: string
  readonly time: number
  /** It has been down for a while, and this is its auto-repeat. */
  readonly repeat?: boolean
}

/** While this is set, it hears each press first: the player is choosing a binding, or trying their handling. */
export const listener = signal<{ press(press: Press): boolean; release?(press: Press): void } | undefined>(undefined)
