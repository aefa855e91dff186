import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app } from 'electron'
import type { Launch } from '#shared/launch'

/** This launch, or a later one, asks the app to open this. */
export interface OpenRequest {
  readonly launch: Launch
  /** The path is absolute, since a second instance has a working folder of its own. */
  readonly file?: string
}

/** A desktop entry passes a file as a URL. */
export const pathOfArgument = (argument: string): string =>
  argument.startsWith('file:///') ? fileURLToPath(argument) : resolve(argument)

/** Collects requests from now on, since macOS can send one before the app is ready. Returns a function to receive them. */
export function collectOpenRequests(first: OpenRequest): (accept: (openRequest: OpenRequest) => void) => void {
  const waiting = [first]
  let deliver = (openRequest: OpenRequest): void => void waiting.push(openRequest)
  app.on('second-instance', (_event, _argv, _folder, openRequest) =>
    deliver((openRequest as OpenRequest | null) ?? { launch: {} }),
  )
  app.on('open-file', (event, file) => {
    event.preventDefault()
    deliver({ launch: {}, file })
  })
  return (accept) => {
    deliver = accept
    for (const openRequest of waiting) accept(openRequest)
  }
}
