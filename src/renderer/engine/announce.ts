import { signal } from '@preact/signals'

/** What a screen reader should say now. `turn` tells one saying from the same words said again. */
export const announcement = signal({ text: '', turn: 0 })

export function announce(text: string): void {
  announcement.value = { text, turn: announcement.peek().turn + 1 }
}
