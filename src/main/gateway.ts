import { ipcMain, type WebContents } from 'electron'
import { PUSH_CHANNEL, REQUEST_CHANNEL } from '#shared/channels'
import type { ChosenFile } from '#shared/files'
import type { Arguments, Push, Reply, RequestName } from '#shared/ipc'
import { PAGE_URL } from './protocol'
import { checkRequest } from './request-check'

type Handlers = {
  readonly [Name in Exclude<RequestName, 'ready'>]: (...args: Arguments<Name>) => Reply<Name> | Promise<Reply<Name>>
}

export interface Gateway {
  readonly push: (push: Push<ChosenFile>) => void
  readonly answer: (handlers: Handlers) => void
  readonly isReady: () => boolean
}

/** Opens the only way between the main process and the page. Pushes are held until the page says that it is ready. */
export function openGateway(page: WebContents): Gateway {
  let held: Push<ChosenFile>[] | undefined = []
  const hold = (): void => void (held ??= [])
  page.on('did-navigate', hold)
  page.on('render-process-gone', hold)

  function push(message: Push<ChosenFile>): void {
    if (held) held.push(message)
    else if (!page.isDestroyed()) page.send(PUSH_CHANNEL, message)
  }

  function ready(): void {
    const waiting = held ?? []
    held = undefined
    waiting.forEach(push)
  }

  function answer(handlers: Handlers): void {
    ipcMain.handle(REQUEST_CHANNEL, ({ senderFrame }, name: unknown, args: unknown) => {
      const request = checkRequest({ senderFrame, name, args }, { frame: page.mainFrame, url: PAGE_URL })
      if (request.name === 'ready') return ready()
      return (handlers[request.name] as (...args: unknown[]) => unknown)(...request.args)
    })
  }

  return { push, answer, isReady: () => !held }
}
