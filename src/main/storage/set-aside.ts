import { existsSync, mkdirSync, renameSync } from 'node:fs'
import { basename, join } from 'node:path'

/** Moves a file that cannot be used into the `damaged` folder, where nothing overwrites it. */
export function setAside(folder: string, file: string): void {
  if (!existsSync(file)) return
  const damaged = join(folder, 'damaged')
  mkdirSync(damaged, { recursive: true })
  renameSync(file, join(damaged, `${new Date().toISOString().replaceAll(':', '-')}-${basename(file)}`))
}
