import { resolve } from 'node:path'
import { defineConfig } from 'vite'
import { renderer, ROOT } from './tools/build/renderer.ts'

/** The web build. */
export default defineConfig({
  ...renderer,
  build: { ...renderer.build, outDir: resolve(ROOT, 'out/web'), emptyOutDir: true },
})
