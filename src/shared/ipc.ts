import * as v from 'valibot'
import { COMMAND_IDS, type CommandId } from './commands'
import { MAX_LOG_LENGTH } from './errors'
import { MAX_FILE_BYTES, type ChosenFile, type OpenedFile } from './files'
import { LANGUAGES } from './language'
import type { Launch, LaunchProblem } from './launch'
import { THEME_CHOICES } from './palette'
import { BlobKey } from './stored/blobs'
import {
  ProfileId,
  ProfileInfoSchema,
  ProfilesPatchSchema,
  type ProfileList,
  type ProfilesPatch,
} from './stored/profiles'
import { ResultSchema, type Result } from './stored/results'
import { RunKey, type RunSummary } from './stored/run'
import { Count, Name } from './stored/scalars'
import type { Settings } from './stored/settings'
import { SettingsPatchSchema, type SettingsPatch } from './stored/settings-patch'
import type { System } from './system'

export const PROFILE_STORES = ['settings', 'records', 'run'] as const
export type StoreName = (typeof PROFILE_STORES)[number] | 'profiles'

/** The player must be told this about their stored data. */
export interface StoreNotice {
  readonly kind: 'damaged' | 'newer'
  readonly store: StoreName
}

/** Years of results come in batches, so that Home need not wait for them all. */
export interface StoredResults {
  readonly results: readonly Result[]
  readonly nextBatch?: number
  readonly notices: readonly StoreNotice[]
}

/** The page is given this much of a profile when it opens it. */
export interface StoredData extends StoredResults {
  readonly settings: Partial<Settings>
  readonly runs: readonly RunSummary[]
}

export interface StoredProfiles {
  readonly list: ProfileList
  readonly notices: readonly StoreNotice[]
}

const MenuStateSchema = v.object({
  language: v.picklist(LANGUAGES),
  commands: v.array(v.object({ id: v.picklist(COMMAND_IDS), label: Name, enabled: v.boolean(), checked: v.boolean() })),
  profiles: v.array(v.object({ ...v.pick(ProfileInfoSchema, ['id', 'name']).entries, checked: v.boolean() })),
})
export type MenuState = v.InferOutput<typeof MenuStateSchema>

const FileText = v.pipe(v.string(), v.maxLength(MAX_FILE_BYTES))
const SuggestedName = v.pipe(v.string(), v.regex(/^[\p{L}\p{M}\p{N}-]{1,80}\.[a-z]{1,10}$/u))
const FileBytes = v.pipe(
  v.instance(Uint8Array),
  v.check(({ length }) => length <= MAX_FILE_BYTES),
) as v.GenericSchema<Uint8Array>

/** A request about a profile's data ends in its id, and is about the first profile if it has none. */
const Owner = v.optional(ProfileId)

/** The page may make these requests of the main process, with these arguments. None of them is a path. */
export const REQUESTS = {
  ready: v.strictTuple([]),
  loadProfiles: v.strictTuple([]),
  saveProfiles: v.strictTuple([ProfilesPatchSchema]),
  load: v.strictTuple([Owner]),
  loadResults: v.strictTuple([Count, Owner]),
  saveSettings: v.strictTuple([SettingsPatchSchema, Owner]),
  addResults: v.strictTuple([v.array(ResultSchema), Owner]),
  listRuns: v.strictTuple([Owner]),
  readRun: v.strictTuple([RunKey, v.picklist(['to-play', 'to-compare']), Owner]),
  writeRun: v.strictTuple([RunKey, v.string(), Owner]),
  appendRun: v.strictTuple([RunKey, FileText, Owner]),
  removeRun: v.strictTuple([RunKey, Owner]),
  setRunAside: v.strictTuple([RunKey, Owner]),
  listBlobs: v.strictTuple([Owner]),
  readBlob: v.strictTuple([BlobKey, Owner]),
  writeBlob: v.strictTuple([BlobKey, v.optional(FileBytes), Owner]),
  setBlobAside: v.strictTuple([BlobKey, Owner]),
  chooseFile: v.strictTuple([]),
  readChosenFile: v.strictTuple([Count, Count, Count]),
  beginSave: v.strictTuple([SuggestedName]),
  appendSave: v.strictTuple([Count, v.union([v.string(), FileBytes])]),
  finishSave: v.strictTuple([Count]),
  copy: v.strictTuple([FileText]),
  readClipboard: v.strictTuple([]),
  showMenuState: v.strictTuple([MenuStateSchema]),
  reportShown: v.strictTuple([ProfileId, v.optional(RunKey)]),
  toggleFullScreen: v.strictTuple([]),
  showTheme: v.strictTuple([v.picklist(THEME_CHOICES)]),
  keepAwake: v.strictTuple([v.boolean()]),
  log: v.strictTuple([v.pipe(v.string(), v.maxLength(MAX_LOG_LENGTH))]),
  readyToClose: v.strictTuple([]),
}

interface Replies {
  loadProfiles: StoredProfiles
  /** `StoredData` and `StoredResults` are sent as JSON, which crosses many times faster than objects do. */
  load: string
  loadResults: string
  listRuns: string[]
  /** The reply has every copy of the run's journal, the main one first. */
  readRun: string[]
  writeRun: boolean
  appendRun: boolean
  listBlobs: string[]
  readBlob: Uint8Array | undefined
  chooseFile: ChosenFile | undefined
  readChosenFile: Uint8Array
  readClipboard: string
  /** The reply is the number of the file that is being saved, unless the player has cancelled. */
  beginSave: number | undefined
}

export type RequestName = keyof typeof REQUESTS
export type Arguments<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]>
export type Reply<Name extends RequestName> = Name extends keyof Replies ? Replies[Name] : void

/** A push is what the page is told without asking. */
export type Push<Opened = OpenedFile> =
  | { readonly type: 'command'; readonly id: CommandId }
  | { readonly type: 'switch-profile'; readonly id: string }
  | { readonly type: 'launch'; readonly launch: Launch }
  | { readonly type: 'bad-launch'; readonly problem: LaunchProblem }
  | { readonly type: 'file'; readonly file: Opened }
  /** The page has been brought back from a crash, in this profile and with the run of this key on screen. */
  | { readonly type: 'recovered'; readonly profile?: string; readonly run?: string; readonly repeated: boolean }
  /** The system prefers these languages, best first. */
  | { readonly type: 'languages'; readonly tags: readonly string[] }
  | { readonly type: 'full-screen'; readonly on: boolean }
  /** The player's attention has gone elsewhere. */
  | { readonly type: 'interrupt' }
  /** The player has pressed the browser's or the phone's own Back. */
  | { readonly type: 'back' }
  /** Another tab has stored these. */
  | { readonly type: 'results'; readonly profile: string; readonly results: readonly Result[] }
  | { readonly type: 'settings'; readonly profile: string; readonly patch: SettingsPatch }
  | { readonly type: 'profiles'; readonly patch: ProfilesPatch }
  /** The page may be about to end. It should save, then send `readyToClose`. */
  | { readonly type: 'closing' }

/** The preload script puts this on `window.quarterless`. */
export interface Bridge {
  readonly system: System
  request<Name extends RequestName>(name: Name, ...args: Arguments<Name>): Promise<Reply<Name>>
  listen(listener: (push: Push<ChosenFile>) => void): void
}
