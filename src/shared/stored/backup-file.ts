import { JSONParser } from '@streamparser/json'
import { statedEncoding } from '../decode-text'
import type { ReadableFile } from '../files'
import {
  BACKUP_MARK,
  BLOBS_FIELD,
  decodeBlob,
  readBackup,
  writeBackup,
  type Backup,
  type BackupProblem,
} from './backup'
import { isFields } from './document'

/** The page gets a turn after each piece. */
const PIECE_BYTES = 1024 * 1024

/** A file of this version lists one backup for each profile. A release that knows no profiles refuses it whole. */
const SEVERAL_PROFILES = 2

/** A blob lies this deep in the JSON of one profile's backup, and of a list of them. */
const BLOB_DEPTHS = [2, 4]

/** A file has a backup of each of its profiles. `whole` is false if a part had to be left out. */
type BackupFileReading =
  | { readonly backups: readonly Backup[]; readonly whole: boolean }
  | { readonly problem: BackupProblem }

/** Yields a file's JSON a little at a time. The backup of a single profile is written without a list around it. */
export function* writeBackupFile(backups: readonly Backup[]): Generator<string> {
  if (backups.length === 1) return yield* writeBackup(backups[0]!)
  yield `{"format":"${BACKUP_MARK}","version":${SEVERAL_PROFILES},"profiles":[\n`
  for (const [index, backup] of backups.entries()) {
    if (index > 0) yield ','
    yield* writeBackup(backup)
  }
  yield ']}\n'
}

function readBackups(json: unknown): BackupFileReading {
  // A later release may give one profile's backup the same version, and that must be refused as newer, not as damaged.
  const isList =
    isFields(json) && json.format === BACKUP_MARK && json.version === SEVERAL_PROFILES && 'profiles' in json
  const parts: unknown = isList ? json.profiles : [json]
  const readings = Array.isArray(parts) ? parts.map(readBackup) : []
  const problems = readings.flatMap((reading) => ('problem' in reading ? [reading.problem] : []))
  const backups = readings.flatMap((reading) => ('backup' in reading ? [reading.backup] : []))
  if (problems.includes('newer')) return { problem: 'newer' }
  if (backups.length === 0) return { problem: isList ? 'damaged' : problems[0]! }
  return { backups, whole: readings.every((reading) => 'backup' in reading && reading.whole) }
}

/** Reads a backup of any size a piece at a time. `onProgress` hears how much is done, from 0 to 1. */
export async function readBackupFile(
  file: ReadableFile,
  onProgress?: (done: number) => void,
): Promise<BackupFileReading> {
  let json: unknown
  let isBroken = false
  const parser = new JSONParser({ stringBufferSize: 64 * 1024 })
  parser.onError = () => (isBroken = true)
  parser.onValue = ({ value, key, parent, stack }) => {
    if (stack.length === 0) json = value
    // Decoding each blob as it comes keeps the text of only one in memory.
    if (BLOB_DEPTHS.includes(stack.length) && stack.at(-1)?.key === BLOBS_FIELD && isFields(parent))
      Object.assign(parent, { [String(key)]: decodeBlob(value) })
  }

  let decoder: TextDecoder | undefined
  for (let start = 0; start < file.size; start += PIECE_BYTES) {
    const piece = await file.read(start, start + PIECE_BYTES)
    decoder ??= new TextDecoder(statedEncoding(piece))
    parser.write(decoder.decode(piece, { stream: true }))
    if (isBroken) break
    onProgress?.((start + piece.length) / file.size)
  }
  return isBroken || json === undefined ? { problem: 'damaged' } : readBackups(json)
}
