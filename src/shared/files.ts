export const MAX_FILE_MEGABYTES = 128
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024

export type FileProblem = 'missing' | 'folder' | 'too-large' | 'unreadable'

/** The page learns an opened file's name, and never where it is. */
export type OpenedFile =
  | { readonly name: string; readonly bytes: Uint8Array }
  | { readonly name: string; readonly problem: FileProblem }

/** Turns a title into part of a file's name. */
export const slugOf = (title: string): string =>
  title
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
    .replaceAll(' ', '-')
    .slice(0, 60) || 'quarterless'
