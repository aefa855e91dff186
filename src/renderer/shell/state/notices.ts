import { signal } from '@preact/signals'
import type { Messages } from '#shared/messages/en'

export interface Notice {
  /** A notice replaces an earlier one on the same subject. */
  readonly subject: string
  readonly kind: 'error' | 'news'
  readonly text: (words: Messages) => string
}

const NEWS_MS = 6000

export const notices = signal<readonly Notice[]>([])

/** News goes away by itself. An error stays until it is dismissed. */
export function tell(kind: Notice['kind'], subject: string, text: Notice['text']): void {
  const notice = { kind, subject, text }
  notices.value = [...notices.peek().filter((other) => other.subject !== subject), notice]
  if (kind === 'news') setTimeout(() => notices.peek().includes(notice) && dismiss(subject), NEWS_MS)
}

export function dismiss(subject: string): void {
  notices.value = notices.peek().filter((notice) => notice.subject !== subject)
}
