import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { app, BrowserWindow, screen } from 'electron'
import { detailsOf } from '#shared/errors'
import { PRODUCT_NAME } from '#shared/product'
import icon from '../../resources/icons/128x128.png?asset'
import { fitToDisplays, MINIMUM_SIZE, PLACEMENT_FORMAT, type Bounds } from './placement'
import { showWhenReady } from './show-window'
import { appendToLog } from './storage/log'
import { StoreFile } from './storage/store-file'

const SETTLE_MS = 500

/** Opens the window as it was left, and keeps track of it from then on. */
export function createWindow(folder: string, backgroundColor: string): BrowserWindow {
  const placement = new StoreFile(folder, 'window', PLACEMENT_FORMAT)
  const window = new BrowserWindow({
    ...fitToDisplays(placement.value.bounds, workAreas()),
    minWidth: MINIMUM_SIZE.width,
    minHeight: MINIMUM_SIZE.height,
    title: PRODUCT_NAME,
    // Windows and macOS take the icon from the executable.
    icon: process.platform === 'linux' ? icon : undefined,
    backgroundColor,
    show: false,
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  })
  showWhenReady(window, placement.value)

  function remember(): void {
    if (window.isDestroyed() || !window.isVisible() || window.isMinimized()) return
    const [fullScreen, maximized] = [window.isFullScreen(), window.isMaximized()]
    const bounds = fullScreen || maximized ? placement.value.bounds : window.getBounds()
    const latest = { bounds, maximized, fullScreen }
    if (isDeepStrictEqual(latest, placement.value)) return
    try {
      placement.write(latest)
    } catch (error) {
      appendToLog(folder, detailsOf(error))
    }
  }
  const settled = setTimeout(remember, SETTLE_MS)
  window.on('resize', () => settled.refresh())
  window.on('move', () => settled.refresh())
  window.on('close', remember)
  return window
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  if (window.isVisible()) window.focus()
}

function workAreas(): [Bounds, ...Bounds[]] {
  return [screen.getPrimaryDisplay().workArea, ...screen.getAllDisplays().map(({ workArea }) => workArea)]
}
