import { expect } from '@playwright/test'
import type { WebDriver } from './webdriver'

/** This page object drives the arcade through WebDriver, by its public names alone. */
export class WebDriverArcade {
  constructor(readonly driver: WebDriver) {}

  async load(url: string) {
    await this.driver.goto(url)
    await this.driver.evaluate(() => {
      window.pageErrors = []
      addEventListener('error', ({ message }) => window.pageErrors.push(message))
      addEventListener('unhandledrejection', ({ reason }) => window.pageErrors.push(String(reason)))
    })
    await this.expectMain({ screen: expect.stringMatching(/home|game/) })
  }

  /** Leaves for a blank page. A step through the history that a result has just begun can cancel the first try. */
  leave() {
    return expect(async () => {
      await this.driver.goto('about:blank')
      expect(await this.driver.evaluate(() => location.href)).toBe('about:blank')
    }).toPass({ timeout: 20_000 })
  }

  /** Returns what the page has thrown since it loaded, and what it is showing as an error. */
  errors() {
    return this.driver.evaluate(() => [
      ...window.pageErrors,
      ...Array.from(document.querySelectorAll('[role=alert]'), (alert) => alert.textContent).filter(Boolean),
    ])
  }

  hud() {
    return this.driver.evaluate(() =>
      Object.fromEntries(
        Array.from(document.querySelectorAll<HTMLOutputElement>('output:not([data-player="2"])'), (each) => [
          each.name,
          Number(each.dataset.value),
        ]),
      ),
    )
  }

  main() {
    return this.driver.evaluate(() => Object.fromEntries(Object.entries(document.querySelector('main')?.dataset ?? {})))
  }

  expectMain(data: Record<string, unknown>) {
    return expect.poll(() => this.main(), { intervals: [50] }).toMatchObject(data)
  }

  expectAbove(name: string, value: number) {
    return expect.poll(async () => (await this.hud())[name], { intervals: [50] }).toBeGreaterThan(value)
  }

  /** Taps keys from inside the page. On a busy machine WebDriver holds a key until a piece slides or the fox walks on. */
  tap(...codes: string[]) {
    return this.driver.evaluate((all) => {
      for (const code of all) for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }))
    }, codes)
  }

  /** Drops a file on the window. */
  drop(name: string, content: Uint8Array) {
    return this.driver.evaluate(
      (file, bytes) => {
        const dataTransfer = new DataTransfer()
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], file))
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
      },
      name,
      [...content],
    )
  }

  async skipToEndOfReplay() {
    const focus = () => document.querySelector<HTMLElement>('.timeline input')!.focus()
    await expect(() => this.driver.evaluate(focus)).toPass({ intervals: [50], timeout: 20_000 })
    await this.driver.press('End')
  }
}
