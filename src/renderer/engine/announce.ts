import { signal } from '@preact/signals'

/** A screen reader says this text. `sequence` changes each time, so that the same words can be said again. */
export const announcement = signal({ text: '', sequence: 0 })

export function announce(text: string): void {
  announcement.value = { text, sequence: announcement.peek().sequence + 1 }
}
