import { app, clipboard } from 'electron'
import { playCommand } from '#shared/commands'
import { GAME_IDS } from '#shared/games'
import type { MenuState } from '#shared/ipc'
import type { Messages } from '#shared/messages/en'
import { MESSAGES } from '#shared/messages/index'
import { saveBeforeClosing } from './closing'
import { recoverFromCrashes } from './crashes'
import { FileDialogs } from './file-dialogs'
import { readChosenFile } from './files'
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

  function accept({ launch, file }: OpenRequest): void {
    bringToFront(window)
    page.push({ type: 'launch', launch })
    if (file) void readChosenFile(file).then((opened) => page.push({ type: 'file', file: opened }))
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
  page.answer({
    load: () => JSON.stringify(storage.load()),
    saveSettings: (changes) => storage.saveSettings(changes),
    addResults: (results) => storage.records.add(results),
    readRun: (key) => storage.runs.read(key),
    writeRun: (key, journal) => storage.runs.write(key, journal),
    appendRun: (key, entry) => storage.runs.append(key, entry),
    removeRun: (key) => storage.runs.remove(key),
    setRunAside: (key) => storage.runs.setAside(key),
    listBlobs: () => storage.blobs.keys(),
    readBlob: (key) => storage.blobs.read(key),
    writeBlob: (key, bytes) => storage.blobs.write(key, bytes),
    setBlobAside: (key) => storage.blobs.setAside(key),
    copy: (text) => clipboard.writeText(text),
    chooseFile: () => dialogs.open(),
    saveFile: (name, content) => dialogs.save(name, content),
    showMenuState,
    toggleFullScreen: () => window.setFullScreen(!window.isFullScreen()),
    keepAwake,
    log,
    readyToClose: saveBeforeClosing(window, page),
  })

  reportWindowEvents(window, page.push)
  recoverFromCrashes(window, {
    log,
    onReload(repeated) {
      const game = GAME_IDS.find((each) =>
        menuState?.commands.some(({ id, checked }) => checked && id === playCommand(each)),
      )
      page.push({ type: 'recovered', game, repeated })
    },
    finalMessage: () => messages().notices.keepsCrashing,
  })
  return accept
}
