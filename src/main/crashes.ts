import { app, dialog, type BrowserWindow } from 'electron'
import { PRODUCT_NAME } from '#shared/product'
import { PAGE_URL } from './protocol'

const CRASH_WINDOW_MS = 60_000
/** With this many crashes in a minute, the saved game is suspected of causing them. */
const CRASHES_TO_SET_RUN_ASIDE = 3
const CRASHES_TO_QUIT = 6

interface Options {
  readonly log: (text: string) => void
  readonly onReload: (repeated: boolean) => void
  readonly finalMessage: () => string
}

/** Brings back a page whose process has died. */
export function recoverFromCrashes(window: BrowserWindow, { log, onReload, finalMessage }: Options): void {
  let crashes: number[] = []
  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit' || window.isDestroyed()) return
    log(`The page's process has gone: ${reason} (${exitCode})`)
    crashes = [...crashes.filter((at) => Date.now() - at < CRASH_WINDOW_MS), Date.now()]
    if (crashes.length >= CRASHES_TO_QUIT) {
      dialog.showErrorBox(PRODUCT_NAME, finalMessage())
      return app.exit(1)
    }
    onReload(crashes.length >= CRASHES_TO_SET_RUN_ASIDE)
    // Navigating from inside this event has crashed the main process.
    setImmediate(() => void (window.isDestroyed() || window.loadURL(PAGE_URL)))
  })
}
