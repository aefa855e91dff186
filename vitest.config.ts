import { defineConfig } from 'vitest/config'
import { PHASER_SOURCES } from './tools/build/renderer.ts'

const SHELL_TESTS = 'src/renderer/shell/**/*.test.ts'
/** These mock no module and set no global, so they can share their imports and their compiled code. */
const PURE_TESTS = [
  'src/shared/**/*.test.ts',
  'src/renderer/games/{blocks,shooter}/!(review)/**/*.test.ts',
  'src/renderer/games/maze/{files,generator,levels,maker,print,rules}/**/*.test.ts',
  'src/renderer/games/sokoban/{files,generator,levels,optimiser,rules,solver}/**/*.test.ts',
]

export default defineConfig({
  resolve: { alias: PHASER_SOURCES },
  test: {
    setupFiles: 'tools/testing/seed.ts',
    projects: [
      { extends: true, test: { name: 'pure', include: PURE_TESTS, isolate: false } },
      {
        extends: true,
        test: { name: 'units', include: ['{src,tools}/**/*.test.ts'], exclude: [SHELL_TESTS, ...PURE_TESTS] },
      },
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
