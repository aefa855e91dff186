import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Plugin, UserConfig } from 'vite'
import { CONTENT_SECURITY_POLICY } from '../../src/shared/csp.ts'

/** npm runs every script from the project's root. */
export const ROOT = process.cwd()

/** The rules use Arcade Physics without the rest of Phaser, whose `exports` hide its sources. */
export const PHASER_SOURCES = { 'phaser/src': resolve(ROOT, 'node_modules/phaser/src') }

/** Phaser's sources test for these with `typeof`, and its own build replaces each test with a constant. */
const PHASER_FEATURES = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: true,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
}

export const phaserParts: Plugin = {
  name: 'phaser-parts',
  apply: 'build',
  config: () => ({
    resolve: { alias: [{ find: /^phaser$/, replacement: resolve(ROOT, 'tools/build/phaser-parts.js') }] },
    define: Object.fromEntries(Object.entries(PHASER_FEATURES).map(([name, on]) => [`typeof ${name}`, String(on)])),
  }),
}

/** The policy applies only to builds, because the development server needs inline styles and a socket. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
      injectTo: 'head-prepend',
    },
  ],
}

/** The fonts' licence asks to go wherever they go. Vite gathers those of the scripts. */
const fontLicences: Plugin = {
  name: 'font-licences',
  generateBundle() {
    const licences = ['fredoka', 'atkinson-hyperlegible-next'].map((font) =>
      readFileSync(resolve(ROOT, 'node_modules/@fontsource', font, 'LICENSE'), 'utf8'),
    )
    this.emitFile({ type: 'asset', fileName: 'font-licences.txt', source: licences.join('\n\n') })
  },
}

/** The first screen waits for its fonts, which can be on their way beside its script. */
const fontPreloads: Plugin = {
  name: 'font-preloads',
  transformIndexHtml: (_html, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((file) => file.endsWith('.woff2'))
      .map((file) => ({
        tag: 'link',
        attrs: { rel: 'preload', as: 'font', crossorigin: true, href: `./${file}` },
        injectTo: 'head',
      })),
}

/** Each file costs a request, so what Home needs is one file, and what every run needs beside Phaser is another. */
const CHUNKS = [
  { name: 'home', tags: ['$initial' as const], priority: 1 },
  { name: 'play', test: /shell[\\/].*[\\/](game-screen\.tsx?|game-dialog\.tsx|confirm\.tsx|replays\.ts)$/ },
]

export const LICENCES = { fileName: 'licences.txt' }

/** The desktop and web builds of the renderer share this configuration. */
export const renderer = {
  root: resolve(ROOT, 'src/renderer'),
  base: './',
  resolve: { alias: PHASER_SOURCES },
  plugins: [phaserParts, contentSecurityPolicy, fontLicences, fontPreloads],
  build: {
    license: LICENCES,
    minify: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
} satisfies UserConfig
