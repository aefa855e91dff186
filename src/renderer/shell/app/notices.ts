import { signal } from '@preact/signals'
import { reasonOf } from '#shared/errors'
import type { StoreNotice } from '#shared/ipc'
import type { Messages } from '#shared/messages/en'

export interface Notice {
  /** A notice replaces an earlier one on the same subject. */
  readonly subject: string
  readonly kind: 'error' | 'news'
  readonly text: (messages: Messages) => string
  /** The offer is shown as a button. */
  readonly offer?: { readonly label: (messages: Messages) => string; readonly run: () => void }
}

const NEWS_MS = 6000
const OFFER_MS = 15_000

/** Holds the messages at the top of the window. News goes away by itself, and an error stays until it is dismissed. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([])

  notify(kind: Notice['kind'], subject: string, text: Notice['text'], offer?: Notice['offer']): void {
    const notice = { kind, subject, text, offer }
    this.shown.value = [...this.shown.peek().filter((other) => other.subject !== subject), notice]
    if (kind === 'news')
      setTimeout(() => this.shown.peek().includes(notice) && this.dismiss(subject), offer ? OFFER_MS : NEWS_MS)
  }

  dismiss(subject: string): void {
    this.shown.value = this.shown.peek().filter((notice) => notice.subject !== subject)
  }

  reportStore({ kind, store }: StoreNotice): void {
    this.notify('error', `${kind} ${store}`, (messages) => messages.notices[kind](messages.stores[store]))
  }

  reportSaveFailure(error: unknown): void {
    this.notify('error', 'saving', (messages) => messages.notices.saveFailed(reasonOf(error)))
  }
}
