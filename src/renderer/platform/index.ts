import type { Bridge } from '#shared/ipc'
import { browserPlatform } from './browser'
import { electronPlatform } from './electron'
import type { Platform } from './platform'

declare global {
  interface Window {
    readonly quarterless?: Bridge
  }
}

export const createPlatform = (): Platform =>
  window.quarterless ? electronPlatform(window.quarterless) : browserPlatform()
