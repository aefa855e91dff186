import { defineConfig } from '@playwright/test'
import { canMakeDisplay } from './tools/testing/runtimes.ts'

// `npm test` builds the app, finds the runtimes and names them in ELECTRON_PATH and CHROMIUM_PATH.
export default defineConfig({
  testDir: 'e2e',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  fullyParallel: true,
  workers: canMakeDisplay() ? 2 : 1,
  reporter: 'list',
  projects: [
    { name: 'electron', testMatch: /(desktop|everywhere)[\\/].*\.spec\.ts/ },
    { name: 'browser', testMatch: /(web|everywhere)[\\/].*\.spec\.ts/ },
  ],
})
