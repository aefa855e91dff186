import type { OpenedFile } from '#shared/files'
import type { MenuState, StoredData, Push } from '#shared/ipc'
import type { Backup } from '#shared/stored/backup'
import type { Result } from '#shared/stored/results'
import type { Settings } from '#shared/stored/settings'
import type { System } from '#shared/system'

/** Keeps the player's data. A write that fails rejects, and may be repeated. */
export interface PlayerStorage {
  load(): Promise<StoredData>
  saveSettings(changes: Partial<Settings>): Promise<void>
  addResults(results: Result[]): Promise<void>
  /** Returns every copy of a run's journal, the main one first. */
  readRun(key: string): Promise<string[]>
  writeRun(key: string, journal: string): Promise<void>
  /** Rejects if the journal is no longer the one that this page wrote. */
  appendRun(key: string, entry: string): Promise<void>
  removeRun(key: string): Promise<void>
  setRunAside(key: string): Promise<void>
  listBlobs(): Promise<string[]>
  readBlob(key: string): Promise<Uint8Array | undefined>
  /** Writes the file, or removes it if there are no bytes. */
  writeBlob(key: string, bytes: Uint8Array | undefined): Promise<void>
  setBlobAside(key: string): Promise<void>
  /** Keeps what is yet to be saved, at once, where a page can end without time to save. */
  keepPendingWrites?(unsaved: Backup): void
}

/** The platform is all that the renderer needs from the world outside the page. */
export interface Platform {
  readonly system: System
  /** A native window is ours alone, with every shortcut in it. */
  readonly native: boolean
  /** An iPhone has no full screen. */
  readonly hasFullScreen: boolean
  readonly storage: PlayerStorage
  /** Starts the pushes, of which the launch is one. */
  listen(listener: (push: Push) => void): void
  chooseFile(): Promise<OpenedFile | undefined>
  /** Resolves with whether the player went through with it. */
  saveFile(suggestedName: string, content: string | Uint8Array): Promise<boolean>
  copy(text: string): Promise<void>
  showMenuState(state: MenuState): void
  /** Reports how many presses of Back lead Home. An update waits for 0. */
  showStepsFromHome(steps: number): void
  toggleFullScreen(): void
  keepAwake(awake: boolean): void
  log(text: string): void
  readyToClose(): void
}
