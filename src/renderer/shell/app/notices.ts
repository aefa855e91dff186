import { signal, type ReadonlySignal } from '@preact/signals'
import { reasonOf } from '#shared/errors'
import type { StoreNotice } from '#shared/ipc'
import type { Messages } from '#shared/messages/en'
import { uniqueId } from '#shared/unique-id'

interface Notice {
  /** A notice replaces an earlier one on the same subject. */
  readonly subject: string
  readonly kind: 'error' | 'news'
  readonly text: (messages: Messages) => string
  /** The offer is shown as a button. */
  readonly offer?: { readonly label: (messages: Messages) => string; readonly run: () => void }
  /** This much of some work is done, from 0 to 1. */
  readonly progress?: ReadonlySignal<number>
}

const NEWS_MS = 6000
const OFFER_MS = 15_000
/** Work that is quicker than this needs no notice. */
const SLOW_MS = 300

/** Holds the messages at the top of the window. News goes away by itself, and an error stays until it is dismissed. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([])

  notify(kind: Notice['kind'], subject: string, text: Notice['text'], offer?: Notice['offer']): void {
    const notice = { kind, subject, text, offer }
    this.#show(notice)
    if (kind === 'news')
      setTimeout(() => this.shown.peek().includes(notice) && this.dismiss(subject), offer ? OFFER_MS : NEWS_MS)
  }

  /** Shows how some work is getting on, for as long as it lasts. */
  async track<T>(text: Notice['text'], work: (onProgress: (done: number) => void) => Promise<T>): Promise<T> {
    const [subject, progress] = [uniqueId(), signal(0)]
    const timer = setTimeout(() => this.#show({ kind: 'news', subject, text, progress }), SLOW_MS)
    try {
      return await work((done) => (progress.value = Math.floor(100 * done) / 100))
    } finally {
      clearTimeout(timer)
      this.dismiss(subject)
    }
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

  #show(notice: Notice): void {
    this.shown.value = [...this.shown.peek().filter(({ subject }) => subject !== notice.subject), notice]
  }
}
