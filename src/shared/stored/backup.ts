import * as v from 'valibot'
import { decodeBase64, encodeBase64 } from '../base64'
import { BlobKey } from './blobs'
import { isFields, migrate, readDocument, versionOf, writeDocument, type Versioned } from './document'
import { Timestamp } from './order'
import { ProfileId, ProfileInfoSchema } from './profiles'
import { RESULTS_FORMAT, type Result } from './results'
import { readJournal, RunKey, writeJournal, type SavedRun } from './run'
import { SETTINGS_FORMAT, type Settings } from './settings'

export const BACKUP_MARK = 'quarterless-backup'
const BACKUP_FORMAT: Versioned = { migrations: [] }

/** The blobs are stored under the name that the first release gave them. */
export const BLOBS_FIELD = 'shelf'

/** `firstId` is the id that the first profile of the backup's device has on other devices. */
const OwnerSchema = v.object({ ...v.omit(ProfileInfoSchema, ['removed']).entries, firstId: ProfileId })

/** A backup holds all that one profile has, or a part of it. */
export interface Backup {
  /** A backup from before there were profiles has no owner. */
  readonly owner?: v.InferOutput<typeof OwnerSchema>
  /** The time is in milliseconds since 1970. */
  readonly madeAt: number
  readonly settings: Partial<Settings>
  readonly results: readonly Result[]
  /** The most recently played run comes first. */
  readonly runs: ReadonlyMap<string, SavedRun>
  /** The blobs are the library and the replays. */
  readonly blobs: ReadonlyMap<string, Uint8Array>
}

export type BackupProblem = 'not-a-backup' | 'damaged' | 'newer'

/** `whole` is false if a part had to be left out. */
type BackupReading = { readonly backup: Backup; readonly whole: boolean } | { readonly problem: BackupProblem }

const EnvelopeSchema = v.object({
  madeAt: Timestamp,
  profile: v.optional(v.unknown()),
  settings: v.unknown(),
  records: v.unknown(),
  runs: v.record(v.string(), v.unknown()),
  [BLOBS_FIELD]: v.optional(v.record(v.string(), v.unknown()), {}),
})

export const looksLikeBackup = (start: string): boolean =>
  start.trimStart().startsWith('{') && start.includes(BACKUP_MARK)

function* separated<T>(items: Iterable<T>, write: (item: T) => string): Generator<string> {
  let separator = '\n'
  for (const item of items) {
    yield separator + write(item)
    separator = ',\n'
  }
}

/**
 * Yields the file's JSON an item at a time, since all of it may be longer than a string can be. Each part is stored
 * just as it is on disk, under its own version, and so needs no migrations of its own.
 */
export function* writeBackup({ owner, madeAt, settings, results, runs, blobs }: Backup): Generator<string> {
  yield `{"format":"${BACKUP_MARK}","version":${versionOf(BACKUP_FORMAT)},"madeAt":${madeAt}`
  if (owner) yield `,\n"profile":${JSON.stringify(owner)}`
  yield `,\n"settings":${JSON.stringify(writeDocument(SETTINGS_FORMAT, settings))}`
  yield `,\n"records":{"version":${versionOf(RESULTS_FORMAT)},"results":[`
  yield* separated(results, (result) => JSON.stringify(result))
  yield ']},\n"runs":{'
  yield* separated(runs, ([key, run]) => `"${key}":${JSON.stringify(writeJournal(run))}`)
  yield `},\n"${BLOBS_FIELD}":{`
  yield* separated(blobs, ([key, bytes]) => `"${key}":"${encodeBase64(bytes)}"`)
  yield '}}\n'
}

/** Returns a blob's bytes, unless its text is damaged. One that has been decoded already is returned as it is. */
export function decodeBlob(stored: unknown): Uint8Array | undefined {
  if (stored instanceof Uint8Array) return stored
  try {
    return decodeBase64(v.parse(v.string(), stored))
  } catch {
    return undefined
  }
}

/** Reads a backup from its parsed JSON. */
export function readBackup(json: unknown): BackupReading {
  if (!isFields(json) || json.format !== BACKUP_MARK) return { problem: 'not-a-backup' }
  const fields = migrate(BACKUP_FORMAT, json)
  if (fields === 'newer') return { problem: 'newer' }
  const envelope = v.safeParse(EnvelopeSchema, fields)
  if (!envelope.success) return { problem: 'damaged' }

  const settings = readDocument(SETTINGS_FORMAT, envelope.output.settings)
  const results = readDocument(RESULTS_FORMAT, envelope.output.records)
  const journals = Object.entries(envelope.output.runs).map(([key, journal]) => ({
    key,
    ...readJournal(v.is(RunKey, key) && typeof journal === 'string' ? journal : ''),
  }))
  if (!settings.value || !results.value || journals.some(({ status }) => status === 'newer'))
    return { problem: 'newer' }

  // The first release stored no order, but listed the most recently played run first.
  const runs = new Map(
    journals.flatMap(({ key, value }, index) =>
      value ? [[key, { ...value, order: value.order ?? journals.length - index }]] : [],
    ),
  )
  const files = Object.entries(envelope.output[BLOBS_FIELD]).map(([key, stored]) => ({
    key,
    bytes: v.is(BlobKey, key) ? decodeBlob(stored) : undefined,
  }))
  const blobs = new Map(files.flatMap(({ key, bytes }) => (bytes ? [[key, bytes]] : [])))
  const owner = v.safeParse(v.optional(OwnerSchema), envelope.output.profile)
  return {
    backup: {
      owner: owner.success ? owner.output : undefined,
      madeAt: envelope.output.madeAt,
      settings: settings.value,
      results: results.value,
      runs,
      blobs,
    },
    whole:
      owner.success &&
      blobs.size === files.length &&
      [settings, results, ...journals].every(({ status }) => status === 'ok'),
  }
}
