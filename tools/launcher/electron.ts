import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

export type Found = { readonly path: string } | { readonly missing: string; readonly remedy: string }

/** Returns the folder of the `electron` package that `root` would import, if there is one. */
export function electronPackage(root: string): string | undefined {
  try {
    return dirname(createRequire(join(root, 'package.json')).resolve('electron'))
  } catch {
    return undefined
  }
}

/** Looks where Electron's package does. Importing that package would start a download with no sign of progress. */
export function findElectron(root: string): Found {
  const folder = electronPackage(root)
  const record = folder && join(folder, 'path.txt')
  const name = record && existsSync(record) ? readFileSync(record, 'utf8') : 'electron'
  const dist = process.env.ELECTRON_OVERRIDE_DIST_PATH || (folder && join(folder, 'dist'))
  if (dist && existsSync(join(dist, name))) return { path: join(dist, name) }
  return {
    missing: 'Electron’s binary could not be downloaded',
    remedy: 'go online and run npx install-electron, or set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds it',
  }
}

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/** Editors that are built on Electron set this variable in their terminals, and it would turn ours into plain Node. */
export const electronEnv = (): NodeJS.ProcessEnv => ({ ...process.env, ELECTRON_RUN_AS_NODE: undefined })

/** Chromium will not start as root with its sandbox on. */
export const sandboxSwitches = (): string[] => (process.getuid?.() === 0 ? ['--no-sandbox'] : [])

/** Says what to do if Electron's sandbox cannot start. The Linux packages decide that with the same script. */
export function sandboxAdvice(root: string, electron: string, args: readonly string[]): string | undefined {
  if (process.platform !== 'linux') return undefined
  const check = join(root, 'resources/linux/check-sandbox')
  const { status, stdout } = spawnSync('bash', [check, electron, ...args], { encoding: 'utf8', env: electronEnv() })
  return status === 1 ? stdout.trim() : undefined
}
