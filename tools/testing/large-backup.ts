import { randomBytes } from 'node:crypto'
import { createWriteStream, openAsBlob } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { fileOfBlob } from '#shared/files'
import { writeBackup, type Backup } from '#shared/stored/backup'
import { readBackupFile } from '#shared/stored/backup-file'
import { replayKey } from '../../src/renderer/shell/app/replays/replay-keys'
import { resultOf } from '../bench/support/samples'

/** A replay of ten minutes' play is about this large. An import copies a replay without reading it. */
export const REPLAY_BYTES = 10_000

export interface BackupSize {
  readonly results: number
  readonly replays: number
}

export const HEAVY_PLAYER: BackupSize = { results: 10_000, replays: 400 }
export const TENFOLD_PLAYER: BackupSize = { results: 10 * HEAVY_PLAYER.results, replays: 10 * HEAVY_PLAYER.replays }

/** Writes a backup of so many results, of which the first have replays. */
export async function writeLargeBackup(path: string, size: BackupSize): Promise<string> {
  const results = Array.from({ length: size.results }, (_, id) => resultOf(id))
  const blobs = new Map(results.slice(0, size.replays).map((result) => [replayKey(result), randomBytes(REPLAY_BYTES)]))
  await pipeline(
    writeBackup({ madeAt: Date.now(), settings: {}, results, runs: new Map(), blobs }),
    createWriteStream(path),
  )
  return path
}

/** Reads the first profile of a backup, unless a part of the file is missing or damaged. */
export async function backupAt(path: string): Promise<Backup | undefined> {
  const reading = await readBackupFile(fileOfBlob(path, await openAsBlob(path)))
  return 'backups' in reading && reading.whole ? reading.backups[0] : undefined
}
