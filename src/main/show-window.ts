import type { BrowserWindow } from 'electron'
import type { Placement } from './placement'

/** A page that neither paints nor finishes loading must still get a window that can be seen and closed. */
const LONGEST_WAIT_MS = 3000

/** Shows the window once, as it was left, at the first sign that its page is ready. */
export function showWhenReady(window: BrowserWindow, { maximized, fullScreen }: Partial<Placement>): void {
  let shown = false
  function show(): void {
    if (shown || window.isDestroyed()) return
    shown = true
    if (maximized) window.maximize()
    window.show()
    // The constructor's `fullscreen` option will not do. On macOS even `undefined` there disables full screen, and
    // elsewhere a window that enters full screen before it has a menu bar leaves it without one.
    if (fullScreen) window.setFullScreen(true)
  }
  window.once('ready-to-show', show)
  // Wayland may never let a hidden window paint, and then `ready-to-show` does not come (electron/electron#48859).
  window.webContents.once('did-stop-loading', show)
  setTimeout(show, LONGEST_WAIT_MS)
}
