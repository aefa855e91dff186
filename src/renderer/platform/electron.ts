import type { ChosenFile, OpenedFile } from '#shared/files'
import type { Bridge, StoredData } from '#shared/ipc'
import type { Platform } from './platform'

export function electronPlatform(bridge: Bridge): Platform {
  function open(file: ChosenFile): OpenedFile {
    if ('problem' in file) return file
    const { name, size, id } = file
    return { name, size, read: (start, end) => bridge.request('readChosenFile', id, start, end) }
  }

  return {
    system: bridge.system,
    native: true,
    hasFullScreen: true,
    storage: {
      load: async () => JSON.parse(await bridge.request('load')) as StoredData,
      saveSettings: (patch) => bridge.request('saveSettings', patch),
      addResults: (results) => bridge.request('addResults', results),
      listRuns: () => bridge.request('listRuns'),
      readRun: (key, purpose) => bridge.request('readRun', key, purpose),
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
      bridge.listen((push) => listener(push.type === 'file' ? { type: 'file', file: open(push.file) } : push))
      void bridge.request('ready')
    },
    chooseFile: () => bridge.request('chooseFile').then((file) => file && open(file)),
    async saveFile(name, pieces) {
      const id = await bridge.request('beginSave', name)
      if (id === undefined) return false
      for (const piece of pieces) await bridge.request('appendSave', id, piece)
      await bridge.request('finishSave', id)
      return true
    },
    copy: (text) => bridge.request('copy', text),
    showMenuState: (state) => void bridge.request('showMenuState', state),
    reportShownRun: (key) => void bridge.request('reportShownRun', key),
    toggleFullScreen: () => void bridge.request('toggleFullScreen'),
    showStepsFromHome() {},
    keepAwake: (awake) => void bridge.request('keepAwake', awake),
    log: (text) => void bridge.request('log', text.slice(0, 10_000)),
    readyToClose: () => void bridge.request('readyToClose'),
  }
}
