import type { BrowserWindow } from 'electron'
import type { Gateway } from './gateway'

/** A page that has stored nothing for this long has hung, and must not keep the window open. */
const MAX_SILENCE_MS = 5000

/** Holds the window open until the page has saved, for as long as its writes are advancing. */
export class Closing {
  readonly #window: BrowserWindow
  #timeout?: NodeJS.Timeout
  #writesUnderWay = 0

  constructor(window: BrowserWindow, page: Gateway) {
    this.#window = window
    window.on('close', (event) => {
      if (!page.isReady()) return
      event.preventDefault()
      this.#timeout ??= setTimeout(() => this.#giveUpUnlessWriting(), MAX_SILENCE_MS)
      page.push({ type: 'closing' })
    })
    // A Windows shutdown or logout sends no quit events. Its query leaves time to save, but older runtimes lack it.
    window.on('query-session-end', () => page.push({ type: 'closing' }))
    window.on('session-end', () => page.push({ type: 'closing' }))
  }

  /** Does a write, which keeps a closing window open while it lasts and, if it succeeds, for the next. */
  async during<T>(write: () => T | Promise<T>): Promise<T> {
    this.#writesUnderWay++
    try {
      const reply = await write()
      this.#timeout?.refresh()
      return reply
    } finally {
      this.#writesUnderWay--
    }
  }

  /** Closes the window, if the player has asked for that. */
  finish(): void {
    clearTimeout(this.#timeout)
    if (this.#timeout && !this.#window.isDestroyed()) this.#window.destroy()
  }

  #giveUpUnlessWriting(): void {
    if (this.#writesUnderWay > 0) this.#timeout?.refresh()
    else this.finish()
  }
}
