import { JSONParser } from '@streamparser/json'
import { statedEncoding } from '../decode-text'
import type { ReadableFile } from '../files'
import { BLOBS_FIELD, decodeBlob, readBackup, type BackupReading } from './backup'
import { isFields } from './document'

/** The page gets a turn after each piece. */
const PIECE_BYTES = 1024 * 1024

/** Reads a backup of any size a piece at a time. `onProgress` hears how much is done, from 0 to 1. */
export async function readBackupFile(file: ReadableFile, onProgress?: (done: number) => void): Promise<BackupReading> {
  let json: unknown
  let isBroken = false
  const parser = new JSONParser({ stringBufferSize: 64 * 1024 })
  parser.onError = () => (isBroken = true)
  parser.onValue = ({ value, key, parent, stack }) => {
    if (stack.length === 0) json = value
    // Decoding each blob as it comes keeps only one's text in memory.
    if (stack.length === 2 && stack[1]?.key === BLOBS_FIELD && isFields(parent))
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
  return isBroken || json === undefined ? { problem: 'damaged' } : readBackup(json)
}
