import { base64 } from '@scure/base'
import * as v from 'valibot'
import { BlobKey } from './blobs'
import { isFields, migrate, readDocument, versionOf, writeDocument, type Versioned } from './document'
import { RESULTS_FORMAT, type Result } from './results'
import { readJournal, RunKey, writeJournal, type SavedRun } from './run'
import { Count } from './scalars'
import { SETTINGS_FORMAT, type Settings } from './settings'

const MARK = 'quarterless-backup'
const BACKUP_FORMAT: Versioned = { migrations: [] }

/** A backup holds all that a player has, or a part of it. */
export interface Backup {
  /** The time is in milliseconds since 1970. */
  readonly madeAt: number
  readonly settings: Partial<Settings>
  readonly results: readonly Result[]
  readonly runs: ReadonlyMap<string, SavedRun>
  /** The blobs are the library and the replays. */
  readonly blobs: ReadonlyMap<string, Uint8Array>
}

export type BackupProblem = 'not-a-backup' | 'damaged' | 'newer'

const EnvelopeSchema = v.object({
  madeAt: v.pipe(Count, v.maxValue(8e15)),
  settings: v.unknown(),
  records: v.unknown(),
  runs: v.record(v.string(), v.unknown()),
  /** The blobs are stored under this name. */
  shelf: v.optional(v.record(v.string(), v.unknown()), {}),
})

export const looksLikeBackup = (start: string): boolean => start.trimStart().startsWith('{') && start.includes(MARK)

/** Each part is stored just as it is on disk, under its own version, and so needs no migrations of its own. */
export function writeBackup({ madeAt, settings, results, runs, blobs }: Backup): string {
  return JSON.stringify({
    format: MARK,
    version: versionOf(BACKUP_FORMAT),
    madeAt,
    settings: writeDocument(SETTINGS_FORMAT, settings),
    records: writeDocument(RESULTS_FORMAT, results),
    runs: Object.fromEntries([...runs].map(([key, run]) => [key, writeJournal(run)])),
    shelf: Object.fromEntries([...blobs].map(([key, bytes]) => [key, base64.encode(bytes)])),
  })
}

function fromBase64(text: string): Uint8Array | undefined {
  try {
    return base64.decode(text)
  } catch {
    return undefined
  }
}

/** `whole` is false if a part had to be left out. */
export function readBackup(text: string): { backup: Backup; whole: boolean } | { problem: BackupProblem } {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text)
  if (!json.success) return { problem: text.slice(0, 200).includes(MARK) ? 'damaged' : 'not-a-backup' }
  if (!isFields(json.output) || json.output.format !== MARK) return { problem: 'not-a-backup' }
  const fields = migrate(BACKUP_FORMAT, json.output)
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

  const runs = new Map(journals.flatMap(({ key, value }) => (value ? [[key, value]] : [])))
  const files = Object.entries(envelope.output.shelf).map(([key, text]) => ({
    key,
    bytes: v.is(BlobKey, key) && typeof text === 'string' ? fromBase64(text) : undefined,
  }))
  const blobs = new Map(files.flatMap(({ key, bytes }) => (bytes ? [[key, bytes]] : [])))
  return {
    backup: { madeAt: envelope.output.madeAt, settings: settings.value, results: results.value, runs, blobs },
    whole: blobs.size === files.length && [settings, results, ...journals].every(({ status }) => status === 'ok'),
  }
}
