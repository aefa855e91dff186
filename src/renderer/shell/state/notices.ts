import { signal } from '@preact/signals'
import type { Messages } from '#shared/messages/en'

export interface Notice {
  /** A notice replaces an earlier one on the same subject. */
  readonly subject: string
  readonly kind: 'error' | 'news'
  readonly text: (messages: Messages) => string
  /** What the player may do about it, shown as a button. */
  readonly offer?: { readonly label: (messages: Messages) => string; readonly run: () => void }
}

const NEWS_MS = 6000
const OFFER_MS = 15_000

export const notices = signal<readonly Notice[]>([])

/** News goes away by itself. An error stays until it is dismissed. */
export function notify(kind: Notice['kind'], subject: string, text: Notice['text'], offer?: Notice['offer']): void {
  const notice = { kind, subject, text, offer }
  notices.value = [...notices.peek().filter((other) => other.subject !== subject), notice]
  if (kind === 'news') setTimeout(() => notices.peek().includes(notice) && dismiss(subject), offer ? OFFER_MS : NEWS_MS)
}

export function dismiss(subject: string): void {
  notices.value = notices.peek().filter((notice) => notice.subject !== subject)
}
