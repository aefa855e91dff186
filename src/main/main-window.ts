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
import { ProfileFolders } from './storage/profile-folders'
import { setSystemShortcuts } from './system-shortcuts'
import { bringToFront, createWindow } from './window'
import { reportWindowEvents } from './window-events'
import { WindowTheme } from './window-theme'

/** Joins the main process's parts around its one window. Returns the function that takes requests to open something. */
export function openMainWindow(): (openRequest: OpenRequest) => void {
  const folder = app.getPath('userData')
  const log = (text: string): void => appendToLog(folder, text)
  const theme = new WindowTheme(folder)
  const window = createWindow(folder, theme.background)
  theme.follow(window)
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
  const profiles = new ProfileFolders(folder)
  const exportedFiles = new ExportedFiles()
  const closing = new Closing(window, page)
  let shown: { profile?: string; run?: string } = {}
  page.answer({
    loadProfiles: () => profiles.load(),
    saveProfiles: (patch) => closing.during(() => profiles.save(patch)),
    load: (id) => JSON.stringify(profiles.of(id).load()),
    loadResults: (batch, id) => JSON.stringify(profiles.of(id).loadResults(batch)),
    saveSettings: (patch, id) => closing.during(() => profiles.of(id).saveSettings(patch)),
    addResults: (results, id) => closing.during(() => profiles.of(id).records.add(results)),
    listRuns: (id) => profiles.of(id).runs.keys(),
    readRun: (key, purpose, id) => profiles.of(id).runs.read(key, purpose),
    writeRun: (key, journal, id) => closing.during(() => profiles.of(id).runs.write(key, journal)),
    appendRun: (key, entry, id) => closing.during(() => profiles.of(id).runs.append(key, entry)),
    removeRun: (key, id) => closing.during(() => profiles.of(id).runs.remove(key)),
    setRunAside: (key, id) => profiles.of(id).runs.setAside(key),
    listBlobs: (id) => profiles.of(id).blobs.keys(),
    readBlob: (key, id) => profiles.of(id).blobs.read(key),
    writeBlob: (key, bytes, id) => closing.during(() => profiles.of(id).blobs.write(key, bytes)),
    setBlobAside: (key, id) => profiles.of(id).blobs.setAside(key),
    copy: (text) => clipboard.writeText(text),
    readClipboard: () => clipboard.readText(),
    chooseFile: () => dialogs.askWhatToOpen().then((path) => (path ? chosenFiles.add(path) : undefined)),
    readChosenFile: (id, start, end) => chosenFiles.read(id, start, end),
    beginSave: (name) => dialogs.askWhereToSave(name).then((path) => (path ? exportedFiles.begin(path) : undefined)),
    appendSave: (id, piece) => closing.during(() => exportedFiles.append(id, piece)),
    finishSave: (id) => closing.during(() => exportedFiles.finish(id)),
    showMenuState,
    reportShown: (profile, run) => void (shown = { profile, run }),
    toggleFullScreen: () => window.setFullScreen(!window.isFullScreen()),
    showTheme: (choice) => theme.show(choice),
    keepAwake,
    log,
    readyToClose: () => closing.finish(),
  })

  reportWindowEvents(window, page.push)
  recoverFromCrashes(window, {
    log,
    onReload: (repeated) => page.push({ type: 'recovered', ...shown, repeated }),
    finalMessage: () => messages().notices.keepsCrashing,
  })
  return accept
}
