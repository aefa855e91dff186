import { LAUNCH_OPTIONS, parseLaunch } from '#shared/launch'
import { systemOf } from '#shared/system'
import { chooseFile, saveFile } from './browser-files'
import { BrowserStorage } from './browser-storage'
import type { Platform } from './platform'

export function browserPlatform(): Platform {
  return {
    system: systemOf(navigator.platform),
    native: false,
    storage: new BrowserStorage(),
    listen(push) {
      addEventListener('blur', () => push({ type: 'interrupt' }))
      // A phone ends a hidden page without another word.
      document.addEventListener('visibilitychange', () => document.hidden && push({ type: 'closing' }))
      addEventListener('pagehide', () => push({ type: 'closing' }))
      document.addEventListener('fullscreenchange', () =>
        push({ type: 'full-screen', on: document.fullscreenElement !== null }),
      )
      const query = new URLSearchParams(location.search)
      const parsed = parseLaunch(Object.fromEntries(LAUNCH_OPTIONS.map((name) => [name, query.get(name) ?? undefined])))
      push('launch' in parsed ? { type: 'launch', ...parsed } : { type: 'bad-launch', ...parsed })
    },
    chooseFile,
    saveFile,
    showMenuState() {},
    toggleFullScreen() {
      if (document.fullscreenElement) void document.exitFullscreen()
      else if (document.fullscreenEnabled) void document.documentElement.requestFullscreen()
    },
    log: (text) => console.error(text),
    readyToClose() {},
  }
}
