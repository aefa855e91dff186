import { defineConfig } from 'vitest/config'
import { PHASER_SOURCES } from './tools/build/renderer.ts'

const SHELL_TESTS = 'src/renderer/shell/**/*.test.ts'

export default defineConfig({
  resolve: { alias: PHASER_SOURCES },
  test: {
    setupFiles: 'tools/testing/seed.ts',
    projects: [
      { extends: true, test: { name: 'units', include: ['{src,tools}/**/*.test.ts'], exclude: [SHELL_TESTS] } },
      {
        extends: true,
        test: {
          name: 'shell',
          include: [SHELL_TESTS],
          setupFiles: ['src/renderer/shell/testing/setup.ts', 'src/renderer/games/replay-worker.setup.ts'],
        },
      },
    ],
    testTimeout: 60_000,
    maxWorkers: '100%',
    // So that a test can stand in for the `electron` that it imports.
    server: { deps: { inline: ['electron-store'] } },
  },
})
