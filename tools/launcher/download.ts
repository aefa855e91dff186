import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { electronPackage, findElectron } from './electron'

const POLL_MS = 250
/** A slow download may take as long as it needs, but one that has stopped for this long is given up. */
const STALL_MS = 120_000
/** A log cannot redraw a line, so it gets a new one only this often. */
const LOG_STEP_MB = 10

/** Runs Electron's own installer if its binary is missing, and shows how much has arrived. */
export async function downloadElectron(root: string, output: NodeJS.WriteStream = process.stderr): Promise<void> {
  const electron = electronPackage(root)
  if (!electron || process.env.ELECTRON_OVERRIDE_DIST_PATH || 'path' in findElectron(root)) return
  output.write('Downloading Electron, which is over 100 MB and is needed only once.\n')

  // The installer says nothing for 30 s and fails with a stack trace, so we watch its temporary folder instead.
  const folder = mkdtempSync(join(tmpdir(), 'quarterless-'))
  const installer = spawn(process.execPath, [join(electron, 'install.js')], {
    stdio: 'ignore',
    env: { ...process.env, TMPDIR: folder, TEMP: folder },
  })
  const stall = setTimeout(() => installer.kill(), STALL_MS)
  let received = 0
  const poll = setInterval(() => {
    const megabytes = megabytesIn(folder)
    if (megabytes <= received) return
    stall.refresh()
    showProgress(output, received, megabytes)
    received = megabytes
  }, POLL_MS)

  await once(installer, 'exit')
  clearInterval(poll)
  clearTimeout(stall)
  if (output.isTTY && received > 0) output.write('\n')
  rmSync(folder, { recursive: true, force: true })
}

function showProgress(output: NodeJS.WriteStream, before: number, now: number): void {
  const line = `${now.toFixed(1)} MB so far`
  if (output.isTTY) output.write(`\r${line}`)
  else if (Math.ceil(now / LOG_STEP_MB) > Math.ceil(before / LOG_STEP_MB)) output.write(`${line}\n`)
}

function megabytesIn(folder: string): number {
  try {
    const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) =>
      statSync(join(folder, name)),
    )
    return entries.reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0) / 1e6
  } catch {
    // The installer moves the file away when it is complete.
    return 0
  }
}
