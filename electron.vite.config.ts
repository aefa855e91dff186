import { defineConfig } from 'electron-vite'
import { leanStore } from './tools/build/lean-store.ts'
import { LICENCES, renderer } from './tools/build/renderer.ts'

// The targets are those of Electron 33, the oldest runtime that the tests use.
export default defineConfig({
  main: {
    plugins: [leanStore],
    build: { target: 'node20.18', externalizeDeps: false, minify: true, license: LICENCES },
  },
  preload: {
    // A sandboxed preload has to be CommonJS.
    build: { target: 'node20.18', externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: { ...renderer, build: { ...renderer.build, target: 'chrome130' } },
})
