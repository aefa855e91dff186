import type { Platform, PlayerStorage } from '#platform/platform'
import type { MenuState, Push } from '#shared/ipc'
import type { Result } from '#shared/stored/results'
import type { Settings } from '#shared/stored/settings'

/** Keeps a player's data in memory, so that a second app can be opened on what a first one stored. */
export function memoryStorage(): PlayerStorage {
  let settings: Partial<Settings> = {}
  const results: Result[] = []
  /** The journal that was written last is the last in the map. */
  const journals = new Map<string, string>()
  const blobs = new Map<string, Uint8Array>()
  const store = async (key: string, journal: string | undefined): Promise<void> => {
    journals.delete(key)
    if (journal !== undefined) journals.set(key, journal)
  }
  return {
    load: async () => ({ settings, results: [...results], runs: [...journals.keys()].reverse(), notices: [] }),
    saveSettings: async (changes) => void (settings = { ...settings, ...changes }),
    addResults: async (added) => void results.push(...added),
    readRun: async (key) => (journals.has(key) ? [journals.get(key)!] : []),
    writeRun: store,
    appendRun: (key, entry) => store(key, journals.get(key)! + entry),
    removeRun: (key) => store(key, undefined),
    setRunAside: (key) => store(key, undefined),
    listBlobs: async () => [...blobs.keys()],
    readBlob: async (key) => blobs.get(key),
    async writeBlob(key, bytes) {
      if (bytes) blobs.set(key, bytes)
      else blobs.delete(key)
    },
    setBlobAside: async (key) => void blobs.delete(key),
  }
}

/** This platform has no window. A test sends the pushes, and reads back what the app has reported. */
export interface MemoryPlatform extends Platform {
  push(push: Push): void
  readonly reported: { menu?: MenuState; stepsFromHome?: number; awake?: boolean; readonly log: string[] }
}

export function memoryPlatform(storage: PlayerStorage): MemoryPlatform {
  const reported: MemoryPlatform['reported'] = { log: [] }
  let listener: ((push: Push) => void) | undefined
  return {
    system: 'linux',
    native: true,
    hasFullScreen: true,
    storage,
    reported,
    push: (push) => listener?.(push),
    listen: (added) => void (listener = added),
    chooseFile: async () => undefined,
    saveFile: async () => false,
    async copy() {},
    showMenuState: (state) => void (reported.menu = state),
    showStepsFromHome: (steps) => void (reported.stepsFromHome = steps),
    keepAwake: (awake) => void (reported.awake = awake),
    log: (text) => void reported.log.push(text),
    toggleFullScreen() {},
    readyToClose() {},
  }
}
