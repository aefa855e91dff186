import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { serveFolder } from '../../tools/launcher/server'
import { openDisplay } from '../../tools/testing/display'
import { WEBDRIVERS } from '../../tools/testing/runtimes'
import { WebDriver } from './webdriver'
import { WebDriverArcade } from './webdriver-arcade'

export { expect }

interface Fixtures {
  /** Opens the web build with no progress, and fails the test if its page throws. */
  open: (launch?: Record<string, string>) => Promise<WebDriverArcade>
}

export const test = base.extend<Fixtures, { driver: WebDriver }>({
  driver: [
    async ({}, use, { project }) => {
      const found = WEBDRIVERS[project.name as keyof typeof WEBDRIVERS]()
      if ('missing' in found) throw new Error(`${found.missing}: ${found.remedy}`)
      const display = await openDisplay()
      try {
        const driver = await WebDriver.start(found.path, display.env)
        await use(driver)
        await driver.quit()
      } finally {
        display.close()
      }
    },
    { scope: 'worker' },
  ],
  open: async ({ driver }, use) => {
    // A browser keeps progress by address, so a port of its own gives each test a new player.
    const { server, url } = await serveFolder(join(process.cwd(), 'out/web'), 0)
    const arcade = new WebDriverArcade(driver)
    await use(async (launch = {}) => {
      await arcade.load(`${url}?${new URLSearchParams({ lang: 'en', ...launch }).toString()}`)
      return arcade
    })
    // The page may still be fetching some of its code, which would fail if the server closed first.
    const errors = await arcade.errors()
    await arcade.leave()
    server.close()
    expect(errors).toEqual([])
  },
})
