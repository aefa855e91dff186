import { powerMonitor, type BrowserWindow } from 'electron'
import type { Push } from '#shared/ipc'

export function reportInterruptions(window: BrowserWindow, push: (push: Push) => void): void {
  const interrupt = (): void => push({ type: 'interrupt' })
  window.on('blur', interrupt)
  window.on('minimize', interrupt)
  window.on('hide', interrupt)
  powerMonitor.on('suspend', interrupt)
  powerMonitor.on('lock-screen', interrupt)
}
