import { app, session } from 'electron'
import { PAGE_URL } from './protocol'

/** The page stays where it is, opens nothing, is granted nothing and reaches no network. */
export function lockDown(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
  })

  void app.whenReady().then(() => {
    const { defaultSession } = session
    defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false))
    defaultSession.setPermissionCheckHandler(() => false)
    // The spell checker would download its dictionaries.
    defaultSession.setSpellCheckerLanguages([])
    defaultSession.setSpellCheckerEnabled(false)
    // In development the page itself comes from a server.
    const ownHost = new URL(PAGE_URL).protocol === 'http:' ? new URL(PAGE_URL).host : undefined
    defaultSession.webRequest.onBeforeRequest(
      { urls: ['*://*/*', 'ws://*/*', 'wss://*/*', 'file://*/*'] },
      ({ url }, answer) => answer({ cancel: new URL(url).host !== ownHost }),
    )
  })
}
