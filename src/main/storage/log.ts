import { appendFileSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'

const MAX_BYTES = 256 * 1024

/** Adds to `errors.log` in the player's folder. It is never sent anywhere. */
export function appendToLog(folder: string, text: string): void {
  const file = join(folder, 'errors.log')
  try {
    appendFileSync(file, `${new Date().toISOString()} ${text}\n`)
    if (statSync(file).size > MAX_BYTES) renameSync(file, join(folder, 'errors.old.log'))
  } catch {
    console.error(text)
  }
}
