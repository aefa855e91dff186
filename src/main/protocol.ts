import { join } from 'node:path'
import { app, protocol } from 'electron'
import { NOT_FOUND, serveFile } from '#shared/node/static-files'

const SCHEME = 'app'
const HOST = 'quarterless'
const developmentServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

export const PAGE_URL: string = new URL('/', developmentServer ?? `${SCHEME}://${HOST}`).href

/** Registers the scheme that serves the page, which must happen before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

export function serveAppScheme(): void {
  const folder = join(import.meta.dirname, '../renderer')
  // The newer `protocol.handle` loads all of Node's fetch, and is slower for each file (electron/electron#42612).
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    const { host, pathname } = new URL(url)
    respond(host === HOST ? serveFile(folder, pathname) : NOT_FOUND)
  })
}
