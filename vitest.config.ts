import { readdirSync, readFileSync } from 'node:fs'
import { posix, sep } from 'node:path'
import { defineConfig } from 'vitest/config'
import { PHASER_SOURCES } from './tools/build/renderer.ts'

const SHELL_TESTS = 'src/renderer/shell/**/*.test.ts'

/** A test file that has one of these calls changes something that the next file would see. */
const CHANGES_GLOBALS = /\bvi\s*\.(?!fn\b|waitFor\b)|\bsetLanguage\(/

/** Test files that change nothing global share their imports and their compiled code, which saves much time. */
const PURE_TESTS = ['src/shared', 'src/renderer/games', 'tools']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => posix.join(folder, ...file.split(sep))),
  )
  .filter((file) => file.endsWith('.test.ts') && !CHANGES_GLOBALS.test(readFileSync(file, 'utf8')))

export default defineConfig({
  resolve: { alias: PHASER_SOURCES },
  test: {
    setupFiles: 'tools/testing/seed.ts',
    projects: [
      { extends: true, test: { name: 'pure', include: PURE_TESTS, isolate: false } },
      {
        extends: true,
        test: { name: 'isolated', include: ['{src,tools}/**/*.test.ts'], exclude: [SHELL_TESTS, ...PURE_TESTS] },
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
    // Only an inlined package sees a test's mock of `electron`.
    server: { deps: { inline: ['electron-store'] } },
  },
})
