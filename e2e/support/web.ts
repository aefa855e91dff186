import { existsSync } from 'node:fs'
import { chromium, type Browser, type BrowserContext, type BrowserContextOptions, type Page } from '@playwright/test'
import { findChromium } from '../../tools/testing/runtimes'
import { Arcade } from './arcade'
import { WEBGL_SWITCHES } from './graphics'

/** Without a GPU most of a test's time goes on pixels. This density has the same layout, with a quarter as many. */
export const LOW_DENSITY = 0.5

const CONTEXT_DEFAULTS = {
  viewport: { width: 800, height: 600 },
  deviceScaleFactor: LOW_DENSITY,
  // Filling the offline cache is half of the cost of a launch, so only the tests of it do that.
  serviceWorkers: 'block',
} as const

/** Chromium's headless shell starts much sooner than the full browser, but cannot install an app. */
function launchOptions({ fullBrowser = false } = {}) {
  const { path } = findChromium() as { path: string }
  const shell = `${path}-headless-shell`
  return { executablePath: !fullBrowser && existsSync(shell) ? shell : path, args: WEBGL_SWITCHES }
}

export const launchBrowser = () => chromium.launch(launchOptions())

/** Makes a context whose storage is its own, and is held in memory. */
export const newContext = (browser: Browser, options: BrowserContextOptions) =>
  browser.newContext({ ...CONTEXT_DEFAULTS, ...options })

/** This page object is the web build in a tab. */
export class Web extends Arcade {
  constructor(
    readonly context: BrowserContext,
    page: Page,
    private readonly close: () => Promise<unknown> = () => page.close(),
  ) {
    super(page)
  }

  /** Starts a browser that keeps its data in a folder. Quitting closes the browser. */
  static async open(folder: string, url: string, options: BrowserContextOptions = {}, { fullBrowser = false } = {}) {
    const context = await chromium.launchPersistentContext(folder, {
      ...launchOptions({ fullBrowser }),
      ...CONTEXT_DEFAULTS,
      ...options,
    })
    const [page] = context.pages()
    await page.goto(url)
    return new Web(context, page, () => context.close())
  }

  /** Opens a tab in a browser that is running. Quitting closes the tab. */
  static async openTab(context: BrowserContext, url: string) {
    const page = await context.newPage()
    await page.goto(url)
    return new Web(context, page)
  }

  override async quit() {
    // Leaving the page is what a closing tab does, and the browser outlives it.
    if (!this.page.isClosed()) await this.page.goto('about:blank')
    await this.close()
  }
}
