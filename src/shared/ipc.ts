import * as v from 'valibot'
import { COMMAND_IDS, type CommandId } from './commands'
import { MAX_FILE_BYTES, type ChosenFile, type OpenedFile } from './files'
import { LANGUAGES } from './language'
import type { Launch, LaunchProblem } from './launch'
import { BlobKey } from './stored/blobs'
import { ResultSchema, type Result } from './stored/results'
import { RunKey, type RunSummary } from './stored/run'
import { Count, Name } from './stored/scalars'
import type { Settings } from './stored/settings'
import { SettingsPatchSchema, type SettingsPatch } from './stored/settings-patch'
import type { System } from './system'

export const STORE_NAMES = ['settings', 'records', 'run'] as const
export type StoreName = (typeof STORE_NAMES)[number]

/** The player must be told this about their stored data. */
export interface StoreNotice {
  readonly kind: 'damaged' | 'newer'
  readonly store: StoreName
}

/** The page is given this much at launch. */
export interface StoredData {
  readonly settings: Partial<Settings>
  readonly results: readonly Result[]
  readonly runs: readonly RunSummary[]
  readonly notices: readonly StoreNotice[]
}

const MenuStateSchema = v.object({
  language: v.picklist(LANGUAGES),
  commands: v.array(v.object({ id: v.picklist(COMMAND_IDS), label: Name, enabled: v.boolean(), checked: v.boolean() })),
})
export type MenuState = v.InferOutput<typeof MenuStateSchema>

const FileText = v.pipe(v.string(), v.maxLength(MAX_FILE_BYTES))
const SuggestedName = v.pipe(v.string(), v.regex(/^[\p{L}\p{N}-]{1,80}\.[a-z]{1,10}$/u))
const FileBytes = v.pipe(
  v.instance(Uint8Array),
  v.check(({ length }) => length <= MAX_FILE_BYTES),
) as v.GenericSchema<Uint8Array>

/** The page may make these requests of the main process, with these arguments. None of them is a path. */
export const REQUESTS = {
  load: v.strictTuple([]),
  ready: v.strictTuple([]),
  saveSettings: v.strictTuple([SettingsPatchSchema]),
  addResults: v.strictTuple([v.array(ResultSchema)]),
  listRuns: v.strictTuple([]),
  readRun: v.strictTuple([RunKey, v.picklist(['to-play', 'to-compare'])]),
  writeRun: v.strictTuple([RunKey, v.string()]),
  appendRun: v.strictTuple([RunKey, FileText]),
  removeRun: v.strictTuple([RunKey]),
  setRunAside: v.strictTuple([RunKey]),
  listBlobs: v.strictTuple([]),
  readBlob: v.strictTuple([BlobKey]),
  writeBlob: v.strictTuple([BlobKey, v.optional(FileBytes)]),
  setBlobAside: v.strictTuple([BlobKey]),
  chooseFile: v.strictTuple([]),
  readChosenFile: v.strictTuple([Count, Count, Count]),
  beginSave: v.strictTuple([SuggestedName]),
  appendSave: v.strictTuple([Count, v.union([v.string(), FileBytes])]),
  finishSave: v.strictTuple([Count]),
  copy: v.strictTuple([FileText]),
  showMenuState: v.strictTuple([MenuStateSchema]),
  reportShownRun: v.strictTuple([v.optional(RunKey)]),
  toggleFullScreen: v.strictTuple([]),
  keepAwake: v.strictTuple([v.boolean()]),
  log: v.strictTuple([v.pipe(v.string(), v.maxLength(10_000))]),
  readyToClose: v.strictTuple([]),
}

interface Replies {
  /** `StoredData` is sent as JSON, which for years of results crosses many times faster than objects do. */
  load: string
  listRuns: string[]
  /** The reply has every copy of the run's journal, the main one first. */
  readRun: string[]
  writeRun: boolean
  appendRun: boolean
  listBlobs: string[]
  readBlob: Uint8Array | undefined
  chooseFile: ChosenFile | undefined
  readChosenFile: Uint8Array
  /** The reply is the number of the file that is being saved, unless the player has cancelled. */
  beginSave: number | undefined
}

export type RequestName = keyof typeof REQUESTS
export type Arguments<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]>
export type Reply<Name extends RequestName> = Name extends keyof Replies ? Replies[Name] : void

/** A push is what the page is told without asking. */
export type Push<Opened = OpenedFile> =
  | { readonly type: 'command'; readonly id: CommandId }
  | { readonly type: 'launch'; readonly launch: Launch }
  | { readonly type: 'bad-launch'; readonly problem: LaunchProblem }
  | { readonly type: 'file'; readonly file: Opened }
  /** The page has been brought back from a crash, with the run of this key on screen. */
  | { readonly type: 'recovered'; readonly run?: string; readonly repeated: boolean }
  /** The system prefers these languages, best first. */
  | { readonly type: 'languages'; readonly tags: readonly string[] }
  | { readonly type: 'full-screen'; readonly on: boolean }
  /** The player's attention has gone elsewhere. */
  | { readonly type: 'interrupt' }
  /** The player has pressed the browser's or the phone's own Back. */
  | { readonly type: 'back' }
  /** Another tab has stored these. */
  | { readonly type: 'results'; readonly results: readonly Result[] }
  | { readonly type: 'settings'; readonly patch: SettingsPatch }
  /** The page may be about to end. It should save, then send `readyToClose`. */
  | { readonly type: 'closing' }

/** The preload script puts this on `window.quarterless`. */
export interface Bridge {
  readonly system: System
  request<Name extends RequestName>(name: Name, ...args: Arguments<Name>): Promise<Reply<Name>>
  listen(listener: (push: Push<ChosenFile>) => void): void
}
