import { Gunzip, gzipSync, strFromU8, strToU8 } from 'fflate'
import * as v from 'valibot'
import { inflate } from '../inflate'
import { migrate, versionOf, type Fields, type Versioned } from './document'

const MAX_UNPACKED_BYTES = 256e6

/** A packed document is kept as gzipped JSON, and is read whole or not at all. */
export interface PackedFormat<T> extends Versioned {
  readonly schema: v.GenericSchema<unknown, T>
}

export const pack = <T extends Fields>(format: PackedFormat<T>, value: T, level: 3 | 6 = 3): Uint8Array =>
  gzipSync(strToU8(JSON.stringify({ version: versionOf(format), ...value })), { level, mtime: 0 })

export function unpack<T>(format: PackedFormat<T>, bytes: Uint8Array): T | 'damaged' | 'newer' | 'too-large' {
  const text = inflate(Gunzip, bytes, MAX_UNPACKED_BYTES)
  return typeof text === 'string' ? text : parseUnpacked(format, text)
}

/** Reads the JSON that a packed document holds. */
export function parseUnpacked<T>(format: PackedFormat<T>, text: Uint8Array): T | 'damaged' | 'newer' {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), strFromU8(text))
  const fields = migrate(format, json.output)
  if (fields === 'newer') return fields
  const parsed = v.safeParse(format.schema, fields)
  return parsed.success ? parsed.output : 'damaged'
}
