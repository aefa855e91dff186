import { contextBridge, ipcRenderer } from 'electron'
import { PUSH_CHANNEL, REQUEST_CHANNEL } from '#shared/channels'
import type { ChosenFile } from '#shared/files'
import type { Bridge, Push } from '#shared/ipc'
import { systemOf } from '#shared/system'

const bridge: Bridge = {
  system: systemOf(process.platform),
  request: (name, ...args) => ipcRenderer.invoke(REQUEST_CHANNEL, name, args),
  listen(listener) {
    ipcRenderer.on(PUSH_CHANNEL, (_event, push: Push<ChosenFile>) => listener(push))
  },
}

contextBridge.exposeInMainWorld('quarterless', bridge)
