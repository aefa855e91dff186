import { readdirSync } from 'node:fs'

/**
 * Returns the first group of `pattern` in each name that matches, without repeats. A folder that cannot be read has
 * none.
 */
export function listNames(folder: string, pattern: RegExp): string[] {
  try {
    return [...new Set(readdirSync(folder).flatMap((name) => pattern.exec(name)?.[1] ?? []))]
  } catch {
    return []
  }
}
