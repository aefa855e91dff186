import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { canMakeDisplay, findProgram } from './runtimes'

export interface Display {
  /** A program that is given this environment shows on the display. */
  readonly env: Record<string, string>
  close(): void
}

/** Opens a virtual screen with a window manager where one can be made, and else returns the real one. */
export async function openDisplay(): Promise<Display> {
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env as Record<string, string>
  if (!canMakeDisplay()) return { env, close() {} }

  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const [number] = (await once(server.stdout, 'data')) as [Buffer]
  delete env.WAYLAND_DISPLAY
  Object.assign(env, { DISPLAY: `:${number.toString().trim()}`, XDG_SESSION_TYPE: 'x11' })
  const manager = findProgram('openbox') ? await startWindowManager(env) : undefined
  return {
    env,
    close() {
      manager?.kill()
      server.kill()
    },
  }
}

/** Opens a Wayland session with no screen, and no X server to fall back to. It needs weston. */
export async function openWaylandDisplay(): Promise<Display> {
  const { ELECTRON_RUN_AS_NODE: _asNode, DISPLAY: _x11, ...inherited } = process.env as Record<string, string>
  const folder = mkdtempSync(join(tmpdir(), 'quarterless-'))
  const env = { ...inherited, XDG_RUNTIME_DIR: folder, XDG_SESSION_TYPE: 'wayland' }
  const args = ['--backend=headless-backend.so', '--use-pixman', '--width=1400', '--height=900', '--socket=wayland']
  const compositor = spawn('weston', args, { env, stdio: 'ignore' })
  while (!existsSync(join(folder, 'wayland')) && compositor.exitCode === null) await setTimeout(20)
  return {
    env: { ...env, WAYLAND_DISPLAY: 'wayland' },
    close() {
      compositor.kill()
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
    },
  }
}

async function startWindowManager(env: Record<string, string>): Promise<ChildProcess> {
  const folder = mkdtempSync(join(tmpdir(), 'quarterless-'))
  const started = join(folder, 'started')
  const manager = spawn('openbox', ['--startup', `touch ${started}`], { env, stdio: 'ignore' })
  while (!existsSync(started) && manager.exitCode === null) await setTimeout(20)
  rmSync(folder, { recursive: true })
  return manager
}
