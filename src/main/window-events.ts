import { app, powerMonitor, type BrowserWindow } from 'electron'
import type { Gateway } from './gateway'

/** Tells the page what only the main process can see. */
export function reportWindowEvents(window: BrowserWindow, push: Gateway['push']): void {
  const interrupt = (): void => push({ type: 'interrupt' })
  window.on('blur', interrupt)
  window.on('minimize', interrupt)
  window.on('hide', interrupt)
  powerMonitor.on('suspend', interrupt)
  powerMonitor.on('lock-screen', interrupt)

  const pushLanguages = (): void => push({ type: 'languages', tags: app.getPreferredSystemLanguages() })
  pushLanguages()
  window.webContents.on('render-process-gone', pushLanguages)
  window.on('focus', pushLanguages)

  window.webContents.on('did-finish-load', () => push({ type: 'full-screen', on: window.isFullScreen() }))
  window.on('enter-full-screen', () => push({ type: 'full-screen', on: true }))
  window.on('leave-full-screen', () => push({ type: 'full-screen', on: false }))
}
