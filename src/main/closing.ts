import type { BrowserWindow } from 'electron'
import type { Gateway } from './gateway'

/** A page that has hung must not keep the window open. */
const MAX_WAIT_MS = 3000

/** Holds the window open until the page has saved. Returns what to call when it has. */
export function saveBeforeClosing(window: BrowserWindow, page: Gateway): () => void {
  let timeout: NodeJS.Timeout | undefined
  const finish = (): void => {
    clearTimeout(timeout)
    if (timeout && !window.isDestroyed()) window.destroy()
  }
  window.on('close', (event) => {
    if (!page.isReady()) return
    event.preventDefault()
    timeout ??= setTimeout(finish, MAX_WAIT_MS)
    page.push({ type: 'closing' })
  })
  // A Windows shutdown or logout sends no quit events. Its query leaves time to save, but older runtimes lack it.
  window.on('query-session-end', () => page.push({ type: 'closing' }))
  window.on('session-end', () => page.push({ type: 'closing' }))
  return finish
}
