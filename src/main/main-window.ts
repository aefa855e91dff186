import { app, clipboard } from 'electron'
import type { MenuState } from '#shared/ipc'
import type { Messages } from '#shared/messages/en'
import { MESSAGES } from '#shared/messages/index'
import { ChosenFiles } from './chosen-files'
import { Closing } from './closing'
import { recoverFromCrashes } from './crashes'
import { ExportedFiles } from './exported-files'
import { FileDialogs } from './file-dialogs'
import { openGateway } from './gateway'
import { keepAwake } from './keep-awake'
import { setUpMenu } from './menu'
import type { OpenRequest } from './open-requests'
import { PAGE_URL, serveAppScheme } from './protocol'
import { appendToLog } from './storage/log'
import { PlayerFolder } from './storage/player-folder'
import { setSystemShortcuts } from './system-shortcuts'
import { bringToFront, createWindow } from './window'
import { reportWindowEvents } from './window-events'

/** Joins the main process's parts around its one window. Returns how to ask it to open something. */
export function openMainWindow(): (openRequest: OpenRequest) => void {
  const folder = app.getPath('userData')
  const log = (text: string): void => appendToLog(folder, text)
  const window = createWindow(folder)
  const page = openGateway(window.webContents)
  serveAppScheme()
  void window.loadURL(PAGE_URL)

  const chosenFiles = new ChosenFiles()
  function accept({ launch, file }: OpenRequest): void {
    bringToFront(window)
    page.push({ type: 'launch', launch })
    if (file) void chosenFiles.add(file).then((opened) => page.push({ type: 'file', file: opened }))
  }

  const showMenu = setUpMenu(page.push)
  let menuState: MenuState | undefined
  function showMenuState(state: MenuState): void {
    if (state.language !== menuState?.language)
      setSystemShortcuts(state.language, (game) => accept({ launch: { game } }))
    menuState = state
    showMenu(state)
  }

  const messages = (): Messages => MESSAGES[menuState?.language ?? 'en']
  const dialogs = new FileDialogs(window, folder, messages)
  const storage = new PlayerFolder(folder)
  const exportedFiles = new ExportedFiles()
  const closing = new Closing(window, page)
  let shownRun: string | undefined
  page.answer({
    load: () => JSON.stringify(storage.load()),
    saveSettings: (patch) => closing.during(() => storage.saveSettings(patch)),
    addResults: (results) => closing.during(() => storage.records.add(results)),
    listRuns: () => storage.runs.keys(),
    readRun: (key, purpose) => storage.runs.read(key, purpose),
    writeRun: (key, journal) => closing.during(() => storage.runs.write(key, journal)),
    appendRun: (key, entry) => closing.during(() => storage.runs.append(key, entry)),
    removeRun: (key) => closing.during(() => storage.runs.remove(key)),
    setRunAside: (key) => storage.runs.setAside(key),
    listBlobs: () => storage.blobs.keys(),
    readBlob: (key) => storage.blobs.read(key),
    writeBlob: (key, bytes) => closing.during(() => storage.blobs.write(key, bytes)),
    setBlobAside: (key) => storage.blobs.setAside(key),
    copy: (text) => clipboard.writeText(text),
    chooseFile: () => dialogs.askWhatToOpen().then((path) => (path ? chosenFiles.add(path) : undefined)),
    readChosenFile: (id, start, end) => chosenFiles.read(id, start, end),
    beginSave: (name) => dialogs.askWhereToSave(name).then((path) => (path ? exportedFiles.begin(path) : undefined)),
    appendSave: (id, piece) => closing.during(() => exportedFiles.append(id, piece)),
    finishSave: (id) => closing.during(() => exportedFiles.finish(id)),
    showMenuState,
    reportShownRun: (key) => void (shownRun = key),
    toggleFullScreen: () => window.setFullScreen(!window.isFullScreen()),
    keepAwake,
    log,
    readyToClose: () => closing.finish(),
  })

  reportWindowEvents(window, page.push)
  recoverFromCrashes(window, {
    log,
    onReload: (repeated) => page.push({ type: 'recovered', run: shownRun, repeated }),
    finalMessage: () => messages().notices.keepsCrashing,
  })
  return accept
}
