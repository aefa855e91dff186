import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { sandboxSwitches } from '../launcher/electron'
import { build } from '../run-bin'
import { openDisplay, type Display } from './display'
import { SOFTWARE_WEBGL } from './keys'
import { startRemote, type RemoteApp } from './remote'
import { canMakeDisplay, findElectronWithDisplay } from './runtimes'

/** A harness provides a fresh build, a display to show it on, and folders that are removed afterward. */
export class AppHarness {
  readonly electron: string
  readonly display: Display
  readonly #scratch = mkdtempSync(join(tmpdir(), 'quarterless-'))

  private constructor(electron: string, display: Display) {
    this.electron = electron
    this.display = display
  }

  static async use(work: (harness: AppHarness) => Promise<void>): Promise<void> {
    const electron = findElectronWithDisplay()
    if ('missing' in electron) throw new Error(`${electron.missing}: ${electron.remedy}`)
    build('desktop')
    const harness = new AppHarness(electron.path, await openDisplay())
    try {
      await work(harness)
    } finally {
      harness.display.close()
      rmSync(harness.#scratch, { recursive: true, force: true, maxRetries: 5 })
    }
  }

  newFolder(): string {
    return mkdtempSync(join(this.#scratch, 'folder-'))
  }

  switches(folder: string): string[] {
    return [...sandboxSwitches(), ...(canMakeDisplay() ? SOFTWARE_WEBGL : []), `--user-data-dir=${folder}`, '--lang=en']
  }

  /** Returns a folder with the arcade in it, whose Open and Save dialogs answer with `filePath` at once. */
  appAnswering(filePath: string): string {
    const folder = this.newFolder()
    const main = `import { dialog } from 'electron'
import ${JSON.stringify(pathToFileURL(resolve('out/main/index.js')).href)}
dialog.showSaveDialog = async () => (${JSON.stringify({ canceled: false, filePath })})
dialog.showOpenDialog = async () => (${JSON.stringify({ filePaths: [filePath] })})`
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'saving', type: 'module', main: 'index.js' }))
    writeFileSync(join(folder, 'index.js'), main)
    return folder
  }

  /** Runs the app on a player's folder for as long as `work` takes. */
  async withApp<T>(
    folder: string,
    flags: readonly string[],
    work: (app: RemoteApp) => Promise<T>,
    appFolder = '.',
  ): Promise<T> {
    const app = await startRemote(this.electron, [appFolder, ...this.switches(folder), ...flags], this.display)
    try {
      // tsx wraps each named function in this helper, even those that are sent to a page.
      await app.page.evaluate('void (globalThis.__name = (named) => named)')
      return await work(app)
    } finally {
      await app.kill()
    }
  }
}
