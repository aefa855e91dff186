import { expect, type Page } from '@playwright/test'
import { writeBackup } from '#shared/stored/backup'
import { readJournal } from '#shared/stored/run'
import { tap, walk } from '../../tools/testing/keys'

/** This page object drives the arcade as a player does, through its public names alone. */
export abstract class Arcade {
  constructor(readonly page: Page) {}

  get main() {
    return this.page.locator('main')
  }

  get alert() {
    return this.page.getByRole('alert')
  }

  get timeline() {
    return this.page.getByRole('slider', { name: 'Timeline' })
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' })
  }

  card(title: string) {
    return this.page.getByRole('navigation').getByRole('button', { name: title })
  }

  get dialog() {
    return this.page.getByRole('dialog')
  }

  /** Finds the frontmost button of a command, in any language. */
  command(id: string) {
    return this.page.locator(`[data-command="${id}"]:visible`).last()
  }

  output(name: string, player?: number) {
    return this.page.locator(`output[name=${name}]${player ? `[data-player="${player}"]` : ''}`)
  }

  async value(name: string, player?: number) {
    return Number(await this.output(name, player).getAttribute('data-value'))
  }

  hud() {
    return this.page
      .locator('output:not([data-player="2"])')
      .evaluateAll((outputs) =>
        Object.fromEntries(outputs.map((each) => [each.getAttribute('name'), Number(each.dataset.value)])),
      )
  }

  expectValue(name: string, value: number, player?: number) {
    return expect(this.output(name, player)).toHaveAttribute('data-value', String(value))
  }

  async expectHud(values: Record<string, number>) {
    await this.expectValue('time', values.time)
    const hud = await this.hud()
    expect(hud).toEqual(Object.fromEntries(Object.keys(hud).map((name) => [name, values[name] ?? hud.level])))
  }

  expectAbove(name: string, value: number, player?: number) {
    return expect.poll(() => this.value(name, player), { timeout: 60_000, intervals: [100] }).toBeGreaterThan(value)
  }

  expectPhase(phase: string) {
    return expect(this.main).toHaveAttribute('data-phase', phase)
  }

  async expectGame(game: string, phase: string) {
    await expect(this.main).toHaveAttribute('data-game', game)
    await this.expectPhase(phase)
  }

  expectHome() {
    return expect(this.main).toHaveAttribute('data-screen', 'home')
  }

  press(...keys: string[]) {
    return tap(this.page, ...keys)
  }

  walk(moves: string) {
    return walk(this.page, moves)
  }

  /** Waits for a number of frames, so that a test can show that something does not change meanwhile. */
  frames(count: number) {
    return this.page.evaluate(async (left) => {
      while (left--) await new Promise(requestAnimationFrame)
    }, count)
  }

  /** Counts the frames that the page asks for while 15 of the screen's own go by. */
  framesAskedFor() {
    return this.page.evaluate(async () => {
      const request = requestAnimationFrame.bind(window)
      let count = 0
      window.requestAnimationFrame = (callback) => {
        count++
        return request(callback)
      }
      for (let frame = 0; frame < 15; frame++) await new Promise(request)
      window.requestAnimationFrame = request
      return count
    })
  }

  async openSettings(tab: string) {
    await this.page.keyboard.press('ControlOrMeta+,')
    await this.button(tab).click()
  }

  /** Chooses an entry of a game's More dialog. */
  async chooseFromMore(name: string | RegExp) {
    await this.command('game.more').click()
    await this.dialog.getByRole('button', { name, exact: true }).click()
  }

  /** Hard-drops in one place until the stack reaches the top. */
  async topOut() {
    while ((await this.main.getAttribute('data-phase')) === 'playing') await this.press('Space')
    await this.expectPhase('lost')
  }

  /** Reads the journal of an unfinished run, from wherever this platform keeps it. */
  journal(key: string): Promise<string> {
    return this.page.evaluate(async (run) => {
      if (window.quarterless) return (await window.quarterless.request('readRun', run, 'to-compare'))[0] ?? ''
      const answer = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)))
      const journals = (await answer(indexedDB.open('quarterless'))).transaction('journals').objectStore('journals')
      return (await answer(journals.getAll(IDBKeyRange.bound([run, 0], [run, Infinity])))).join('')
    }, key)
  }

  /** Drops a file on the window. */
  drop(name: string, content: string | Uint8Array) {
    return this.page.evaluate(
      ([file, base64]) => {
        const dataTransfer = new DataTransfer()
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], file))
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
      },
      [name, Buffer.from(content).toString('base64')] as const,
    )
  }

  /** Drops a backup that holds only the given parts, and imports it. */
  async importBackup(parts: Partial<Parameters<typeof writeBackup>[0]>) {
    const backup = writeBackup({ madeAt: 0, settings: {}, results: [], blobs: new Map(), runs: new Map(), ...parts })
    await this.drop('backup.json', [...backup].join(''))
    await this.button(/^Import(ar)?$/).click()
  }

  /** Chromium's headless shell refuses the clipboard even to a click, which a player's browser does not. */
  async allowClipboard() {
    if (this.page.url().startsWith('http'))
      await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  }

  loseWebGL() {
    return this.page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const context = canvas.getContext('webgl2') ?? canvas.getContext('webgl')
      context!.getExtension('WEBGL_lose_context')!.loseContext()
    })
  }

  dismissNotices() {
    return this.page
      .locator('.notice button')
      .evaluateAll((buttons: HTMLElement[]) => buttons.forEach((button) => button.click()))
  }

  async savedLog(key: string) {
    return readJournal(await this.journal(key)).value?.log ?? []
  }

  async savedInputs(key: string) {
    return (await this.savedLog(key)).map(({ action }) => action)
  }

  /** Closes the arcade as a player would. What it has stored stays for the test's next launch. */
  abstract quit(): Promise<void>
}
