import type { Bridge, StoredData } from '#shared/ipc'
import type { Platform } from './platform'

export function electronPlatform(bridge: Bridge): Platform {
  return {
    system: bridge.system,
    native: true,
    hasFullScreen: true,
    storage: {
      load: async () => JSON.parse(await bridge.request('load')) as StoredData,
      saveSettings: (changes) => bridge.request('saveSettings', changes),
      addResults: (results) => bridge.request('addResults', results),
      readRun: (key) => bridge.request('readRun', key),
      writeRun: (key, journal) => bridge.request('writeRun', key, journal),
      appendRun: (key, entry) => bridge.request('appendRun', key, entry),
      removeRun: (key) => bridge.request('removeRun', key),
      setRunAside: (key) => bridge.request('setRunAside', key),
      listBlobs: () => bridge.request('listBlobs'),
      readBlob: (key) => bridge.request('readBlob', key),
      writeBlob: (key, bytes) => bridge.request('writeBlob', key, bytes),
      setBlobAside: (key) => bridge.request('setBlobAside', key),
    },
    listen(listener) {
      bridge.listen(listener)
      void bridge.request('ready')
    },
    chooseFile: () => bridge.request('chooseFile'),
    saveFile: (name, content) => bridge.request('saveFile', name, content),
    copy: (text) => bridge.request('copy', text),
    showMenuState: (state) => void bridge.request('showMenuState', state),
    toggleFullScreen: () => void bridge.request('toggleFullScreen'),
    showStepsFromHome() {},
    keepAwake: (awake) => void bridge.request('keepAwake', awake),
    log: (text) => void bridge.request('log', text.slice(0, 10_000)),
    readyToClose: () => void bridge.request('readyToClose'),
  }
}
