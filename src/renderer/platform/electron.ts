import { MAX_LOG_LENGTH } from '#shared/errors'
import type { ChosenFile, OpenedFile } from '#shared/files'
import type { Bridge, StoredData, StoredResults } from '#shared/ipc'
import { FIRST_PROFILE } from '#shared/stored/profiles'
import type { Platform, PlayerStorage } from './platform'

export function electronPlatform(bridge: Bridge): Platform {
  function open(file: ChosenFile): OpenedFile {
    if ('problem' in file) return file
    const { name, size, id } = file
    return { name, size, read: (start, end) => bridge.request('readChosenFile', id, start, end) }
  }

  const storageOf = (id: string): PlayerStorage => ({
    load: async () => JSON.parse(await bridge.request('load', id)) as StoredData,
    loadResults: async (batch) => JSON.parse(await bridge.request('loadResults', batch, id)) as StoredResults,
    saveSettings: (patch) => bridge.request('saveSettings', patch, id),
    addResults: (results) => bridge.request('addResults', results, id),
    listRuns: () => bridge.request('listRuns', id),
    readRun: (key, purpose) => bridge.request('readRun', key, purpose, id),
    writeRun: (key, journal) => bridge.request('writeRun', key, journal, id),
    appendRun: (key, entry) => bridge.request('appendRun', key, entry, id),
    removeRun: (key) => bridge.request('removeRun', key, id),
    setRunAside: (key) => bridge.request('setRunAside', key, id),
    listBlobs: () => bridge.request('listBlobs', id),
    readBlob: (key) => bridge.request('readBlob', key, id),
    writeBlob: (key, bytes) => bridge.request('writeBlob', key, bytes, id),
    setBlobAside: (key) => bridge.request('setBlobAside', key, id),
  })

  return {
    system: bridge.system,
    native: true,
    hasFullScreen: true,
    storage: storageOf(FIRST_PROFILE),
    profiles: {
      load: () => bridge.request('loadProfiles'),
      save: (patch) => bridge.request('saveProfiles', patch),
      storageOf,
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
    readClipboard: () => bridge.request('readClipboard'),
    showMenuState: (state) => void bridge.request('showMenuState', state),
    reportShown: (profile, run) => void bridge.request('reportShown', profile, run),
    showTheme: (choice) => void bridge.request('showTheme', choice),
    toggleFullScreen: () => void bridge.request('toggleFullScreen'),
    showStepsFromHome() {},
    keepAwake: (awake) => void bridge.request('keepAwake', awake),
    log: (text) => void bridge.request('log', text.slice(0, MAX_LOG_LENGTH)),
    readyToClose: () => void bridge.request('readyToClose'),
  }
}
