import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test'
import { sandboxSwitches } from '../../tools/launcher/electron'
import { Arcade } from './arcade'
import { WEBGL_SWITCHES } from './graphics'

export const electronArguments = (folder: string, flags: string[]) => [
  '.',
  ...sandboxSwitches(),
  ...WEBGL_SWITCHES,
  `--user-data-dir=${folder}`,
  ...flags,
]

export class Desktop extends Arcade {
  constructor(
    readonly app: ElectronApplication,
    page: Page,
  ) {
    super(page)
  }

  static async open(folder: string, env: Record<string, string>, flags: string[]) {
    const app = await _electron.launch({
      executablePath: process.env.ELECTRON_PATH,
      args: electronArguments(folder, flags),
      env,
    })
    return new Desktop(app, await app.firstWindow())
  }

  /** Chooses an item of the native menu, once it is enabled. */
  async menu(id: string) {
    while (!(await this.menuItem(id)).enabled) await this.frames(1)
    await this.menuIfEnabled(id)
  }

  /** Playwright can interrupt a busy main process and lose its answer, so each menu method first yields to it. */
  menuIfEnabled(id: string) {
    return this.app.evaluate(async ({ Menu }, wanted) => {
      await new Promise(setImmediate)
      const item = Menu.getApplicationMenu()!.getMenuItemById(wanted)
      if (item?.enabled) item.click()
    }, id)
  }

  menuItem(id: string) {
    return this.app.evaluate(async ({ Menu }, item) => {
      await new Promise(setImmediate)
      const { label, enabled, checked, accelerator } = Menu.getApplicationMenu()!.getMenuItemById(item)!
      return { label, enabled, checked, accelerator }
    }, id)
  }

  /** The system's own dialogs are out of a test's reach, so this method and the next answer them. */
  saveDialogsTo(filePath: string) {
    return this.app.evaluate(
      ({ dialog }, answer) => void Object.assign(dialog, { showSaveDialog: async () => answer }),
      { canceled: false, filePath },
    )
  }

  async openFile(path: string) {
    await this.app.evaluate(
      ({ dialog }, answer) => void Object.assign(dialog, { showOpenDialog: async () => answer }),
      { filePaths: [path] },
    )
    await this.menu('file.open')
  }

  async window() {
    return this.app.browserWindow(this.page)
  }

  expectFocus() {
    return expect.poll(async () => (await this.window()).evaluate((window) => window.isFocused())).toBe(true)
  }

  override quit() {
    return this.app.close()
  }
}
