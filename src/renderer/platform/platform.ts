import type { OpenedFile } from '#shared/files'
import type { MenuState, StoredData, StoredProfiles, StoredResults, Push } from '#shared/ipc'
import type { ThemeChoice } from '#shared/palette'
import type { Backup } from '#shared/stored/backup'
import type { ProfilesPatch } from '#shared/stored/profiles'
import type { Result } from '#shared/stored/results'
import type { SettingsPatch } from '#shared/stored/settings-patch'
import type { System } from '#shared/system'

/**
 * Keeps one profile's data. A write that fails rejects, and may be repeated. A journal that another window has changed
 * is neither written nor removed, until this one has read it to play it.
 */
export interface PlayerStorage {
  load(): Promise<StoredData>
  /** A storage that gives its results in batches returns the one that `nextBatch` has named. */
  loadResults?(batch: number): Promise<StoredResults>
  saveSettings(patch: SettingsPatch): Promise<void>
  addResults(results: Result[]): Promise<void>
  /** Returns the keys of the runs that are stored now, by any window. */
  listRuns(): Promise<string[]>
  /** Returns every copy of a run's journal, the main one first. */
  readRun(key: string, purpose: 'to-play' | 'to-compare'): Promise<string[]>
  /** Resolves with whether the journal was this window's to change. */
  writeRun(key: string, journal: string): Promise<boolean>
  /** Resolves as `writeRun` does, and rejects if the journal has gone. */
  appendRun(key: string, entry: string): Promise<boolean>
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

/** Keeps the list of profiles. A write that fails rejects, and may be repeated. */
export interface ProfileStorage {
  load(): Promise<StoredProfiles>
  save(patch: ProfilesPatch): Promise<void>
  /** The storage stays with its profile, so a write that comes after a switch still goes to the right one. */
  storageOf(id: string): PlayerStorage
}

/** The platform is all that the renderer needs from the world outside the page. */
export interface Platform {
  readonly system: System
  /** A native window is ours alone, with every shortcut in it. */
  readonly native: boolean
  /** An iPhone has no full screen. */
  readonly hasFullScreen: boolean
  /** This is the first profile's storage, which also has what belongs to the device. */
  readonly storage: PlayerStorage
  readonly profiles: ProfileStorage
  /** Starts the pushes, of which the launch is one. */
  listen(listener: (push: Push) => void): void
  chooseFile(): Promise<OpenedFile | undefined>
  /** Resolves with whether the player went through with it. */
  saveFile(suggestedName: string, pieces: Iterable<string | Uint8Array>): Promise<boolean>
  copy(text: string): Promise<void>
  /** Rejects where a browser does not allow it. */
  readClipboard(): Promise<string>
  showMenuState(state: MenuState): void
  /** Reports the active profile and the run on screen, so that a page that crashes or reloads comes back to them. */
  reportShown?(profile: string, run: string | undefined): void
  /** Reports how many presses of Back lead Home. An update waits for 0. */
  showStepsFromHome(steps: number): void
  /** Gives the player's theme to a native window's frame and menus. */
  showTheme?(choice: ThemeChoice): void
  toggleFullScreen(): void
  keepAwake(awake: boolean): void
  /** A browser cannot wait for a write before it closes a tab, so it asks the player while one is long. */
  warnBeforeClosing?(warn: boolean): void
  log(text: string): void
  readyToClose(): void
}
