import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'

export type Found = { readonly path: string } | { readonly missing: string; readonly remedy: string }

const DOWNLOAD_PATIENCE_MS = 10 * 60_000

/** Electron's package fetches its binary when first asked for it. That is done aside, since it fails noisily. */
export function findElectron(root: string): Found {
  const { stdout } = spawnSync(process.execPath, ['--print', "require('electron')"], {
    cwd: root,
    encoding: 'utf8',
    timeout: DOWNLOAD_PATIENCE_MS,
  })
  const path = stdout.trim().split('\n').at(-1) ?? ''
  if (existsSync(path)) return { path }
  return {
    missing: 'Electron’s binary could not be downloaded',
    remedy: 'go online, or set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds it',
  }
}

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/** Chromium will not start as root with its sandbox on. */
export const sandboxSwitches = (): string[] => (process.getuid?.() === 0 ? ['--no-sandbox'] : [])
