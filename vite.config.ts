import { resolve } from 'node:path'
import { defineConfig } from 'vite'
import { installable } from './tools/build/installable.ts'
import { renderer, ROOT } from './tools/build/renderer.ts'

/** Newer syntax is rewritten for these. What cannot be is in `styles/fallbacks.css`. */
const OLDEST_BROWSERS = ['chrome111', 'edge111', 'firefox121', 'safari16', 'ios16']

/** The web build. */
export default defineConfig({
  ...renderer,
  publicDir: resolve(ROOT, 'resources/web'),
  plugins: [...renderer.plugins, ...installable],
  build: { ...renderer.build, target: OLDEST_BROWSERS, outDir: resolve(ROOT, 'out/web'), emptyOutDir: true },
})
