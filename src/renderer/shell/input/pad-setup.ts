import { signal } from '@preact/signals'

/** The names of the pads that are connected. */
export const padNames = signal<readonly string[]>([])

/** While this is set, it hears each control that goes down on a pad, and pads press no buttons. */
export const padCapture = signal<((pad: string, control: string) => void) | undefined>(undefined)
