import { signal } from '@preact/signals'

/** What a screen reader should say now. `sequence` tells one saying from the same words said again. */
export const announcement = signal({ text: '', sequence: 0 })

export function announce(text: string): void {
  announcement.value = { text, sequence: announcement.peek().sequence + 1 }
}
