import { spawnSync, type SpawnSyncOptions } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Target } from './launcher/launch'

/** Runs a package's own command with this Node, and so needs no shell. Returns whether it succeeded. */
export function runBin(name: string, args: readonly string[], options: SpawnSyncOptions = {}): boolean {
  const folder = join('node_modules', name)
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { bin: Record<string, string> }
  return spawnSync(process.execPath, [join(folder, bin[name]!), ...args], { stdio: 'inherit', ...options }).status === 0
}

/** Ends the process if the build fails. */
export function build(target: Target): void {
  if (!runBin(target === 'desktop' ? 'electron-vite' : 'vite', ['build', '--logLevel', 'warn'])) process.exit(1)
}
