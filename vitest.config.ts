import { defineConfig } from 'vitest/config'
import { PHASER_SOURCES } from './tools/build/renderer.ts'

export default defineConfig({
  resolve: { alias: PHASER_SOURCES },
  test: {
    include: ['{src,tools}/**/*.test.ts'],
    setupFiles: 'tools/testing/seed.ts',
    testTimeout: 60_000,
    maxWorkers: '100%',
    // So that a test can stand in for the `electron` that it imports.
    server: { deps: { inline: ['electron-store'] } },
  },
})
