import { defineConfig } from '@playwright/test'
import { canMakeDisplay, WEBDRIVERS } from './tools/testing/runtimes.ts'

// `npm test` builds the app, finds the runtimes and names them in ELECTRON_PATH and CHROMIUM_PATH.
const { ELECTRON_PATH, CHROMIUM_PATH, EXHAUSTIVE } = process.env

/** The tests in these folders work on either platform. */
const PORTABLE = 'blocks,sokoban,maze,shooter,shell'
/** Where there are both platforms, a portable test runs in Chromium, unless it is tagged `@desktop` or `@both`. */
const splitsPortable = !EXHAUSTIVE && ELECTRON_PATH && CHROMIUM_PATH

export default defineConfig({
  testDir: 'e2e',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  fullyParallel: true,
  // On two cores, the third worker uses the time in which another waits for a game's clock.
  workers: canMakeDisplay() ? 3 : 1,
  reporter: 'list',
  grepInvert: EXHAUSTIVE ? undefined : /@exhaustive/,
  projects: [
    // These browsers are slow to start, so each starts once.
    ...Object.keys(WEBDRIVERS).map((name) => ({ name, testMatch: 'e2e/webdriver/*.spec.ts', workers: 1 })),
    {
      name: 'electron',
      testMatch: `e2e/{desktop,${PORTABLE}}/*.spec.ts`,
      grep: splitsPortable ? /desktop[\\/]|@desktop|@both/ : undefined,
    },
    {
      name: 'browser',
      testMatch: `e2e/{web,${PORTABLE}}/*.spec.ts`,
      grepInvert: splitsPortable ? /@desktop|@exhaustive/ : undefined,
    },
  ],
})
