import { writeSync } from 'node:fs'
import { resolve } from 'node:path'
import { app, Menu } from 'electron'
import { readCommandLine } from '#shared/node/command-line'
import { systemOf } from '#shared/system'
import { appUserModelId } from './app-id'
import { claimInstance } from './instance'
import { lockDown } from './lockdown'
import { openMainWindow } from './main-window'
import { collectOpenRequests, pathOfArgument, type OpenRequest } from './open-requests'
import { registerAppScheme } from './protocol'

const commandLine = readCommandLine(process.argv.slice(1))

if ('print' in commandLine) {
  writeSync(commandLine.status === 0 ? 1 : 2, `${commandLine.print}\n`)
  app.exit(commandLine.status)
} else {
  if (commandLine.userDataDir) app.setPath('userData', resolve(commandLine.userDataDir))
  // When Electron's own binary runs the app, the first path is the app itself.
  const file = commandLine.files[process.defaultApp ? 1 : 0]
  start({ launch: commandLine.launch, file: file && pathOfArgument(file) })
}

function start(openRequest: OpenRequest): void {
  if (!claimInstance(openRequest)) return app.exit(0)
  const onOpenRequest = collectOpenRequests(openRequest)
  const modelId = appUserModelId(systemOf(process.platform), app.isPackaged)
  if (modelId) app.setAppUserModelId(modelId)
  registerAppScheme()
  lockDown()
  // Without this, Electron would build a menu of its own first.
  Menu.setApplicationMenu(null)
  app.on('window-all-closed', () => app.quit())
  void app.whenReady().then(() => onOpenRequest(openMainWindow()))
}
