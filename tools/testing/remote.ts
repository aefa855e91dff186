import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { chromium, type Page } from 'playwright'

export interface RemoteApp {
  readonly process: ChildProcess
  readonly page: Page
  /** Ends the app and all its children at once, as a power cut or a task manager would. */
  kill(): Promise<void>
}

/** Resolves with the first match in what a process prints. */
export function waitForOutput(child: ChildProcess, pattern: RegExp): Promise<string> {
  let output = ''
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on('data', (chunk: Buffer) => {
        const match = pattern.exec((output += chunk.toString()))
        if (match) resolve(match[0])
      })
    }
    child.once('error', reject).once('exit', () => reject(new Error(`It exited after printing: ${output}`)))
  })
}

/** Starts the app by any command, and drives it through Chromium's debugging port, which works even in a release. */
export async function startRemote(
  command: string,
  args: readonly string[],
  options: { env: NodeJS.ProcessEnv; cwd?: string },
): Promise<RemoteApp> {
  const grouped = process.platform !== 'win32'
  const child = spawn(command, [...args, '--remote-debugging-port=0'], { ...options, detached: grouped })
  const exited = once(child, 'exit')
  const kill = async (): Promise<void> => {
    if (child.exitCode === null && child.signalCode === null)
      process.kill(grouped ? -child.pid! : child.pid!, 'SIGKILL')
    await exited
  }
  try {
    const browser = await chromium.connectOverCDP(await waitForOutput(child, /ws:\/\/\S+(?=\s)/))
    const context = browser.contexts()[0]!
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await page.locator('main:not([data-screen=loading])').waitFor({ state: 'attached', timeout: 60_000 })
    return { process: child, page, kill }
  } catch (error) {
    await kill()
    throw error
  }
}
