// This module builds the apps that the arcade is measured against, and detects in one way when any of them is up.
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'
import { FIRST_SIZE } from '../../../src/main/placement'
import { PHASER_SOURCES, phaserParts } from '../../build/renderer'

/** An app prints this when a screen is in its page and has been drawn, and its window is shown. */
export const UP = /up at (\d+)/

const WATCHER = `
import { app } from 'electron'
const drawn = async (selector) => {
  while (!document.querySelector(selector))
    await new Promise((resolve) => new MutationObserver(resolve).observe(document, { subtree: true, childList: true, attributes: true }))
  await new Promise(requestAnimationFrame)
  await new Promise(requestAnimationFrame)
}
app.on('browser-window-created', (_event, window) =>
  window.webContents.once('dom-ready', async () => {
    const { WAIT_FOR = 'main:is([data-screen=home], [data-screen=game])', PAGE_SCRIPT } = process.env
    await window.webContents.mainFrame.executeJavaScript('(' + drawn + ')(' + JSON.stringify(WAIT_FOR) + ')')
    if (!window.isVisible()) await new Promise((resolve) => window.once('show', resolve))
    console.log('up at ' + Date.now())
    if (PAGE_SCRIPT) await window.webContents.mainFrame.executeJavaScript(PAGE_SCRIPT)
  }))`

/** Like the arcade, a baseline does without Electron's default menu. */
const BARE_MAIN = `
import { app, BrowserWindow, Menu } from 'electron'
Menu.setApplicationMenu(null)
app.whenReady().then(() => new BrowserWindow(${JSON.stringify(FIRST_SIZE)}).loadFile('index.html'))`

function writeApp(folder: string, main: string, files: Readonly<Record<string, string>> = {}): string {
  const all = {
    ...files,
    'package.json': JSON.stringify({ name: 'bench', type: 'module', main: 'index.js' }),
    'watcher.js': WATCHER,
    'index.js': `import './watcher.js'\nimport ${JSON.stringify(main)}`,
  }
  for (const [name, text] of Object.entries(all)) writeFileSync(join(folder, name), text)
  return folder
}

export const watchedArcade = (folder: string): string =>
  writeApp(folder, pathToFileURL(resolve('out/main/index.js')).href)

export const emptyWindow = (folder: string): string =>
  writeApp(folder, './main.js', { 'main.js': BARE_MAIN, 'index.html': '<main data-screen="home"></main>' })

/** The scene is built with the same parts of Phaser as the arcade. */
export async function bareScene(folder: string): Promise<string> {
  await build({
    configFile: false,
    logLevel: 'error',
    root: join(import.meta.dirname, 'bare-scene'),
    base: './',
    resolve: { alias: PHASER_SOURCES },
    plugins: [phaserParts],
    build: { outDir: folder },
  })
  return writeApp(folder, './main.js', { 'main.js': BARE_MAIN })
}
