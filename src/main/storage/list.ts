import { readdirSync } from 'node:fs'

export const isMissing = (error: unknown): boolean =>
  ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')

/** Returns the first group of `pattern` in each name that matches, without repeats. A missing folder has none. */
export function listNames(folder: string, pattern: RegExp): string[] {
  try {
    return [...new Set(readdirSync(folder).flatMap((name) => pattern.exec(name)?.[1] ?? []))]
  } catch (error) {
    if (isMissing(error)) return []
    throw error
  }
}

/** A launch must go on even if a folder cannot be read, and its failure shows at the first save. */
export function listReadableNames(folder: string, pattern: RegExp): string[] {
  try {
    return listNames(folder, pattern)
  } catch {
    return []
  }
}
