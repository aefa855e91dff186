import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { LAUNCH_OPTIONS, type Launch } from '#shared/launch'
import { readCommandLine } from '#shared/node/command-line'
import { downloadElectron } from './download'
import { electronEnv, findElectron, hasDisplay, sandboxAdvice, sandboxSwitches } from './electron'
import { serveFolder } from './server'

/** A browser keeps progress by address, so the port stays the same from one launch to the next. */
const PORT = 25025
/** An exit as early as this is a failure to start, and not the player quitting. */
const START_UP_MS = 10_000

export type Target = 'desktop' | 'web'

/** Opens the native app in `root`, or else serves the web build. It first calls `prepare` with the one it will use. */
export async function launch(root: string, args: readonly string[], prepare: (target: Target) => void): Promise<void> {
  const commandLine = readCommandLine(args)
  if ('print' in commandLine) {
    console[commandLine.status === 0 ? 'log' : 'error'](commandLine.print)
    process.exitCode = commandLine.status
    return
  }
  const obstacle = await openWindow(root, args, prepare)
  if (!obstacle) return
  console.log(`${obstacle}, so the arcade will open in your browser instead of its own window.`)
  prepare('web')
  const { url } = await serveFolder(join(root, 'out/web'), PORT)
  console.log(`Play at ${url}${queryOf(commandLine.launch)} (Ctrl+C stops it)`)
  const [file] = commandLine.files
  if (file) console.log(`A browser cannot be handed a file, so drop ${file} on the page to open it.`)
}

/** Opens the native app. Resolves when the player has quit, or at once with the reason why it cannot start. */
async function openWindow(
  root: string,
  args: readonly string[],
  prepare: (target: Target) => void,
): Promise<string | undefined> {
  if (!hasDisplay()) return 'There is no display'
  await downloadElectron(root)
  const electron = findElectron(root)
  if ('missing' in electron) return electron.missing

  const switches = sandboxSwitches()
  if (switches.length > 0) console.error('Chromium’s sandbox does not run as root, so it is turned off.')
  const advice = sandboxAdvice(root, electron.path, [...switches, ...args])
  if (advice) {
    console.error(advice)
    return 'Electron has no sandbox'
  }
  prepare('desktop')

  const app = spawn(electron.path, [root, ...switches, ...args], {
    stdio: 'inherit',
    env: electronEnv(),
    cwd: process.env.INIT_CWD,
  })
  const stop = (): void => void app.kill()
  process.once('SIGINT', stop).once('SIGTERM', stop)
  const startedAt = Date.now()
  const [code] = (await once(app, 'exit').catch(() => [1])) as [number | null]
  process.off('SIGINT', stop).off('SIGTERM', stop)

  if (code === 0 || app.killed) return undefined
  if (Date.now() - startedAt < START_UP_MS) return 'Electron could not start'
  process.exitCode = code ?? 1
  return undefined
}

function queryOf(wanted: Launch): string {
  const query = new URLSearchParams(
    LAUNCH_OPTIONS.flatMap((name) => (wanted[name] ? [[name, String(wanted[name])]] : [])),
  )
  return query.size > 0 ? `?${query.toString()}` : ''
}
