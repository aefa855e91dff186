import { contextBridge, ipcRenderer } from 'electron'
import { PUSH_CHANNEL, REQUEST_CHANNEL } from '#shared/channels'
import { systemOf } from '#shared/system'
import type { Bridge, Push } from '#shared/ipc'

const bridge: Bridge = {
  system: systemOf(process.platform),
  request: (name, ...args) => ipcRenderer.invoke(REQUEST_CHANNEL, name, args),
  listen(listener) {
    ipcRenderer.on(PUSH_CHANNEL, (_event, push: Push) => listener(push))
  },
}

contextBridge.exposeInMainWorld('quarterless', bridge)
