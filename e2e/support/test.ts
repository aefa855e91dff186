import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect, type Browser, type BrowserContext, type BrowserContextOptions } from '@playwright/test'
import { serveFolder } from '../../tools/launcher/server'
import { openDisplay, type Display } from '../../tools/testing/display'
import type { Arcade } from './arcade'
import { Desktop } from './desktop'
import { launchBrowser, LOW_DENSITY, newContext, Web } from './web'

export { expect }

type Launch = Record<string, string>

interface Fixtures {
  /** Tests of menus and dialogs set this, so that no click waits for an animation to end. */
  reduceMotion: boolean
  /** A test of the window's own size and place sets this to 1. */
  density: number
  /** Tests of the web build's storage set this, so that each launch starts a browser that keeps its data on disk. */
  ownBrowser: boolean
  /** This folder holds the player's data from one launch to the next within a test. */
  folder: string
  /** Waits for an arcade to be up, closes it after the test, and fails the test if its page threw. */
  watch: <A extends Arcade>(arcade: A) => Promise<A>
  desktop: (launch?: Launch, ...flags: string[]) => Promise<Desktop>
  web: (launch?: Launch, options?: BrowserContextOptions) => Promise<Web>
  /** Opens the desktop app or the web build, whichever the Playwright project is for. */
  open: (launch?: Launch) => Promise<Arcade>
}

interface WorkerFixtures {
  display: Display
  /** This is the address of the web build. */
  site: string
  /** Returns the Chromium that a worker's tests share, which is started when it is first needed. */
  sharedBrowser: () => Promise<Browser>
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  reduceMotion: [false, { option: true }],
  density: [LOW_DENSITY, { option: true }],
  ownBrowser: [false, { option: true }],
  sharedBrowser: [
    async ({}, use) => {
      let browser: Browser | undefined
      await use(async () => (browser ??= await launchBrowser()))
      await browser?.close()
    },
    { scope: 'worker' },
  ],
  display: [
    async ({}, use, { project }) => {
      const display = project.name === 'electron' ? await openDisplay() : { env: {}, close() {} }
      await use(display)
      display.close()
    },
    { scope: 'worker' },
  ],
  site: [
    async ({}, use) => {
      const { server, url } = await serveFolder(join(process.cwd(), 'out/web'), 0)
      await use(url)
      server.close()
    },
    { scope: 'worker' },
  ],
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'quarterless-'))
    await use(folder)
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  },
  watch: async ({ folder: _removedAfterwards }, use) => {
    const opened: Arcade[] = []
    const errors: Error[] = []
    await use(async (arcade) => {
      opened.push(arcade)
      arcade.page.on('pageerror', (error) => errors.push(error))
      await expect(arcade.main).toHaveAttribute('data-screen', /home|game/)
      return arcade
    })
    for (const arcade of opened) await arcade.quit().catch(() => {})
    expect(errors).toEqual([])
  },
  desktop: ({ folder, display, watch, reduceMotion, density }, use) =>
    use(async (launch = {}, ...flags) => {
      const ownFlags = Object.entries(launch).map(([name, value]) => `--${name}=${value}`)
      const scale = `--force-device-scale-factor=${density}`
      const arcade = await Desktop.open(folder, display.env, [...ownFlags, scale, ...flags])
      // Playwright's own emulation would override Chromium's switch for this.
      if (reduceMotion) await arcade.page.emulateMedia({ reducedMotion: 'reduce' })
      return watch(arcade)
    }),
  web: async ({ folder, site, watch, reduceMotion, ownBrowser, sharedBrowser }, use) => {
    let context: BrowserContext | undefined
    await use(async (launch = {}, given) => {
      const url = `${site}?${new URLSearchParams(launch).toString()}`
      const options: BrowserContextOptions = { ...(reduceMotion && { reducedMotion: 'reduce' }), ...given }
      if (ownBrowser) return watch(await Web.open(folder, url, options))
      context ??= await newContext(await sharedBrowser(), options)
      return watch(await Web.openTab(context, url))
    })
    await context?.close()
  },
  open: ({ desktop, web }, use, { project }) => use(project.name === 'electron' ? desktop : web),
})
