import { writeSync } from 'node:fs'
import { resolve } from 'node:path'
import { app } from 'electron'
import { readCommandLine } from '#shared/node/command-line'
import type { Launch } from '#shared/launch'
import { openArcade } from './arcade'
import { lockDown } from './lockdown'
import { registerAppScheme } from './protocol'

const commandLine = readCommandLine(process.argv.slice(1))

if ('print' in commandLine) {
  writeSync(commandLine.status === 0 ? 1 : 2, `${commandLine.print}\n`)
  app.exit(commandLine.status)
} else {
  if (commandLine.userDataDir) app.setPath('userData', resolve(commandLine.userDataDir))
  start(commandLine.launch)
}

function start(launch: Launch): void {
  // The launch goes to the first instance as data, because Chromium reorders a second instance's arguments.
  if (!app.requestSingleInstanceLock(launch)) return app.exit(0)
  registerAppScheme()
  lockDown()
  app.on('window-all-closed', () => app.quit())
  void app.whenReady().then(() => openArcade(launch))
}
