import { Gunzip, gzipSync, strFromU8, strToU8 } from 'fflate'
import * as v from 'valibot'
import { migrate, versionOf, type Fields, type Versioned } from './document'

/** A packed document is kept as gzipped JSON, and is read whole or not at all. */
export interface PackedFormat<T> extends Versioned {
  readonly schema: v.GenericSchema<unknown, T>
}

const SLICE = 16_384

/** Stops at `limit` bytes, since a small file can unpack to gigabytes. */
function unzip(bytes: Uint8Array, limit: number): Uint8Array | 'damaged' | 'too-large' {
  const parts: Uint8Array[] = []
  let size = 0
  try {
    const stream = new Gunzip((part) => (size += parts[parts.push(part) - 1]!.length))
    for (let at = 0; at < bytes.length && size <= limit; at += SLICE)
      stream.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length)
  } catch {
    return 'damaged'
  }
  if (size > limit) return 'too-large'
  const whole = new Uint8Array(size)
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0)
  return whole
}

export const pack = <T extends Fields>(format: PackedFormat<T>, value: T, level: 3 | 6 = 3): Uint8Array =>
  gzipSync(strToU8(JSON.stringify({ version: versionOf(format), ...value })), { level, mtime: 0 })

export function unpack<T>(
  format: PackedFormat<T>,
  bytes: Uint8Array,
  limit = 256e6,
): T | 'damaged' | 'newer' | 'too-large' {
  const text = unzip(bytes, limit)
  if (typeof text === 'string') return text
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), strFromU8(text))
  const fields = migrate(format, json.output)
  if (fields === 'newer') return fields
  const parsed = v.safeParse(format.schema, fields)
  return parsed.success ? parsed.output : 'damaged'
}
