import { app } from 'electron'
import type { Launch } from '#shared/launch'
import { saveBeforeClosing } from './closing'
import { openGateway } from './gateway'
import { reportInterruptions } from './interruptions'
import { setUpMenu } from './menu'
import { PAGE_URL, serveAppScheme } from './protocol'
import { appendToLog } from './storage/log'
import { Storage } from './storage/storage'
import { bringToFront, createWindow } from './window'

/** Joins the main process's parts around its one window. */
export function openArcade(launch: Launch): void {
  const folder = app.getPath('userData')
  const window = createWindow(folder)
  const page = openGateway(window.webContents)
  serveAppScheme()
  void window.loadURL(PAGE_URL)

  const storage = new Storage(folder)
  page.answer({
    load: () => storage.load(),
    saveSettings: (changes) => storage.saveSettings(changes),
    addResults: (results) => storage.records.add(results),
    readRun: (key) => storage.runs.read(key),
    writeRun: (key, journal) => storage.runs.write(key, journal),
    appendRun: (key, entry) => storage.runs.append(key, entry),
    removeRun: (key) => storage.runs.remove(key),
    setRunAside: (key) => storage.runs.setAside(key),
    showMenuState: setUpMenu(page.push),
    toggleFullScreen: () => window.setFullScreen(!window.isFullScreen()),
    log: (text) => appendToLog(folder, text),
    readyToClose: saveBeforeClosing(window, page),
  })

  page.push({ type: 'launch', launch })
  app.on('second-instance', (_event, _argv, _folder, second) => {
    bringToFront(window)
    page.push({ type: 'launch', launch: second as Launch })
  })

  page.push({ type: 'full-screen', on: window.isFullScreen() })
  window.on('enter-full-screen', () => page.push({ type: 'full-screen', on: true }))
  window.on('leave-full-screen', () => page.push({ type: 'full-screen', on: false }))
  reportInterruptions(window, page.push)
}
