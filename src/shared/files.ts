import { truncate } from './truncate'

/** This limits a file that is read whole. A backup is read a piece at a time, and has no limit. */
export const MAX_FILE_MEGABYTES = 128
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024

interface UnopenedFile {
  readonly name: string
  readonly problem: 'missing' | 'folder' | 'unreadable'
}

export interface ReadableFile {
  readonly name: string
  readonly size: number
  /** Returns the bytes from `start` up to `end`, or up to the file's end. */
  read(start: number, end: number): Promise<Uint8Array>
}

/** The page learns an opened file's name, and never where it is. */
export type OpenedFile = ReadableFile | UnopenedFile

/** The main process sends a number in place of the path, by which the page asks for the file's bytes. */
export type ChosenFile = { readonly name: string; readonly size: number; readonly id: number } | UnopenedFile

export const fileOfBlob = (name: string, blob: Blob): ReadableFile => ({
  name,
  size: blob.size,
  read: async (start, end) => new Uint8Array(await blob.slice(start, end).arrayBuffer()),
})

/** A zip starts with its first file, or with its end if it is empty. */
export const isZip = ([p, k, kind, next]: Uint8Array): boolean =>
  p === 0x50 && k === 0x4b && ((kind === 3 && next === 4) || (kind === 5 && next === 6))

/** At three bytes a code unit, this is well within any system's 255 bytes for a name. */
const MAX_SLUG_LENGTH = 60
/** Windows keeps these names for devices, whatever their extension. */
const DEVICE_NAME = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/

/** Turns a title into a file's name, less its extension, that is valid on Windows, macOS and Linux. */
export function slugOf(title: string): string {
  const words =
    title
      .toLowerCase()
      .normalize()
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []
  const slug = truncate(words.join('-'), MAX_SLUG_LENGTH).replace(/-$/, '')
  return DEVICE_NAME.test(slug) ? `quarterless-${slug}` : slug || 'quarterless'
}
