// This module builds the apps that the arcade is measured against, and detects in one way when any of them is up.
import { copyFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { FIRST_SIZE } from '../../../src/main/placement'

export const UP = /up at (\d+)/

/**
 * This script waits for a screen to be in the page, for the window to show, and for the frame after the first drawn.
 */
const WATCHER = `
import { app } from 'electron'
const shown = async () => {
  while (!document.querySelector('main:is([data-screen=home], [data-screen=game])'))
    await new Promise((resolve) => new MutationObserver(resolve).observe(document, { subtree: true, childList: true, attributes: true }))
  await new Promise(requestAnimationFrame)
  await new Promise(requestAnimationFrame)
}
app.on('browser-window-created', (_event, window) =>
  window.webContents.once('dom-ready', async () => {
    await window.webContents.mainFrame.executeJavaScript('(' + shown + ')()')
    if (!window.isVisible()) await new Promise((resolve) => window.once('show', resolve))
    console.log('up at ' + Date.now())
  }))`

const BARE_MAIN = `
import { app, BrowserWindow } from 'electron'
app.whenReady().then(() => new BrowserWindow(${JSON.stringify(FIRST_SIZE)}).loadFile('index.html'))`

const BARE_SCENE = `
import Phaser from './phaser.js'
new Phaser.Game({ width: innerWidth, height: innerHeight, scene: { create() {
  this.add.rectangle(100, 100, 50, 50, 0xffffff)
  document.querySelector('main').dataset.screen = 'game'
} } })`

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

export function bareScene(folder: string): string {
  copyFileSync('node_modules/phaser/dist/phaser.esm.min.js', join(folder, 'phaser.js'))
  const page = '<body style="margin: 0; overflow: hidden"><main></main><script type="module" src="scene.js"></script>'
  return writeApp(folder, './main.js', { 'main.js': BARE_MAIN, 'scene.js': BARE_SCENE, 'index.html': page })
}
