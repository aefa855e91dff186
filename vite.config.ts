import { resolve } from 'node:path'
import { defineConfig } from 'vite'
import { installable } from './tools/build/installable.ts'
import { renderer, ROOT } from './tools/build/renderer.ts'

/** The web build. */
export default defineConfig({
  ...renderer,
  publicDir: resolve(ROOT, 'resources/web'),
  plugins: [...renderer.plugins, ...installable],
  build: { ...renderer.build, outDir: resolve(ROOT, 'out/web'), emptyOutDir: true },
})
